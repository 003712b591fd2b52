"""A busy or dying worker, or a database that locks at a bad moment, costs no more than it must."""

import asyncio
import os
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from bot.runtime import catalog_cache, posted_messages, worker_pool
from bot.storage import address
from tests.features.packs.test_distinct_names import paste

CATALOG = """
tables: {rags: {mode: each, entries: [{key: rag, name: Rag}]}}
crates: {tin: {rewards: [{coins: 1}], minigame: {cards: {count: 2}}}}
"""


@pytest.fixture
def first_worker_dies(monkeypatch):
    def arm():
        run, jobs = worker_pool.WorkerPool.run, []

        async def dying_once(pool, server, *job, **options):
            jobs.append(job)
            return await (run(pool, server, os._exit, 1) if len(jobs) == 1 else run(pool, server, *job, **options))

        monkeypatch.setattr(worker_pool.WorkerPool, "run", dying_once)
        return jobs

    return arm


@pytest.mark.sqlite
async def test_a_lock_just_after_the_answer_does_not_say_that_nothing_changed(seat, tmp_path, monkeypatch):
    monkeypatch.setattr(address, "BUSY_MILLISECONDS", 10)
    table = await seat(CATALOG)
    remember = posted_messages.remember

    async def while_locked(*arguments):
        with closing(sqlite3.connect(tmp_path / "loot.sqlite3", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await remember(*arguments)

    monkeypatch.setattr(posted_messages, "remember", while_locked)
    pile = await table.slash(table.gm, "loot", box="rags")
    assert ("Rag" in pile, pile.result.followups) == (True, [])


@pytest.mark.parametrize("small", [32_000, 0])
async def test_a_server_gets_its_catalog_while_every_worker_is_busy(seat, monkeypatch, small):
    monkeypatch.setattr(catalog_cache, "SMALL_PACKS_BYTES", small)
    table = await seat(CATALOG)
    await paste(table, "Pockets", "1-2 Lint\n3-6 Lint")
    await table.restart()
    workers = table.services.workers
    servers = [table.guild.id] * workers.limits.jobs_per_server + list(range(workers.limits.workers))
    monkeypatch.setattr(workers, "_run_now", lambda _job: asyncio.Event().wait())
    jobs = [asyncio.create_task(workers.run(server, time.sleep, 600)) for server in servers]
    await asyncio.sleep(0)
    assert "Lint" in await table.slash(table.gm, "loot", box="pockets")
    for job in jobs:
        job.cancel()
    await asyncio.wait(jobs)


async def test_the_bot_starts_though_one_servers_catalog_cannot_be_built(seat, monkeypatch, first_worker_dies):
    monkeypatch.setattr(catalog_cache, "SMALL_PACKS_BYTES", 0)
    table = await seat(CATALOG)
    await paste(table, "Pockets", "1-2 Lint\n3-6 A tooth")
    await table.give(table.alice, "tin")
    await table.slash(table.alice, "crate open")
    jobs = first_worker_dies()
    await table.restart()
    assert len(jobs) == 1
    await table.env.advance_time(121)
    assert (await table.held(table.alice))["keys"] == {"tin": 1}


async def test_the_hosts_edit_is_loaded_after_its_worker_died(seat, monkeypatch, first_worker_dies):
    monkeypatch.setattr(catalog_cache, "_RELOAD_AGAIN_SECONDS", 0)
    table = await seat(CATALOG)
    first_worker_dies()
    await table.rewrite(CATALOG.replace("rags", "scraps"))
    assert [list(await table.suggest(table.gm, "loot", "box")) for _ in range(2)] == [["rags"], ["scraps"]]


def test_a_worker_does_not_import_a_file_from_the_hosts_folder(tmp_path):
    (tmp_path / "token.py").write_text("TOKEN = 'kept here by the host'")
    worker = worker_pool.Worker(idle_seconds=5)
    try:
        assert worker.run(os.getpid, worker_pool.Limits(), threading.Event()) != os.getpid()
    finally:
        worker.end()
