"""What a backup and a restore both need: the tables, and a SQLite file in this version's schema.

The file is read and written with plain `sqlite3`, and migrated by a child process, since Tortoise caches its SQL for
one kind of database in a process.
"""

# ruff: noqa: S608 - the names in these queries come from the models

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from tortoise import BaseDBAsyncClient
from tortoise.models import Model

from bot.errors import Refusal
from bot.storage import models

PAGE = 2_000


class Table:
    """What copying needs to know of a model."""

    def __init__(self, model: type[Model]) -> None:
        meta = model._meta
        self.name, self.key, self.counted = meta.db_table, meta.db_pk_column, meta.pk.generated
        self.fields = {column: meta.fields_map[name] for name, column in meta.fields_db_projection.items()}
        self.columns = ", ".join(f'"{column}"' for column in self.fields)
        self.select = f'SELECT {self.columns} FROM "{self.name}"'

    def insert(self, dialect: str) -> str:
        marks = ", ".join(placeholder(dialect, number + 1) for number in range(len(self.fields)))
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


async def last_id(connection: BaseDBAsyncClient, table: Table) -> int:
    """The highest id ever given out, which may be that of a deleted row."""
    if connection.capabilities.dialect == "postgres":
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence($1, $2)::regclass) AS seq"
        rows = await connection.execute_query_dict(query, [f'"{table.name}"', table.key])
    else:
        rows = await connection.execute_query_dict("SELECT seq FROM sqlite_sequence WHERE name = ?", [table.name])
    rows += await connection.execute_query_dict(f'SELECT MAX("{table.key}") AS seq FROM "{table.name}"')
    return max(int(row["seq"] or 0) for row in rows)


def placeholder(dialect: str, number: int) -> str:
    return f"${number}" if dialect == "postgres" else "?"


def snapshot(file: Path, copy: Path) -> None:
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as connection:
        connection.execute("VACUUM INTO ?", [str(copy)])


def migrate_file(file: Path) -> None:
    # The child must run this very code, and not a folder called `bot` in the working directory.
    paths = filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")])
    environment = os.environ | {"LOOTWRIGHT_DATABASE_URL": f"sqlite:///{file}", "PYTHONPATH": os.pathsep.join(paths)}
    command = [sys.executable, "-P", "-m", "bot", "migrate", "--json"]
    child = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace", check=False)  # noqa: S603
    if child.returncode:
        why = json.loads(child.stdout)["error"] if child.stdout.startswith("{") else child.stderr.strip()
        raise Refusal("migration", "A temporary SQLite file could not be migrated, so nothing changed. {why}", why=why)
