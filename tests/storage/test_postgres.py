import asyncio
import logging
from urllib.parse import urlsplit

import pytest
from tortoise.connection import get_connection

from bot.errors import Refusal
from bot.storage import address, migrate
from bot.storage.database import Database
from bot.storage.models import Campaign
from tests.support import postgres

pytestmark = pytest.mark.skipif(not postgres.ADMIN_URL, reason="needs LOOT_TEST_POSTGRES")
DROP = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.fixture
async def database(database_url, monkeypatch):
    monkeypatch.setattr(address, "BUSY_MILLISECONDS", 50)
    async with Database(database_url) as opened:
        yield opened


@pytest.fixture
async def other(database_url):
    async with postgres.connect(database_url) as connection:
        yield connection


def add(guild):
    return lambda: Campaign.create(guild_id=guild, name="c")


async def count(database):
    return await database.read(lambda: Campaign.all().count())


async def test_starting_together_migrates_once():
    with postgres.new_database() as name:
        both = [Database(postgres.url_of(name)) for _ in range(2)]
        await asyncio.gather(*(each.open() for each in both))
        await asyncio.gather(*(each.close() for each in both))
    assert sorted(each.migrated for each in both) == [[], migrate.known_migrations()]


async def test_a_newer_schema_is_refused(database_url, other):
    await other.execute("INSERT INTO tortoise_migrations (app, name, applied_at) VALUES ('loot', '9999_x', now())")
    with pytest.raises(Refusal, match="newer Lootwright"):
        await Database(database_url).open()


async def test_a_locked_server_is_a_clear_refusal_and_holds_up_no_other(database, other):
    await other.execute("SELECT pg_advisory_lock(1)")
    with pytest.raises(Refusal, match="busy"):
        await database.write(add(1), guild=1)
    await database.write(add(2), guild=2)
    assert await count(database) == 1


async def test_a_read_sees_one_state_and_keeps_nothing(database, other):
    async def look():
        await add(1)()
        await other.execute("INSERT INTO campaign (guild_id, name, channels, settings) VALUES (2, 'c', '[]', '{}')")
        return await Campaign.all().values_list("guild_id", flat=True)

    assert await database.read(look) == [1]
    assert await count(database) == 1


async def test_a_lost_connection_changes_nothing_and_is_made_again(database, other):
    async def half():
        await add(1)()
        await other.execute(DROP)
        await add(2)()

    for _ in range(address.POOL_SIZE + 1):
        with pytest.raises(Refusal, match="cannot be reached"):
            await database.write(half)
    assert await count(database) == 0


async def test_a_connection_lost_at_the_commit_promises_nothing(database, other):
    with pytest.raises(Refusal, match="in full or not at all"):
        await database.write(lambda: other.execute(DROP))


async def test_a_full_disk_is_a_clear_refusal(database):
    async def fill():
        await add(1)()
        await get_connection("default").execute_script("DO $$ BEGIN RAISE disk_full; END $$")

    with pytest.raises(Refusal, match="is full"):
        await database.write(fill)
    assert await count(database) == 0


async def test_a_failed_login_never_shows_the_password(caplog):
    caplog.set_level(logging.DEBUG)
    url = f"postgresql://nobody:hunter2@{urlsplit(postgres.ADMIN_URL).netloc.rpartition('@')[2]}/absent"
    database = Database(url)
    with pytest.raises(Refusal, match="absent cannot be opened") as refused:
        await database.open()
    assert "hunter2" not in f"{refused.value} {database.address} {caplog.text}"
