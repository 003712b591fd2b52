"""How long the largest rolls and previews hold the event loop and the write lock."""

import asyncio
import contextlib
import gc
import tempfile
import time
from pathlib import Path

from bot.app import create_bot
from bot.errors import Refusal
from bot.features.crates import browsing, keys, openings
from bot.features.crates.views import opening as opening_views
from bot.features.crates.views import preview as preview_views
from bot.features.piles import loot
from bot.features.piles.views import pile as pile_views
from bot.features.piles.views import roll as roll_views
from bot.settings import Settings
from bot.text.voice import voice
from tests.bench.load import PEOPLE, call, longest_stall, runnable
from tests.support import large_packs

GM = PEOPLE[0]


@contextlib.asynccontextmanager
async def _running(pack):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "pack.yaml")
        await asyncio.to_thread(file.write_text, pack, encoding="utf-8")
        url = f"sqlite://{folder}/loot.sqlite3"
        bot = create_bot(Settings(database_url=url, catalogs=[file], shipped_catalogs=False, _env_file=None))
        async with bot.services.database:
            gc.freeze()  # As `lootwright run` does. A server's own pack comes later, so this one is left unfrozen.
            await bot.services.catalogs.open()
            gc.collect()  # A server's pack is built in a worker, which keeps the garbage of that.
            yield bot


@contextlib.asynccontextmanager
async def _measured(bot, label):
    database = bot.services.database
    write = database.write
    holds = [0]
    stalls = [0]

    async def timed_write(*arguments, **options):
        start = time.perf_counter()
        try:
            return await write(*arguments, **options)
        finally:
            holds.append(time.perf_counter() - start)

    database.write = timed_write
    start = time.perf_counter()
    async with longest_stall(stalls):
        await asyncio.sleep(0)
        try:
            yield
        except Refusal as refusal:
            label += f" ({refusal.code})"
        await asyncio.sleep(0.005)
    database.write = write
    print(
        f"{label}: loop held {max(stalls) * 1000:.0f} ms, write lock {max(holds) * 1000:.0f} ms (targets 100), "
        f"done in {time.perf_counter() - start:.2f} s"
    )


async def _draw(bot, view, *arguments):
    return await bot.services.turns.run(1, lambda: view(voice("en"), *arguments))


@runnable
async def long_opening():
    async with _running(large_packs.nested_crate()) as bot:
        await keys.give(call(bot, GM), "big", 200, [GM])
        for turn in ("first", "second"):
            async with _measured(bot, f"100 openings on 50 rolls of 1,000 rows, {turn} time"):
                opened = await openings.begin(call(bot, GM), "big", 100)
                if not isinstance(opened, openings.Revealed):
                    opened = await openings.flip(call(bot, GM), opened.id, 0)
                await _draw(bot, opening_views.revealed, opened)


@runnable
async def long_loot():
    """Ten rolls for each of 100 members pass the budget. The other orders are the largest that are paid."""
    for chance, orders in (
        ("0.1%", [(100, 10), (100, 1)]),
        ("1.5%", [(100, 1)]),
        ("100%", [(100, 10), (1, 1), (0, 1)]),
    ):
        async with _running(large_packs.each_table(chance=chance)) as bot:
            for members, count in orders:
                async with _measured(bot, f"/loot of 2,900 rows at {chance} to {members or 'a pile'}, count {count}"):
                    dropped = await loot.roll_loot(call(bot, GM), loot.Order("big", PEOPLE[:members], count=count))
                    await (
                        _draw(bot, roll_views.rolled, dropped.receipt)
                        if members
                        else _draw(bot, pile_views.pile, dropped.piles[0])
                    )


@runnable
async def long_preview():
    async with _running(large_packs.long_crate()) as bot:
        for page in (0, 1, 3_000):
            async with _measured(bot, f"preview of 19,000 rows, page {page + 1}"):
                await _draw(bot, preview_views.preview, await browsing.show(call(bot, GM), "big"), page)
