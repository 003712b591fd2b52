import asyncio
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import bot
from tests.support import postgres


@pytest.fixture
def environment():
    """What a child process needs to run this very code on the database at a URL."""
    return lambda url: os.environ | {"LOOTWRIGHT_DATABASE_URL": url, "PYTHONPATH": str(Path(bot.__file__).parents[1])}


@pytest.fixture
def command(environment):
    """Run the command line in a process of its own, and return its JSON."""

    async def run(url, *arguments):
        line = [sys.executable, "-m", "bot", *map(str, arguments), "--json"]
        done = await asyncio.to_thread(subprocess.run, line, env=environment(url), capture_output=True, timeout=120)
        return json.loads(done.stdout)

    return run


@pytest.fixture(params=["direct", "session", "transaction"])
def routed_url(request, database_url):
    """The database's URL, by each route that a host may take to it."""
    if request.param == "direct":
        yield database_url
        return
    if not postgres.ADMIN_URL:
        pytest.skip("needs LOOT_TEST_POSTGRES")
    with postgres.pgbouncer(database_url, request.param) as (url, _):
        yield url


@pytest.fixture
def full_backup(tmp_path):
    """A backup with rows in every table."""
    file = tmp_path / "backup.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(Path(__file__).with_name("released.sql").read_text(encoding="utf-8"))
    return file
