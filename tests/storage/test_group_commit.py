"""Writes that share a commit stay apart, and reads and writes never wait for each other."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.errors import Refusal
from bot.features.crates import keys, openings
from bot.runtime.people import Person
from bot.runtime.unit_of_work import Request
from bot.storage import sqlite, sqlite_transactions
from bot.storage.database import READS_FOR_ONE_SERVER, Database
from bot.storage.models import Campaign


@pytest.fixture
async def database(database_url, monkeypatch):
    monkeypatch.setattr(sqlite_transactions, "BATCH_SECONDS", 600)
    async with Database(database_url) as opened:
        yield opened


def add(number, then=lambda: None):
    async def work():
        await Campaign.create(guild_id=number, name="c")
        return then()

    return work


async def stored(database):
    return await database.read(lambda: Campaign.all().order_by("id").values_list("guild_id", flat=True))


@pytest.mark.sqlite
async def test_waiting_writes_share_one_commit_and_none_is_answered_before_it(database, monkeypatch):
    commit, events = sqlite.Transaction.commit, []

    async def noted(transaction):
        await asyncio.sleep(0.01)
        await commit(transaction)
        events.append("commit")

    async def write(number):
        await database.write(add(number), [lambda: events.append("callback")])
        events.append("answer")

    monkeypatch.setattr(sqlite.Transaction, "commit", noted)
    await asyncio.gather(*map(write, range(20)))
    assert (events[0], sorted(events[1:])) == ("commit", ["answer"] * 20 + ["callback"] * 20)


async def test_a_write_that_fails_is_undone_alone(database):
    called = []
    works = [add(1), add(2, then=lambda: 1 / 0), add(1), add(3)]
    writes = (database.write(work, [lambda at=at: called.append(at)], guild=1) for at, work in enumerate(works))
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(each).__name__ for each in results] == ["NoneType", "ZeroDivisionError", "IntegrityError", "NoneType"]
    assert (await stored(database), called) == ([1, 3], [0, 3])


@pytest.mark.sqlite
async def test_when_a_shared_commit_fails_every_write_in_it_is_refused(database, monkeypatch):
    async def full(_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(sqlite.SqliteTransactionWrapper, "commit", full)
        results = await asyncio.gather(*(database.write(add(number)) for number in range(3)), return_exceptions=True)
    assert [each.code for each in results if isinstance(each, Refusal)] == ["database_full"] * 3
    await database.write(add(9))
    assert await stored(database) == [9]


@pytest.mark.sqlite
async def test_a_crowd_on_one_server_does_not_go_before_another(database):
    await asyncio.gather(
        *(database.write(add(number), guild=1) for number in range(50)), database.write(add(99), guild=2)
    )
    assert (await stored(database)).index(99) == 1


async def test_reads_and_writes_do_not_wait_for_each_other(database):
    release, begun = asyncio.Event(), asyncio.Semaphore(0)

    async def held(work):
        await work()
        begun.release()
        await release.wait()
        return await Campaign.all().count()

    reads = [asyncio.create_task(database.read(lambda: held(Campaign.exists), guild=1)) for _ in range(40)]
    for _ in range(READS_FOR_ONE_SERVER):
        await begun.acquire()
    await database.write(add(1), guild=1)
    write = asyncio.create_task(database.write(lambda: held(add(2)), guild=2))
    await begun.acquire()
    assert await asyncio.wait_for(database.read(lambda: Campaign.all().count(), guild=2), 60) == 1
    release.set()
    assert (await asyncio.gather(*reads))[0] == 0, "a read sees one state from start to end"
    assert await write == 2


@pytest.mark.sqlite
async def test_a_member_can_look_while_their_own_write_waits_for_a_lock(seat, tmp_path):
    table = await seat()
    await table.give(table.alice, "bronze")
    request = Request(table.services, table.guild.id, Person(table.alice.id, "alice"))
    with closing(sqlite3.connect(tmp_path / "loot.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        opening = asyncio.create_task(openings.begin(request, "bronze"))
        await asyncio.sleep(0.01)
        assert [count for _, count in (await keys.key_ring(request, request.user)).keys] == [1]
        assert not opening.done()
    assert isinstance(await opening, openings.Board)
