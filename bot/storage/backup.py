"""Backups, which are SQLite files whichever database is in use."""

import asyncio
import os
import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

from tortoise.connection import get_connections

from bot.errors import Refusal
from bot.storage.copying import PAGE, last_id, migrate_file, placeholder, snapshot, tables
from bot.storage.database import Database


def back_up(database: Database, path: Path) -> None:
    """Write one consistent state of `database`, which is not open, to a new file."""
    if os.path.lexists(path):
        raise _exists(path)
    if not path.parent.is_dir():
        raise Refusal("no_folder", "There is no folder {path}.", path=str(path.parent))
    with tempfile.TemporaryDirectory(prefix=".lootwright-backup-", dir=path.parent) as folder:
        draft = Path(folder).absolute() / "backup.sqlite3"
        try:
            if database.address.file is None:
                asyncio.run(copy_out(database, draft))
            else:
                snapshot(database.address.file, draft)  # opening it would migrate it under a bot that is running
        except sqlite3.Error as error:
            raise Refusal("backup_failed", "No backup was made: {why}.", why=str(error)) from error
        draft.chmod(0o600)
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        _publish(draft, path)


async def copy_out(database: Database, file: Path) -> None:
    """Copy every table, in one read transaction, into a new SQLite file."""

    async def work() -> None:
        source = get_connections().get("default")
        mark = placeholder(source.capabilities.dialect, 1)
        for table in tables():
            order = f'ORDER BY "{table.key}" LIMIT {PAGE}'
            rows = await source.execute_query_dict(f"{table.select} {order}")
            while rows:
                values = ([_for_sqlite(row[column]) for column in table.fields] for row in rows)
                target.executemany(table.insert("sqlite"), values)
                after = f'{table.select} WHERE "{table.key}" > {mark} {order}'
                rows = await source.execute_query_dict(after, [rows[-1][table.key]])
            if table.counted:
                target.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table.name])
                target.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table.name, await last_id(source, table)])

    migrate_file(file)
    with closing(sqlite3.connect(file)) as target:
        target.execute("PRAGMA journal_mode = DELETE")  # so that the one file is all of it
        async with database:
            await database.read(work)
        target.commit()


def _for_sqlite(value: object) -> object:
    """Times are compared as text there, so they must be spelled as Tortoise spells them."""
    return value.isoformat(" ") if isinstance(value, datetime) else value


def _publish(draft: Path, path: Path) -> None:
    """Renaming would replace a file that has appeared meanwhile, and linking does not."""
    try:
        try:
            os.link(draft, path)
        except OSError:  # the name is taken, or this file system has no links
            path.touch(exist_ok=False)
            draft.replace(path)
    except FileExistsError:
        raise _exists(path) from None


def _exists(path: Path) -> Refusal:
    return Refusal("exists", "{path} already exists, and a backup never overwrites. Give another name.", path=str(path))
