import asyncio
import contextlib
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from tortoise.exceptions import OperationalError

from bot.errors import Refusal
from bot.storage import address, migrate
from bot.storage.database import Database
from bot.storage.models import Campaign

pytestmark = pytest.mark.sqlite


@pytest.fixture
async def database(database_url):
    async with Database(database_url) as opened:
        yield opened


def add(number):
    return lambda: Campaign.create(guild_id=number, name="c")


async def count(database):
    return await database.read(lambda: Campaign.all().count())


def test_the_migrations_match_the_models():
    command = [sys.executable, "-m", "tortoise", "-c", "bot.storage.tooling.CONFIG", "makemigrations"]
    before = set(migrate.known_migrations())
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    assert set(migrate.known_migrations()) == before


def test_the_migrated_schema_keeps_its_checks_and_indexes(migrated_file):
    with sqlite3.connect(migrated_file) as connection:
        schema = " ".join(sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL"))
    names = "balance_not_negative balance_once movement_moves movement_receipt "
    names += "opening_one_pending character_one_active hold_unique_once"
    assert [name for name in names.split() if name not in schema] == []


async def test_a_failed_transaction_and_a_read_keep_nothing(database):
    async def half():
        await add(1)()
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await database.write(half)
    with contextlib.suppress(OperationalError):  # SQLite refuses it outright, and PostgreSQL rolls it back
        await database.read(add(2))
    assert await count(database) == 0


async def test_a_thousand_cancelled_tasks_hang_nothing(database):
    tasks = [asyncio.create_task(database.write(add(number))) for number in range(1000)]
    for task in tasks:
        await asyncio.sleep(0)
        task.cancel()
    assert await asyncio.wait_for(database.write(lambda: Campaign.all().count()), 120) == 1000


async def test_a_locked_database_is_a_clear_refusal_and_then_works_again(database_url, monkeypatch):
    monkeypatch.setattr(address, "BUSY_MILLISECONDS", 10)
    async with Database(database_url) as database:
        other = sqlite3.connect(database.address.file, isolation_level=None)
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refusal, match="busy"):
            await database.write(add(1))
        assert await count(database) == 0
        other.close()
        await database.write(add(1))
        assert await count(database) == 1


async def test_a_newer_schema_is_refused_untouched(database_url, tmp_path):
    with sqlite3.connect(tmp_path / "loot.sqlite3") as connection:
        connection.execute(
            "INSERT INTO tortoise_migrations (app, name, applied_at) VALUES ('loot', '9999_future', '2030-01-01')"
        )
    connection.close()
    before = (tmp_path / "loot.sqlite3").read_bytes()
    with pytest.raises(Refusal, match="newer Lootwright"):
        await Database(database_url).open()
    assert (tmp_path / "loot.sqlite3").read_bytes() == before


async def test_a_crash_before_a_migration_is_recorded_leaves_no_half_schema(tmp_path, monkeypatch):
    url = f"sqlite://{tmp_path / 'new folder' / 'loot.sqlite3'}"
    with monkeypatch.context() as patch:
        patch.setattr("tortoise.migrations.recorder.MigrationRecorder.record_applied", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await Database(url).open()
    async with Database(url) as database:
        assert database.migrated == migrate.known_migrations()


async def test_a_database_in_memory_and_a_file_that_is_not_one(tmp_path):
    async with Database("sqlite://:memory:") as database:
        await database.write(add(1))
        assert await count(database) == 1
    (tmp_path / "notes").write_text("not a database" * 100)
    with pytest.raises(Refusal, match="cannot be opened"):
        await Database(f"sqlite://{tmp_path / 'notes'}").open()
