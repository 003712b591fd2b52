"""A restore and a running bot never share a database."""

import asyncio
import sys

import pytest

from bot.app import create_bot
from bot.errors import Refusal
from bot.storage.database import Database
from tests.support import postgres
from tests.support.table import make_settings

CATALOG = "crates: {plain: {rewards: [{coins: 3 sp}]}}"
BOT = """
import asyncio
from bot.app import create_bot
from bot.settings import Settings

async def main():
    async with create_bot(Settings(shipped_catalogs=False)) as bot:
        await bot.setup_hook()
        print("running", flush=True)
        await asyncio.Event().wait()

asyncio.run(main())
"""
CLAIMS = (
    "SELECT pid, backend_xmin, backend_xid FROM pg_locks JOIN pg_stat_activity USING (pid) "
    "WHERE locktype = 'advisory' AND classid = 1 AND objsubid = 2 AND datname = current_database()"
)


async def test_a_restore_is_refused_until_the_last_bot_has_stopped(routed_url, tmp_path, full_backup, command):
    settings = make_settings(tmp_path, routed_url, CATALOG)
    async with create_bot(settings) as last:
        async with create_bot(settings) as first:
            await first.setup_hook()
            await last.setup_hook()
        assert "A bot or another restore" in (await command(routed_url, "restore", full_backup, "--force"))["error"]
    assert (await command(routed_url, "restore", full_backup, "--force"))["ok"]


async def test_a_killed_bot_leaves_no_lock(routed_url, full_backup, command, environment):
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-c", BOT, env=environment(routed_url), stdout=asyncio.subprocess.PIPE
    )
    try:
        assert (await child.stdout.readline()).strip() == b"running"
        assert not (await command(routed_url, "restore", full_backup, "--force"))["ok"]
    finally:
        child.kill()
        await child.wait()
    assert (await command(routed_url, "restore", full_backup, "--force"))["ok"]


async def test_a_bot_does_not_start_during_a_restore(routed_url, tmp_path):
    settings = make_settings(tmp_path, routed_url, CATALOG)
    async with Database(routed_url, lock="exclusive"), create_bot(settings) as bot:
        with pytest.raises(Refusal, match="being restored"):
            await bot.setup_hook()


@pytest.mark.skipif(not postgres.ADMIN_URL, reason="needs LOOT_TEST_POSTGRES")
async def test_the_lock_spares_vacuuming_and_is_taken_again_when_cut(routed_url, database_url, tmp_path):
    async with create_bot(make_settings(tmp_path, routed_url, CATALOG)) as bot, postgres.connect(database_url) as other:
        await bot.setup_hook()
        [(pid, snapshot, transaction)] = await other.fetch(CLAIMS)
        assert (snapshot, transaction) == (None, None)
        await other.execute("SELECT pg_terminate_backend($1, 5000)", pid)
        async with asyncio.timeout(60):
            while not (claims := await other.fetch(CLAIMS)):
                pass
        assert claims[0]["pid"] != pid
