"""Benchmarks of the work that is done in worker processes, as other servers feel it."""

import asyncio
import contextlib
import gc
import statistics

from bot.features.odds import odds
from bot.features.packs import importing, installing, pack_admin
from bot.runtime.rolling import Given
from tests.bench.load import PEOPLE, call, longest_stall, runnable, running, timed

GM = PEOPLE[0]
LARGE = ("d19000,Item\n" + "".join(f"{n},Thing number {n}\n" for n in range(1, 19_001))).encode()
SMALL = b"d2,Item\n1,Rope\n2,Torch\n"
CARDS = ", ".join(f"Card {number}" for number in range(52))
DECK = f"tables: {{cards: {{mode: deck, texts: [{CARDS}]}}, hand: {{mode: each, entries: [{{table: cards, amount: 10}}]}}}}".encode()


@contextlib.asynccontextmanager
async def _bot():
    async with running() as bot:
        gc.freeze()  # as `lootwright run` does
        try:
            yield bot
        finally:
            await bot.services.workers.close()
            await bot.services.builders.close()


@runnable
async def odds_beside_autocomplete():
    async with _bot() as bot:
        proposed = await importing.propose(call(bot, GM), "deck.yaml", DECK)
        await installing.confirm(call(bot, GM), proposed.proposal)

        async def autocomplete():
            await asyncio.sleep(0.02)
            return await timed(pack_admin.suggest(call(bot, PEOPLE[9], guild=2), "sta", own=False))

        idle = [await autocomplete() for _ in range(50)]
        asked = asyncio.gather(*(odds.figures(call(bot, person), "hand", Given()) for person in PEOPLE[:6]))
        busy = []
        while not asked.done() and len(busy) < 500:
            busy.append(await autocomplete())
        asked.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await asked
        print(
            f"autocomplete beside six /odds of ten draws from a deck: median {statistics.median(busy) * 1000:.1f} ms, "
            f"longest {max(busy) * 1000:.0f} ms of {len(busy)}; idle {statistics.median(idle) * 1000:.1f} ms and "
            f"{max(idle) * 1000:.0f} ms (target: not delayed)"
        )


@runnable
async def large_table():
    async def measure(label, work):
        stalls = []
        async with longest_stall(stalls):
            task = asyncio.ensure_future(work)
            seconds = await timed(task)
            await asyncio.sleep(0.01)
        print(f"19,000 rows, {label}: {seconds:.1f} s, loop held {max(stalls) * 1000:.0f} ms (target 100 ms)")
        return task.result()

    async with _bot() as bot:
        proposed = await measure("import", importing.propose(call(bot, GM), "big.csv", LARGE))
        await measure("confirm", installing.confirm(call(bot, GM), proposed.proposal))
        await measure("odds", odds.figures(call(bot, GM), "big", Given()))


@runnable
async def import_beside_import():
    async def small(bot, guild):
        return await timed(importing.propose(call(bot, GM, guild), "small.csv", SMALL))

    async with _bot() as bot:
        cold = max(await asyncio.gather(small(bot, 1), small(bot, 2)))
        idle = await small(bot, 2)
        slow = asyncio.ensure_future(timed(importing.propose(call(bot, GM), "big.csv", LARGE)))
        await asyncio.sleep(0.2)
        busy = await small(bot, 2)
        print(
            f"a small import: {busy:.2f} s beside another server's of {await slow:.1f} s, {idle:.2f} s alone, "
            f"{cold:.1f} s when its worker must start (target: does not wait for the other)"
        )
