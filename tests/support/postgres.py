"""Throwaway databases on the PostgreSQL server that LOOT_TEST_POSTGRES names."""

import asyncio
import contextlib
import os
import uuid
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import asyncpg

ADMIN_URL = os.environ.get("LOOT_TEST_POSTGRES")


def url_of(name):
    return urlsplit(ADMIN_URL)._replace(path=f"/{name}").geturl()


def finish(coroutine):
    """Run it in a thread, since the test's own loop may be running."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@contextlib.asynccontextmanager
async def connect(url):
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


async def _administer(statement):
    async with connect(ADMIN_URL) as connection:
        await connection.execute(statement)


@contextlib.contextmanager
def new_database(template="template0"):
    name = f"loot_test_{uuid.uuid4().hex}"
    finish(_administer(f"CREATE DATABASE {name} TEMPLATE {template}"))
    try:
        yield name
    finally:
        finish(_administer(f"DROP DATABASE {name} WITH (FORCE)"))
