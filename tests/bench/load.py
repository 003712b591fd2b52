"""Benchmarks of the bot under load, on SQLite with synchronous=FULL."""

import asyncio
import contextlib
import gc
import itertools
import os
import re
import sqlite3
import statistics
import tempfile
import time
from functools import wraps
from pathlib import Path

import discord

from bot import pictures
from bot.app import create_bot
from bot.features.bags import contents
from bot.features.crates import boards, keys
from bot.features.crates import openings as crates
from bot.features.history import history_search
from bot.features.packs import importing, installing
from bot.runtime.people import Person
from bot.runtime.unit_of_work import Request
from bot.settings import Settings
from bot.storage import prepared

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
            yield bot


def call(bot, person, guild=1):
    return Request(bot.services, guild, person, (1,), admin=True, id=next(_requests))


async def open_one(bot, person, guild=1):
    board = await crates.begin(call(bot, person, guild), "bronze")
    await crates.flip(call(bot, person, guild), board.id, 0)


async def timed(work):
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


@runnable
async def openings():
    """The baseline replays, on a copy of the database, the very statements that the openings sent."""
    async with running() as bot:
        await keys.give(call(bot, PEOPLE[0]), "bronze", 100, PEOPLE)
        await asyncio.gather(*(open_one(bot, person) for person in PEOPLE))
        run, file, results = prepared.run, bot.services.database.address.file, []
        for turn in range(5):
            bare, sent = sqlite3.connect(file.with_name(f"bare{turn}"), isolation_level=None), {}
            with contextlib.closing(sqlite3.connect(file)) as original:
                original.backup(bare)

            async def recording(sql, values, sent=sent):
                sent.setdefault(asyncio.current_task(), []).append((sql, values))
                return await run(sql, values)

            prepared.run = recording
            ours = await timed(asyncio.gather(*(open_one(bot, person) for person in PEOPLE)))
            prepared.run = run
            bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
            start = time.perf_counter()
            for transaction in sent.values():
                bare.execute("BEGIN IMMEDIATE")
                for sql, values in transaction:
                    bare.execute(sql, values).fetchall()
                bare.execute("COMMIT")
            results.append(((time.perf_counter() - start) / ours, 200 / ours))
            bare.close()
        ratio, rate = sorted(results)[2]
        print(
            f"openings: {rate:.0f} a second, {ratio:.2f}× bare sqlite3 (target 0.2×), {sum(map(len, sent.values())) / 200:.0f} statements each"
        )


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


@runnable
async def crowd():
    """Interactions go in through discord.py's own parser, one on each turn of the loop, as a socket would deliver them."""
    async with running() as bot:
        await bot._async_setup_hook()
        state, answered = bot._connection, {}
        state.user = discord.ClientUser(state=state, data=_user(999))
        bot.http.request = _nowhere
        await bot._start()
        gc.freeze()  # as `lootwright run` does
        await keys.give(call(bot, PEOPLE[0]), "bronze", 100, PEOPLE)
        state._add_guild_from_data(_guild(1))

        class Instant(discord.webhook.async_.AsyncWebhookAdapter):
            async def request(self, route, *_, **__):
                answered.setdefault(int(route.webhook_token), time.perf_counter())
                message = _message()
                return (
                    message | {"interaction": {"id": "1", "type": 2, "response_message_id": "7"}}
                    if "callback" in route.path
                    else message
                )

        discord.webhook.async_.async_context.set(Instant())
        rows = "d19000,Item\n" + "".join(f"{n},Thing number {n}\n" for n in range(1, 19_001))
        gm = Person(500, "gm")

        async def importing_rows():
            proposed = await importing.propose(call(bot, gm), "big.csv", rows.encode())
            await installing.confirm(call(bot, gm), proposed.proposal)

        for label, side in (("alone", asyncio.sleep(0)), ("during an import of 19,000 rows", importing_rows())):
            stalls, sent = [], {}
            async with longest_stall(stalls):
                beside = asyncio.ensure_future(side)
                await asyncio.sleep(0.5)
                start = time.perf_counter()
                for person in PEOPLE:
                    sent[number := next(_requests)] = start
                    state.parse_interaction_create(_interaction(number, person))
                    await asyncio.sleep(0)
                while not sent.keys() <= answered.keys() or bot.services.queue._locks:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
                await beside
            slowest = max(answered[number] - start for number in sent)
            print(
                f"crowd, {label}: 200 acknowledged within {slowest:.2f} s (target 3); loop held {max(stalls) * 1e3:.0f} ms at most (target 100)"
            )
            await boards.refund_all(bot.services)
        start = time.perf_counter()
        gc.collect()
        print(f"crowd: a full collection with that catalog in use takes {(time.perf_counter() - start) * 1e3:.0f} ms")
        for alarm in bot._alarms:
            await alarm.stop()


async def _nowhere(*_, **__):
    """Stands in for Discord's HTTP API, so that nothing is sent."""
    return _message()


def _message():
    flags = dict.fromkeys(("pinned", "tts", "mention_everyone"), False)
    return {
        "id": "7",
        "channel_id": "1",
        "type": 0,
        "content": "",
        "author": _user(999),
        "embeds": [],
        "attachments": [],
        "edited_timestamp": None,
        **flags,
    }


def _user(number):
    return {"id": str(number), "username": f"p{number}", "discriminator": "0", "avatar": None}


def _guild(number):
    roles = [{"id": str(number + role * 10**6), "name": f"role{role}", "permissions": "0"} for role in range(10)]
    channels = [
        {"id": str(number + each * 10**6), "type": 0, "name": f"channel{each}", "position": each} for each in range(20)
    ]
    return {"id": str(number), "name": "g", "roles": roles, "channels": channels}


def _interaction(number, person):
    command = {
        "id": "1",
        "name": "crate",
        "type": 1,
        "options": [{"name": "open", "type": 1, "options": [{"name": "crate", "type": 3, "value": "bronze"}]}],
    }
    member = {"user": _user(person.id), "roles": [], "flags": 0, "permissions": "0"}
    where = {"guild_id": "1", "channel": {"id": "1", "type": 0, "name": "c", "position": 0}, "app_permissions": "32768"}
    return {
        "id": str(number),
        "token": str(number),
        "type": 2,
        "application_id": "1",
        "version": 1,
        "data": command,
        "member": member,
        "attachment_size_limit": 0,
        **where,
    }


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


def _resident():
    return int(re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


@runnable
async def memory():
    """Linux only. Each server is in discord.py's cache, with 20 channels and 10 roles."""
    async with running() as bot:
        for number in range(200):  # more than the cache of pictures holds
            pictures.draw(pictures.Card(f"Card {number}", "Rare", 0x3B82F6, "weapon"))
        for guild in range(1, 1001):
            bot._connection._add_guild_from_data(_guild(guild))
            await keys.give(call(bot, PEOPLE[0], guild), "bronze", 1000, PEOPLE[:1])
        rounds, sizes = int(os.environ.get("LOOT_BENCH_ROUNDS", "100")), []
        for _ in range(rounds):
            for guild in range(1, 1001):
                await open_one(bot, PEOPLE[0], guild)
            sizes.append(_resident())
        print(
            f"memory: {sizes[0]:.0f} MB with 1,000 servers, {sizes[-1]:.0f} MB after {rounds * 1000:,} openings (target 200, flat)"
        )
