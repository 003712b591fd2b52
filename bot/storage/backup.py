"""Backups, which are SQLite files whichever database is in use, and restoring from them.

The file is read and written with plain `sqlite3`, and migrated by a child process, since Tortoise caches its SQL for
one kind of database in a process.
"""

# ruff: noqa: S608 - the names in these queries come from the models

import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from tortoise import BaseDBAsyncClient, fields
from tortoise.connection import get_connections
from tortoise.models import Model

from bot.errors import Refusal
from bot.storage import models
from bot.storage.database import Database
from bot.storage.migrate import known_migrations

_PAGE = 2_000


class Table:
    """What copying needs to know of a model."""

    def __init__(self, model: type[Model]) -> None:
        meta = model._meta
        self.name, self.key, self.counted = meta.db_table, meta.db_pk_column, meta.pk.generated
        self.fields = {column: meta.fields_map[name] for name, column in meta.fields_db_projection.items()}
        self.columns = ", ".join(f'"{column}"' for column in self.fields)
        self.select = f'SELECT {self.columns} FROM "{self.name}"'

    def insert(self, dialect: str) -> str:
        marks = ", ".join(_mark(dialect, number + 1) for number in range(len(self.fields)))
        return f'INSERT INTO "{self.name}" ({self.columns}) VALUES ({marks})'


def tables() -> list[Table]:
    """Every table, parents first. Foreign keys are only known once a database has been opened."""
    parents: dict[type[Model], list[type[Model]]] = {}
    for model in vars(models).values():
        if isinstance(model, type) and issubclass(model, Model) and model is not Model and not model._meta.abstract:
            links: list[Any] = [
                model._meta.fields_map[name] for name in sorted(model._meta.fk_fields | model._meta.o2o_fields)
            ]
            parents[model] = [link.related_model for link in links if link.related_model is not model]
    return [Table(model) for model in TopologicalSorter(parents).static_order()]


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
                _snapshot(database.address.file, draft)  # opening it would migrate it under a bot that is running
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
        mark = _mark(source.capabilities.dialect, 1)
        for table in tables():
            order = f'ORDER BY "{table.key}" LIMIT {_PAGE}'
            rows = await source.execute_query_dict(f"{table.select} {order}")
            while rows:
                values = ([_for_sqlite(row[column]) for column in table.fields] for row in rows)
                target.executemany(table.insert("sqlite"), values)
                after = f'{table.select} WHERE "{table.key}" > {mark} {order}'
                rows = await source.execute_query_dict(after, [rows[-1][table.key]])
            if table.counted:
                target.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table.name])
                target.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table.name, await _last_id(source, table)])

    _migrate(file)
    with closing(sqlite3.connect(file)) as target:
        target.execute("PRAGMA journal_mode = DELETE")  # so that the one file is all of it
        async with database:
            await database.read(work)
        target.commit()


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """A checked, temporary copy of a backup, in this version's schema. The backup itself is only read."""
    if not path.is_file():
        raise Refusal("no_backup", "There is no file at {path}.", path=str(path))
    with tempfile.TemporaryDirectory(prefix="lootwright-restore-") as folder:
        file = Path(folder) / "backup.sqlite3"
        try:
            _snapshot(path, file)
        except sqlite3.OperationalError as error:  # such as a full disk, which is no fault of the file
            raise Refusal(
                "backup_unread", "{path} cannot be copied for restoring: {why}.", path=str(path), why=str(error)
            ) from error
        except sqlite3.Error as error:
            raise _no_backup(path) from error
        if _checked_migrations(file, path) != known_migrations():
            _migrate(file)
        with closing(sqlite3.connect(file)) as source:
            yield source


async def restore(database: Database, source: sqlite3.Connection, *, force: bool) -> dict[str, int]:
    """Make the database hold what the backup does, in one transaction. Returns the rows of each table."""

    async def work() -> dict[str, int]:
        target, ordered = get_connections().get("default"), tables()
        dialect = target.capabilities.dialect
        if dialect == "postgres":  # SQLite's write lock already keeps other writers out
            await target.execute_query(
                "LOCK TABLE " + ", ".join(f'"{each.name}"' for each in ordered) + " IN EXCLUSIVE MODE"
            )
        for table in reversed(ordered):
            if not force and await target.execute_query_dict(f"{table.select} LIMIT 1"):
                raise Refusal(
                    "not_empty",
                    "The database is not empty, so nothing changed. Add --force to replace all that it holds.",
                )
            await target.execute_query(f'DELETE FROM "{table.name}"')
        counts = {table.name: 0 for table in ordered}
        last_ids = dict(source.execute("SELECT name, seq FROM sqlite_sequence"))
        for table in ordered:
            cursor = source.execute(f'{table.select} ORDER BY "{table.key}"')
            while rows := cursor.fetchmany(_PAGE):
                if dialect == "postgres":
                    rows = [list(map(_for_postgres, table.fields.values(), row)) for row in rows]
                await target.execute_many(table.insert(dialect), rows)
                counts[table.name] += len(rows)
            if table.counted:
                await _count_on_from(target, table, last_ids.get(table.name, 0))
        return counts

    return await database.write(work)


async def _last_id(connection: BaseDBAsyncClient, table: Table) -> int:
    """The highest id ever given out, which may be that of a deleted row."""
    if connection.capabilities.dialect == "postgres":
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence($1, $2)::regclass) AS seq"
        rows = await connection.execute_query_dict(query, [f'"{table.name}"', table.key])
    else:
        rows = await connection.execute_query_dict("SELECT seq FROM sqlite_sequence WHERE name = ?", [table.name])
    rows += await connection.execute_query_dict(f'SELECT MAX("{table.key}") AS seq FROM "{table.name}"')
    return max(int(row["seq"] or 0) for row in rows)


async def _count_on_from(connection: BaseDBAsyncClient, table: Table, last: int) -> None:
    """Buttons in Discord carry ids, so a counter never goes back: an old button must not act on a new row."""
    if not (last := max(last, await _last_id(connection, table))):
        return
    if connection.capabilities.dialect == "postgres":
        query = "SELECT setval(pg_get_serial_sequence($1, $2), $3)"
        await connection.execute_query(query, [f'"{table.name}"', table.key, last])
    else:
        await connection.execute_query("DELETE FROM sqlite_sequence WHERE name = ?", [table.name])
        await connection.execute_query("INSERT INTO sqlite_sequence VALUES (?, ?)", [table.name, last])


def _mark(dialect: str, number: int) -> str:
    return f"${number}" if dialect == "postgres" else "?"


def _for_sqlite(value: object) -> object:
    """Times are compared as text there, so they must be spelled as Tortoise spells them."""
    return value.isoformat(" ") if isinstance(value, datetime) else value


def _for_postgres(field: fields.Field[Any], value: Any) -> object:
    if value is not None and isinstance(field, fields.DatetimeField):
        return datetime.fromisoformat(value)
    return bool(value) if value is not None and field.field_type is bool else value


def _snapshot(file: Path, copy: Path) -> None:
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as connection:
        connection.execute("VACUUM INTO ?", [str(copy)])


def _checked_migrations(file: Path, original: Path) -> list[str]:
    with closing(sqlite3.connect(file)) as connection:
        try:
            query = "SELECT name FROM tortoise_migrations WHERE app = 'loot' ORDER BY name"
            applied = [name for (name,) in connection.execute(query)]
            sound = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            orphans = connection.execute("PRAGMA foreign_key_check").fetchone()
        except sqlite3.Error as error:
            raise _no_backup(original) from error
    if not applied or not sound or orphans:
        raise _no_backup(original)
    if unknown := sorted(set(applied) - set(known_migrations())):
        raise Refusal(
            "newer_schema",
            "This backup was written by a newer Lootwright ({migration}). Upgrade to restore it; nothing changed.",
            migration=unknown[-1],
        )
    return applied


def _migrate(file: Path) -> None:
    # The child must run this very code, and not a folder called `bot` in the working directory.
    paths = filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")])
    environment = os.environ | {"LOOTWRIGHT_DATABASE_URL": f"sqlite:///{file}", "PYTHONPATH": os.pathsep.join(paths)}
    command = [sys.executable, "-P", "-m", "bot", "migrate", "--json"]
    child = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace", check=False)  # noqa: S603
    if child.returncode:
        why = json.loads(child.stdout)["error"] if child.stdout.startswith("{") else child.stderr.strip()
        raise Refusal("migration", "A temporary SQLite file could not be migrated, so nothing changed. {why}", why=why)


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


def _no_backup(path: Path) -> Refusal:
    return Refusal("no_backup", "{path} is not a Lootwright backup, or is damaged. Nothing changed.", path=str(path))
