"""Benchmarks of the bot under load, on SQLite with synchronous=FULL."""

import asyncio
import contextlib
import gc
import itertools
import json
import os
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from functools import wraps
from pathlib import Path
from unittest.mock import patch

from bot import pictures
from bot.app import create_bot
from bot.features.bags import contents
from bot.features.crates import keys
from bot.features.crates import openings as crates
from bot.features.history import history_search
from bot.features.nights import nights
from bot.runtime import posted_messages
from bot.runtime.people import Person
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Request, require
from bot.settings import Settings
from bot.storage.sqlite import Transaction
from tests.bench import gateway

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = "8463584"
PEOPLE = [Person(number, f"p{number}") for number in range(1, 201)]
_requests = itertools.count(1)


def runnable(work):
    return wraps(work)(lambda: asyncio.run(work()))


@contextlib.asynccontextmanager
async def running():
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(Settings(database_url=f"sqlite://{folder}/loot.sqlite3", _env_file=None))
        await bot.services.catalogs.open()
        async with bot.services.database:
            gc.freeze()  # as `lootwright run` does
            yield bot


def call(bot, person, guild=1):
    return Request(bot.services, guild, person, (1,), admin=True, id=next(_requests))


async def open_one(bot, person, guild=1):
    """The three commits of a real board: drawing it, remembering its message, and the flip."""
    request = call(bot, person, guild)
    board = await crates.begin(request, "bronze")
    await posted_messages.remember(request, "board", board.id, next(_requests))
    await crates.flip(call(bot, person, guild), board.id, 0)


async def timed(work):
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


@runnable
async def openings():
    """The baseline replays, on a copy of the database, the very statements and commits that the openings need."""
    async with running() as bot:
        await keys.give(call(bot, PEOPLE[0]), "bronze", 100, PEOPLE)
        await asyncio.gather(*(open_one(bot, person) for person in PEOPLE))
        file = bot.services.database.address.file
        results = []
        for turn in range(7):
            bare = sqlite3.connect(file.with_name(f"bare{turn}"), isolation_level=None)
            with contextlib.closing(sqlite3.connect(file)) as original:
                original.backup(bare)
            with recording() as writes:
                ours = await timed(asyncio.gather(*(open_one(bot, person) for person in PEOPLE)))
            assert len(writes) == 3 * len(PEOPLE)
            bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
            start = time.perf_counter()
            for statements in writes:
                bare.execute("BEGIN IMMEDIATE")
                for sql, values in statements:
                    bare.execute(sql, values).fetchall()
                bare.execute("COMMIT")
            results.append(((time.perf_counter() - start) / ours, len(PEOPLE) / ours))
            bare.close()
        ratio, rate = sorted(results)[3]
        count = sum(map(len, writes)) / len(PEOPLE)
        print(f"openings: {rate:.0f} a second, {ratio:.2f}× bare sqlite3 (target 0.5×), {count:.0f} statements each")


@contextlib.contextmanager
def recording():
    """Collect the prepared statements of each write."""
    writes = []
    one, many = Transaction.execute_here, Transaction.execute_many_here

    def record_one(self, sql, values):
        if sql.startswith("SAVEPOINT"):
            writes.append([])
        elif not sql.startswith(("RELEASE", "PRAGMA", "BEGIN")):
            writes[-1].append((sql, values))
        return one(self, sql, values)

    def record_many(self, sql, rows):
        writes[-1] += [(sql, values) for values in rows]
        many(self, sql, rows)

    with (
        patch.object(Transaction, "execute_here", record_one),
        patch.object(Transaction, "execute_many_here", record_many),
    ):
        yield writes


@contextlib.asynccontextmanager
async def longest_stall(result):
    async def watch():
        while True:
            start = time.perf_counter()
            await asyncio.sleep(0.002)
            result.append(time.perf_counter() - start)

    task = asyncio.create_task(watch())
    yield
    task.cancel()


def crowd():
    """The first release, taken from git, and this code take turns at the same crowd, each in a process of its own."""
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", released], input=archive, check=True)
        runs = []
        for _ in range(7):
            command = [sys.executable, "-P", gateway.__file__, "2000"]
            outputs = (
                subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(code)})
                for code in (released, ROOT)
            )
            runs.append([json.loads(each) for each in outputs])
    (_, then), (acknowledged, answered) = sorted(runs, key=lambda run: run[1][1] / run[0][1])[3]
    print(
        f"crowd: 2,000 /crate open acknowledged in {acknowledged:.1f} s (target 3) and answered in {answered:.1f} s, "
        f"{answered / then:.2f}× the first release's {then:.1f} s (target 0.5×)"
    )


def _grow(file, rows):
    """Repeat the openings that are there, under new numbers, until the ledger has this many movements."""
    with contextlib.closing(sqlite3.connect(file)) as db, db:
        while (present := db.execute("SELECT count(*) FROM movement").fetchone()[0]) < rows:
            [last] = db.execute("SELECT max(id) FROM receipt").fetchone()
            most = 1 + (rows - present) * last // present + 1
            for table, moved in (
                ("receipt", ("id", "number")),
                ("line", ("receipt_id",)),
                ("movement", ("receipt_id",)),
                ("opening", ("receipt_id",)),
            ):
                names = [row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] != "id" or "id" in moved]
                values = ", ".join(f'"{name}" + {last}' if name in moved else f'"{name}"' for name in names)
                db.execute(
                    f"INSERT INTO {table} ({', '.join(map(repr, names))}) SELECT {values} FROM {table} WHERE {moved[0]} BETWEEN 2 AND {min(last, most)}"
                )


@runnable
async def ledger():
    """The two databases take turns, so that whatever else the machine is doing slows both alike."""
    async with running() as small, running() as large:
        for bot, rows in ((small, 1000), (large, 1_000_000)):
            await keys.give(call(bot, PEOPLE[0]), "bronze", 1000, PEOPLE[:10])
            for person in PEOPLE[:10] * 20:
                await open_one(bot, person)
            _grow(bot.services.database.address.file, rows)
        person = PEOPLE[3]
        works = {
            "opening": lambda bot: open_one(bot, person),
            "/bag show": lambda bot: contents.show(call(bot, person), person),
            "/history": lambda bot: history_search.page(call(bot, person), history_search.Search(0, "")),
            "/history member": lambda bot: history_search.page(call(bot, person), history_search.Search(person.id, "")),
        }
        for name, work in works.items():
            times = [[await timed(work(bot)) for bot in (small, large)] for _ in range(60)]
            few, many = map(statistics.median, zip(*times, strict=True))
            print(
                f"ledger, {name}: {many * 1e3:.1f} ms with a million rows, {many / few:.2f}× that with a thousand (target 1.2×)"
            )


@runnable
async def readers():
    """Another server opens crates during a recap and an export of a million ledger rows, and with the database locked."""
    async with running() as bot:
        person = PEOPLE[0]
        await nights.start(call(bot, person), "", (), None)
        await keys.give(call(bot, person), "bronze", 1000, PEOPLE[:10])
        for player in PEOPLE[:10] * 20:
            await open_one(bot, player)
        _grow(bot.services.database.address.file, 1_000_000)
        await keys.give(call(bot, PEOPLE[20], 2), "bronze", 100_000, PEOPLE[20:21])
        works = {
            "nothing": lambda: asyncio.sleep(1),
            "/game recap": lambda: nights.recap(call(bot, person)),
            "an export": lambda: history_search.for_export(call(bot, person), history_search.Search()),
        }
        for name, work in works.items():
            stalls, waits = [], []
            async with longest_stall(stalls):
                reading = asyncio.ensure_future(timed(work()))
                while not reading.done():
                    waits.append(await timed(open_one(bot, PEOPLE[20], 2)))
            print(
                f"readers, during {name} ({reading.result():.1f} s): an opening takes {statistics.median(waits) * 1e3:.0f} ms, "
                f"{max(waits) * 1e3:.0f} ms at most; loop held {max(stalls) * 1e3:.0f} ms at most (target 100)"
            )
        with contextlib.closing(sqlite3.connect(bot.services.database.address.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            blocked = asyncio.gather(*(open_one(bot, player) for player in PEOPLE[:6]))
            await asyncio.sleep(0.1)
            waits = [await timed(require(call(bot, player), Guard.ANYONE)) for player in (PEOPLE[30], PEOPLE[0])]
        await blocked
        print(
            f"readers, with the database locked: a read takes {waits[0] * 1e3:.1f} ms, "
            f"and {waits[1] * 1e3:.1f} ms for a member whose own write is waiting"
        )


def _resident():
    return int(re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


@runnable
async def memory():
    """Linux only. Each server is in discord.py's cache, with 20 channels and 10 roles."""
    async with running() as bot:
        for number in range(200):  # more than the cache of pictures holds
            pictures.draw(pictures.Card(f"Card {number}", "Rare", 0x3B82F6, "weapon"))
        for guild in range(1, 1001):
            gateway.Gateway(bot).join(guild)
            await keys.give(call(bot, PEOPLE[0], guild), "bronze", 1000, PEOPLE[:1])
        rounds, sizes = int(os.environ.get("LOOT_BENCH_ROUNDS", "100")), []
        for _ in range(rounds):
            for guild in range(1, 1001):
                await open_one(bot, PEOPLE[0], guild)
            sizes.append(_resident())
        print(
            f"memory: {sizes[0]:.0f} MB with 1,000 servers, {sizes[-1]:.0f} MB after {rounds * 1000:,} openings (target 200, flat)"
        )
