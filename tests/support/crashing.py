"""A short game, and a program that plays it in children that are killed.

The program reads one job a line and answers each with a line. It imports once and forks for each job, and has no
loop or thread of its own, since a fork would not carry them over.
"""

import asyncio
import itertools
import json
import os
import signal
import sys
import time
import traceback
from datetime import UTC, datetime
from pathlib import Path

import asyncpg

from bot.features.crates import keys, openings
from bot.features.history import undo
from bot.features.piles import loot, taking
from bot.runtime.catalog_cache import CatalogCache
from bot.runtime.people import Person
from bot.runtime.unit_of_work import Request
from bot.storage.database import Database
from bot.storage.models import Opening, Proposal
from bot.wiring import create_services

CATALOG = """
items: {gem: {name: Gem}, crown: {name: Crown, unique: true}}
tables: {hoard: {mode: each, entries: [{coins: 7 gp}, {coins: 4 sp}]}}
crates:
  bronze:
    rewards: [{item: crown}]
    minigame: {cards: {columns: 2, rows: 1}}
    milestones: [{openings: 1, rewards: [{coins: 50 gp}, {item: gem}]}]
  plain: {rewards: [{item: gem}]}
"""
GM, ALICE, BOB = Person(1, "gm"), Person(2, "alice"), Person(3, "bob")
SERVERS = (1, 2, 3, 4)
WRITES = ("INSERT", "UPDATE", "DELETE", "COMMIT")


async def _newest(call, model):
    row = await call.services.database.read(
        lambda: model.filter(campaign__guild_id=call.guild_id).order_by("-id").limit(1).values_list("id")
    )
    return row[0][0] if row else 0


async def _flip(call):
    await openings.flip(call, await _newest(call, Opening), 0)


async def _confirm(call):
    await undo.confirm(call, await _newest(call, Proposal))


GAME = {
    "give": (GM, lambda call: keys.give(call, "bronze", 2, [ALICE])),
    "begin": (ALICE, lambda call: openings.begin(call, "bronze")),
    "flip": (ALICE, _flip),
    "drop": (GM, lambda call: loot.roll_loot(call, loot.Order("hoard", party=[ALICE, BOB]))),
    "split": (BOB, lambda call: taking.split(call, 1)),
    "propose": (GM, lambda call: undo.propose(call, "2")),
    "undo": (GM, _confirm),
}
STEPS = list(GAME)


def services_at(url, pack):
    return create_services(
        Database(url),
        CatalogCache([Path(pack)], shipped=False),
        lambda: datetime(2030, 1, 1, tzinfo=UTC),
        seeds=itertools.count(1).__next__,
    )


def connection_of(services):
    return services.database._context.db()._connection


async def play(services, server, step):
    """A step always has the same request id, as when Discord delivers it again."""
    person, action = GAME[step]
    await action(Request(services, server, person, (1,), admin=person is GM, id=server * 100 + STEPS.index(step)))


def _die():
    os.kill(os.getpid(), signal.SIGKILL)


def _traced(method, trace):
    def traced(connection, statement, *arguments, **options):
        trace(statement)
        return method(connection, statement, *arguments, **options)

    return traced


async def _die_at_write(services, job, tell):
    """Die before the write with this number or, if there are fewer, just after the commit."""
    numbers = itertools.count(1)

    def trace(statement):
        if (verb := statement.split()[0].upper().rstrip(";")) in WRITES and next(numbers) == job["write"]:
            tell(verb)
            _die()

    if services.database.address.postgres:
        for name in ("execute", "executemany", "fetch", "fetchrow"):
            setattr(asyncpg.Connection, name, _traced(getattr(asyncpg.Connection, name), trace))
    else:
        await connection_of(services).set_trace_callback(trace)
    await play(services, 1, job["step"])
    tell("after")
    _die()


async def _play_everywhere(services, _job, tell):
    async def game(server):
        for step in STEPS:
            await play(services, server, step)
            tell(server)

    tell("ready")
    await asyncio.gather(*map(game, SERVERS))
    await asyncio.sleep(30)


async def _child(job, pipe):
    services = services_at(job["url"], job["pack"])
    await services.catalogs.open()
    await services.database.open()
    work = _die_at_write if "write" in job else _play_everywhere
    await work(services, job, lambda word: os.write(pipe, f"{word}\n".encode()))


def _run(job):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            signal.alarm(60)  # a child that hangs fails its test
            asyncio.run(_child(job, writing))
        except BaseException:  # noqa: BLE001
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        said = []
        if "answers" in job:
            said = [pipe.readline().strip() for _ in range(1 + job["answers"])]
            time.sleep(job["delay"])
            os.kill(child, signal.SIGKILL)
        said += pipe.read().split()
    return {"status": os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), "said": said}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(_run(json.loads(line))), flush=True)
