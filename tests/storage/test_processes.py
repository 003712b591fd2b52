"""Several processes on one database, of whichever kind."""

import asyncio
import json
import os
import sys
from collections import Counter
from pathlib import Path

import pytest
from discord.ext import commands
from pydantic import ValidationError

from bot.app import create_bot
from bot.bookkeeping.audit import audit
from bot.bookkeeping.holdings import holdings
from bot.errors import Refusal
from bot.features.crates import keys, openings
from bot.runtime import outbox
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.models import Campaign, Effect, Opening
from tests.support.racer import call, make_core
from tests.support.table import make_settings

ROUNDS = 40 if os.environ.get("LOOT_TEST_LONG") else 6
CATALOG = {
    "items": {"gem": {"name": "Gem"}} | {f"crown{n}": {"name": f"Crown {n}", "unique": True} for n in range(ROUNDS)},
    "crates": {
        "plain": {"rewards": [{"item": "gem"}]},
        "cards": {"rewards": [{"item": "gem"}], "minigame": {"cards": {"columns": 2, "rows": 1}}},
    }
    | {f"royal{n}": {"rewards": [{"item": f"crown{n}"}]} for n in range(ROUNDS)},
}


@pytest.fixture
async def services(tmp_path, database_url):
    (tmp_path / "pack.yaml").write_text(json.dumps(CATALOG))
    async with Database(database_url) as database:
        yield await make_core(database, tmp_path / "pack.yaml")
        assert await audit(database) == []


@pytest.fixture
async def race(services, tmp_path, database_url):
    """Hand each of two processes its calls at the same moment, and count how they ended."""
    command = [sys.executable, "-m", "tests.support.racer", database_url, tmp_path / "pack.yaml"]
    pipe, root = asyncio.subprocess.PIPE, Path(__file__).parents[2]
    children = [await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, cwd=root) for _ in range(2)]

    async def run(*batches):
        for child, batch in zip(children, batches, strict=True):
            child.stdin.write(json.dumps(batch).encode() + b"\n")
        lines = [await asyncio.wait_for(child.stdout.readline(), 120) for child in children]
        return Counter(ending for line in lines for ending in json.loads(line))

    try:
        await run([], [])  # both have started
        yield run
    finally:
        for child in children:
            if child.returncode is None:
                child.kill()
            await child.communicate()


async def held(services, user, guild=1):
    return await holdings(services.database, guild, None, user)


async def test_two_processes_spend_each_key_once(services, race):
    for _ in range(ROUNDS):
        await keys.give(call(services, 1), "plain", 3, [])
        batch = [(1, "begin", "plain")] * 3
        assert await race(batch, batch) == {"Revealed": 3, "NoKey": 3}
    has = await held(services, 1)
    assert (has["keys"], has["openings"], has["items"]) == ({}, {"plain": 3 * ROUNDS}, {"gem": 3 * ROUNDS})


async def test_two_processes_flipping_one_board_pay_once(services, race):
    await keys.give(call(services, 1), "cards", ROUNDS, [])
    for _ in range(ROUNDS):
        board = await openings.begin(call(services, 1), "cards")
        assert await race([(1, "flip", board.id, 0)], [(1, "flip", board.id, 1)]) == {
            "Revealed": 1,
            "already_flipped": 1,
        }
    has = await held(services, 1)
    assert (has["keys"], has["items"]) == ({}, {"gem": ROUNDS})


async def test_the_last_unique_goes_to_one_process_and_the_loser_keeps_the_key(services, race):
    for n in range(ROUNDS):
        for user in (1, 2):
            await keys.give(call(services, user), f"royal{n}", 1, [])
        endings = await race([(1, "begin", f"royal{n}")], [(2, "begin", f"royal{n}")])
        assert endings == {"Revealed": 1, "nothing_to_win": 1}
    one, two = await held(services, 1), await held(services, 2)
    assert Counter(one["items"]) + Counter(two["items"]) == {f"crown{n}": 1 for n in range(ROUNDS)}
    assert one["keys"] == {item.replace("crown", "royal"): 1 for item in two["items"]}
    assert two["keys"] == {item.replace("crown", "royal"): 1 for item in one["items"]}


async def test_a_process_refunds_and_runs_effects_only_for_its_own_shards(services, tmp_path, database_url):
    guilds = [(100 + shard) << 22 | 7 for shard in range(4)]
    for guild in guilds:
        await keys.give(call(services, 1, guild), "cards", 1, [])
        await openings.begin(call(services, 1, guild), "cards")
    settings = make_settings(tmp_path, database_url, json.dumps(CATALOG), shard_count=4, shard_ids="1,2")
    async with create_bot(settings) as bot:
        assert isinstance(bot, commands.AutoShardedBot)
        assert (bot.shard_count, bot.shard_ids) == (4, [1, 2])
        await bot.setup_hook()
        services.serves = bot.services.serves
    assert [(await held(services, 1, guild))["keys"] for guild in guilds] == [{}, {"cards": 1}, {"cards": 1}, {}]

    async def queue_one_each():
        await Effect.all().delete()
        for campaign, guild in await Opening.all().order_by("id").values_list("campaign_id", "guild_id"):
            await Effect.create(campaign_id=campaign, guild_id=guild, kind="log", data={}, due_at=services.clock())

    await services.database.write(queue_one_each)
    assert [each.guild_id for each in (await outbox.due(services))[0]] == guilds[1:3]


@pytest.mark.parametrize("ids", ["0,2", "[2, 0]", "0, 2, 2"])
def test_shards_are_read_from_the_environment(monkeypatch, ids):
    assert not isinstance(create_bot(Settings()), commands.AutoShardedBot)
    monkeypatch.setenv("LOOTWRIGHT_SHARD_COUNT", "3")
    assert all(Settings().serves(shard << 22) for shard in range(3))
    monkeypatch.setenv("LOOTWRIGHT_SHARD_IDS", ids)
    assert Settings().shard_ids == [0, 2]


@pytest.mark.parametrize(("count", "ids"), [(None, "0"), (2, "2"), (2, "-1"), (2, "[]"), (2, "a"), (2, "["), (0, None)])
def test_impossible_shards_are_refused(count, ids):
    with pytest.raises(ValidationError):
        Settings(shard_count=count, shard_ids=ids)


@pytest.mark.parametrize("password", ["hun/ter2", "12/hunter2", "hun@ter2", "hun#ter2", "hun?ter2", "[hunter2]"])
def test_a_malformed_url_is_refused_without_its_password(password):
    with pytest.raises(Refusal, match="must look like") as refused:
        Database(f"postgres://loot:{password}@127.0.0.1/loot")
    assert "ter2" not in str(refused.value)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(Refusal, match=r"\[postgres\]"):
        Database("postgresql://127.0.0.1/loot")


async def test_a_thousand_cancelled_writes_to_many_servers_hang_nothing(services):
    def add(n):
        return services.database.write(lambda: Campaign.create(guild_id=n % 20, name=str(n)), guild=n % 20)

    for task in [asyncio.create_task(add(n)) for n in range(1000)]:
        await asyncio.sleep(0)
        task.cancel()
    # Each server's writes keep their order, so these come last.
    await asyncio.wait_for(asyncio.gather(*map(add, range(1000, 1020))), 120)
    assert await services.database.write(lambda: Campaign.all().delete()) == 1020
