"""A script that makes an empty SQLite file with the schema of a given migration. Its arguments are FILE MIGRATION."""

import asyncio
import sys

from tortoise.context import TortoiseContext
from tortoise.migrations.executor import MigrationExecutor, MigrationTarget
from tortoise.transactions import in_transaction

from bot.storage.address import APPS, Address


async def _create(file: str, migration: str) -> None:
    async with TortoiseContext() as context:
        await context.init(Address.of(f"sqlite:///{file}").config)
        async with in_transaction() as transaction:
            await MigrationExecutor(transaction, APPS).migrate([MigrationTarget("loot", migration)])


if __name__ == "__main__":
    asyncio.run(_create(*sys.argv[1:]))
