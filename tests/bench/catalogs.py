"""Benchmarks of servers that bring their own packs."""

import gc
import os
import statistics
import time

from bot.catalog.archive import written, zipped
from bot.catalog.build import shipped_packs
from bot.features.crates import keys
from bot.features.piles import loot
from bot.runtime import people
from bot.runtime.catalog_cache import assemble
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import writes
from bot.storage.models import StoredPack
from tests.bench.gateway import Gateway
from tests.bench.load import PEOPLE, _resident, call, longest_stall, open_one, runnable, running

GM = PEOPLE[0]
RARITIES = ("common", "uncommon", "rare")


def _pack(server, rows):
    """What the importer writes for a CSV of names, odds, rarities, descriptions and values."""
    lines = (
        f"    - {{weight: {1 + row * server % 9}, key: thing-{server}-{row}, name: Thing {server}-{row}, "
        f"rarity: {RARITIES[row % 3]}, description: What row {row} of server {server} looks like, "
        f"value: {1 + (row * 37 + server * 11) % 500} gp}}\n"
        for row in range(rows)
    )
    head = "pack: {name: finds}\ntables:\n  finds:\n    replace: true\n    name: finds\n    entries:\n"
    return zipped({"finds.yaml": (head + "".join(lines)).encode()})


@writes(Guard.CATALOG)
async def _store(uow, archive):
    [member] = await people.members(uow.id, [GM])
    stored = await StoredPack.create(
        campaign_id=uow.id, key="finds", version=1, archive=archive, at=uow.now, member_id=member.id
    )
    await uow.change_config(packs={"finds": stored.id})


async def _roll(bot, server):
    await loot.roll_loot(call(bot, GM, server), loot.Order("finds", to=[GM]))


async def _play(bot, server):
    await _roll(bot, server)
    await open_one(bot, GM, server)
    await keys.key_ring(call(bot, GM, server), GM)


@runnable
async def own_packs():
    """Linux only. The workers are other processes, so their memory is apart from the bot's."""
    servers = range(1, 1 + int(os.environ.get("LOOT_BENCH_SERVERS", "1000")))
    async with running() as bot:
        gc.freeze()  # as `lootwright run` does
        alone = _resident()
        for server in servers:
            Gateway(bot).join(server)
            await _store(call(bot, GM, server), _pack(server, 100))
            await keys.give(call(bot, GM, server), "bronze", 1000, [GM])
            await _play(bot, server)
        sizes = [_resident()]
        spent = {"one": 0.0, "all": 0.0}
        for _ in range(2):
            for start in range(0, len(servers), 50):  # The two take turns, so that the machine's load slows both.
                batch = servers[start : start + 50]
                for name, playing in (("one", [1 + start // 50] * len(batch)), ("all", batch)):
                    before = time.process_time()
                    for server in playing:
                        await _play(bot, server)
                    spent[name] += time.process_time() - before
            sizes.append(_resident())
        await bot.services.workers.close()
        await bot.services.builders.close()
    print(
        f"own packs: {len(servers):,} servers take the bot from {alone:.0f} MB to {sizes[0]:.0f} MB, "
        f"then {sizes[1]:.0f} and {sizes[2]:.0f} MB (target 300, flat); "
        f"{spent['all'] / spent['one']:.2f}× one server's CPU (target 1.3×)"
    )


@runnable
async def large_pack():
    async with running() as bot:
        gc.freeze()  # as `lootwright run` does
        await _store(call(bot, GM), _pack(1, 19_000))
        stalls = []
        async with longest_stall(stalls):
            await keys.give(call(bot, GM), "bronze", 1, [GM])
        await _roll(bot, 1)
        collections = []
        for _ in range(3):
            start = time.thread_time()
            gc.collect()
            collections.append(time.thread_time() - start)
        await bot.services.workers.close()
        await bot.services.builders.close()
    print(
        f"large pack: building 19,000 rows holds the loop {max(stalls) * 1e3:.0f} ms at most (target 100); "
        f"a full collection with them in use takes {statistics.median(collections) * 1e3:.0f} ms (target 100)"
    )


def dice_budget():
    tables = {f"t{n}": {"die": f"{n}d100", "entries": [{"range": "1+", "text": "x"}]} for n in range(100, 260)}
    archive = zipped({"dice.yaml": written({"tables": tables})})
    assemble(shipped_packs(), {}, {})
    before = _resident()
    start = time.process_time()
    report = assemble(shipped_packs(), {"dice": archive}, {}, on_trial=True)
    print(
        f"dice budget: 160 tables from 100d100 up are {'accepted' if report.ok else 'refused'} in "
        f"{time.process_time() - start:.2f} s and {_resident() - before:.0f} MB (target: refused within a second)"
    )
