"""PostgreSQL as hosts offer it: with their options in the URL, behind a pooler, and with only its own TLS."""

import asyncio
import json
import sqlite3
from contextlib import AsyncExitStack, closing

import pytest
import simcord
from tortoise.connection import get_connection
from tortoise.migrations.executor import MigrationExecutor, MigrationTarget

from bot.app import create_bot
from bot.errors import Refusal
from bot.loot.things import Thing
from bot.storage import address
from bot.storage.database import Database
from bot.storage.migrate import known_migrations
from bot.storage.models import Campaign, Character, ThingSnapshot
from tests.support import postgres
from tests.support.table import Table, make_settings

pytestmark = pytest.mark.skipif(not postgres.ADMIN_URL, reason="needs LOOT_TEST_POSTGRES")


async def campaigns(url):
    async with Database(url) as database:
        return await database.read(lambda: Campaign.all().order_by("id").values_list("name", flat=True))


@pytest.mark.parametrize(
    "options",
    [
        "channel_binding=prefer&connect_timeout=15",
        "pgbouncer=true&connection_limit=1&pool_timeout=0&schema=public",
        "supa=base-pooler.x&keepalives=1&gssencmode=disable&application_name=mine",
    ],
)
async def test_the_options_of_other_clients_are_accepted(routed_url, options):
    assert await campaigns(f"{routed_url}?{options}") == []


async def test_a_server_setting_in_the_url_still_applies(database_url):
    async with Database(f"{database_url}?options=-c%20work_mem%3D9MB") as database:
        shown = await database.read(lambda: get_connection("default").execute_query_dict("SHOW work_mem"))
    assert shown == [{"work_mem": "9MB"}]


async def test_a_schema_of_its_own_is_made_and_kept_apart(routed_url, full_backup, command):
    apart = f"{routed_url}?schema=My%20Loot"
    async with Database(apart, lock="shared"):
        assert "A bot" in (await command(apart, "restore", full_backup))["error"]
    async with Database(routed_url, lock="shared"):
        assert (await command(apart, "restore", full_backup))["ok"]
    assert await campaigns(apart)
    assert await campaigns(routed_url) == []


@pytest.mark.parametrize("option", ["gssencmode=require", "require_auth=gss", "channel_binding=x", "connect_timeout=x"])
def test_an_option_that_cannot_be_honoured_is_named(database_url, option):
    with pytest.raises(Refusal, match=option.partition("=")[0]):
        Database(f"{database_url}?{option}")


@pytest.mark.parametrize(
    "demand", ["sslmode=require&channel_binding=require", "sslaccept=strict", "sslrootcert=system"]
)
async def test_a_demand_for_the_real_server_is_met_by_checking_its_certificate(database_url, demand, monkeypatch):
    with postgres.pgbouncer(database_url, "transaction", tls=True) as (url, folder):
        for lax in ("sslmode=no-verify", "ssl=true"):
            assert await campaigns(f"{url}?{lax}") == []
        with pytest.raises(Refusal, match="certificate is not trusted"):
            await campaigns(f"{url}?{demand}")
        assert await campaigns(f"{url}?{demand}&sslrootcert={folder / 'server.crt'}") == []
        monkeypatch.setenv("SSL_CERT_FILE", str(folder / "server.crt"))
        assert await campaigns(f"{url}?{demand}") == []
        with pytest.raises(Refusal, match="mismatch"):
            await campaigns(f"{url.replace('127.0.0.1', 'localhost')}?{demand}")


@pytest.mark.parametrize("demand", ["channel_binding=require", "ssl=true", "sslmode=no-verify"])
async def test_a_demand_for_tls_never_falls_back_to_plain_text(database_url, demand):
    with postgres.pgbouncer(database_url, "session") as (url, _), pytest.raises(Refusal, match="rejected SSL"):
        await campaigns(f"{url}?{demand}")


@pytest.mark.parametrize("mode", ["session", "transaction"])
async def test_a_table_plays_through_pgbouncer_from_an_empty_database(mode, tmp_path, command):
    catalog = "items: {gem: {name: Gem}}\ncrates: {plain: {rewards: [{item: gem}]}}"
    with postgres.new_database() as name, postgres.pgbouncer(postgres.url_of(name), mode) as (url, _):
        settings = make_settings(tmp_path, url, catalog)
        bot = create_bot(settings)
        async with simcord.run(bot, settle_timeout=60) as env, AsyncExitStack() as stack:
            stack.push_async_callback(bot.close)
            table = Table(env, settings)
            await env.settle()
            await asyncio.gather(*(table.audit() for _ in range(20)))  # so that the pooler has several sessions
            for _ in range(3):
                await table.give(table.alice, "plain")
                await table.slash(table.alice, "crate open", crate="plain")
            assert (await table.held(table.alice))["items"] == {"gem": 3}
            assert await table.audit() == []
            assert (await command(url, "backup", "copy"))["ok"]


async def test_a_wait_for_a_lock_still_ends_behind_a_pooler(routed_url, database_url, monkeypatch):
    monkeypatch.setattr(address, "BUSY_MILLISECONDS", 50)
    async with Database(routed_url) as database, postgres.connect(database_url) as other:
        await other.execute("SELECT pg_advisory_lock(1)")
        with pytest.raises(Refusal, match="busy"):
            await database.write(lambda: Campaign.create(guild_id=1, name="c"), guild=1)


@pytest.fixture
async def oldest_url(monkeypatch, tmp_path):
    """A database with only the first migration, and one campaign."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    with postgres.new_database() as name:
        with monkeypatch.context() as patch:
            real = MigrationExecutor.migrate
            first = [MigrationTarget("loot", known_migrations()[0])]
            patch.setattr(MigrationExecutor, "migrate", lambda self: real(self, first))
            async with Database(postgres.url_of(name)), postgres.connect(postgres.url_of(name)) as connection:
                await connection.execute(
                    "INSERT INTO campaign (guild_id, name, channels, settings) VALUES (1, 'Old', '[]', $1)",
                    json.dumps({"open_shops": ["smith.sto"], "left_at": "2030-01-01T00:00:00Z"}),
                )
        yield postgres.url_of(name)


async def test_a_migration_is_preceded_by_a_backup_in_the_old_schema(oldest_url, database_url, tmp_path, command):
    assert await command(oldest_url, "migrate") == {"applied": known_migrations()[1:]}
    assert await command(oldest_url, "migrate") == {"applied": []}
    async with postgres.connect(oldest_url) as connection:
        stored = await connection.fetchrow("SELECT settings, state, due_at FROM campaign, timer")
    assert (json.loads(stored[0]), json.loads(stored[1])) == ({}, {"open_shops": ["smith.sto"]})
    assert stored[2].isoformat() == "2030-01-31T00:00:00+00:00"
    [copy] = (tmp_path / "data" / "lootwright").iterdir()
    assert copy.name.endswith(".before-0002_packs")
    assert copy.stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT name FROM tortoise_migrations").fetchall() == [("0001_ledger",)]
    assert (await command(database_url, "restore", copy))["ok"]
    assert await campaigns(database_url) == ["Old"]


async def test_nothing_is_migrated_without_its_backup(oldest_url, tmp_path, command):
    (tmp_path / "data").write_text("a file where the folder should be")
    assert "could not first be backed up" in (await command(oldest_url, "migrate"))["error"]
    async with postgres.connect(oldest_url) as connection:
        assert await connection.fetchval("SELECT COUNT(*) FROM tortoise_migrations") == 1


async def test_characters_that_postgres_cannot_store_are_replaced_and_the_ledger_follows(
    database_url, full_backup, command
):
    gem, rag = Thing("item", "gem", "Gem"), Thing("item", "rag", "Rag")
    intact = "\\u0000 😀"
    nul, half, mended = (Thing("item", "gem", "Gem", label=f"a{odd}b", note=intact) for odd in "\0\ud83d\ufffd")
    with closing(sqlite3.connect(full_backup)) as connection:
        for old, new in ((gem, nul), (rag, half)):
            connection.execute(
                "UPDATE copy SET ref = ?, data = ? WHERE ref = ?", [new.ref, json.dumps(new.dump()), old.ref]
            )
            for table in ("balance", "movement"):
                connection.execute(f"UPDATE {table} SET thing = ? WHERE thing = ?", [new.ref, old.ref])
        worn = json.dumps({"hand": half.ref})
        connection.execute("UPDATE character SET name = ?, worn = ? WHERE id = 1", ["Mi\0ra", worn])
        connection.execute("UPDATE campaign SET name = ? WHERE id = 1", ["A\0"])
        connection.execute(
            "INSERT INTO campaign (id, guild_id, name, channels, settings) VALUES (90, 1, CAST(? AS TEXT), '[]', '{}')",
            ["A\udc00".encode(errors="surrogatepass")],
        )
        connection.commit()
    before = full_backup.read_bytes()
    assert (await command(database_url, "restore", full_backup)).get("problems") == []
    assert (await command(database_url, "holdings", "--guild", 1, "--user", 11))["items"] == {"gem": 6}
    names = await campaigns(database_url)
    assert (names[0], names[-1]) == ("A\ufffd", "A\ufffd 90")
    async with Database(database_url) as database:
        character = await database.read(lambda: Character.get(id=1))
        copy = await database.read(lambda: ThingSnapshot.get(campaign_id=1, ref=mended.ref))
    assert (character.name, character.worn) == ("Mi\ufffdra", {"hand": mended.ref})
    assert Thing.load(copy.data) == mended
    assert full_backup.read_bytes() == before
