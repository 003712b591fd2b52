"""A process that runs the batches of service calls that it reads, a JSON line each, and prints how each call ended."""

import asyncio
import itertools
import json
import sys
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import Refusal
from bot.features.crates import openings
from bot.runtime.catalog_cache import CatalogCache
from bot.runtime.people import Person
from bot.runtime.unit_of_work import Request
from bot.storage.database import Database
from bot.wiring import create_services


async def make_core(database, pack):
    library = CatalogCache([Path(pack)], shipped=False)
    await library.open()
    return create_services(
        database, library, lambda: datetime(2030, 1, 1, tzinfo=UTC), seeds=itertools.count(1).__next__
    )


def call(services, user, guild=1):
    return Request(services, guild, Person(user, f"user {user}"), channels=(1,), admin=True)


async def attempt(services, user, service, *arguments):
    try:
        return type(await getattr(openings, service)(call(services, user), *arguments)).__name__
    except Refusal as refusal:
        return refusal.code


async def main(url, pack):
    async with Database(url) as database:
        services = await make_core(database, pack)
        while line := await asyncio.to_thread(sys.stdin.readline):
            print(
                json.dumps(await asyncio.gather(*(attempt(services, *each) for each in json.loads(line)))), flush=True
            )


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
