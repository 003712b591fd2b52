"""Bring a database up to this version's schema."""

import pkgutil
from pathlib import Path

from tortoise import BaseDBAsyncClient
from tortoise.migrations.executor import MigrationExecutor
from tortoise.transactions import in_transaction

import bot.migrations
from bot.errors import Refusal
from bot.storage.address import APPS, Address


def known_migrations() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(bot.migrations.__path__))


async def applied_migrations(connection: BaseDBAsyncClient) -> list[str]:
    if not await connection.execute_query_dict("SELECT name FROM sqlite_master WHERE name = 'tortoise_migrations'"):
        return []
    return [
        row["name"] for row in await connection.execute_query_dict("SELECT name FROM tortoise_migrations ORDER BY name")
    ]


async def migrate(connection: BaseDBAsyncClient, address: Address) -> list[str]:
    """Apply the migrations that are missing, and return their names."""
    applied, known = await applied_migrations(connection), known_migrations()
    if unknown := [name for name in applied if name not in known]:
        raise Refusal(
            "newer_schema",
            "This database was written by a newer Lootwright ({migration}). Upgrade to open it; it was left untouched.",
            migration=unknown[-1],
        )
    missing = [name for name in known if name not in applied]
    if not missing:
        return []
    if applied and address.file:
        await connection.execute_query("VACUUM INTO ?", [str(_backup_path(address.file, missing[0]))])
    # SQLite alters a table by rebuilding it, which must not set off the foreign keys.
    await connection.execute_script("PRAGMA foreign_keys = OFF")
    try:
        # Tortoise records a migration after committing it. One transaction around both survives a crash between.
        async with in_transaction() as transaction:
            await MigrationExecutor(transaction, APPS).migrate()
            if await transaction.execute_query_dict("PRAGMA foreign_key_check"):
                raise Refusal("migration", "Migrating would leave rows without their parents, so nothing changed.")
    finally:
        await connection.execute_script("PRAGMA foreign_keys = ON")
    return missing


def _backup_path(file: Path, migration: str) -> Path:
    """A name that is free: an earlier backup is never overwritten."""
    path, copy = file.with_name(f"{file.name}.before-{migration}"), 1
    while path.exists():
        copy += 1
        path = file.with_name(f"{file.name}.before-{migration}.{copy}")
    return path
