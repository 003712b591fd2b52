"""Discord fails at each call of an opening."""

import pytest

from bot.catalog.pickling import EMPTY_SIZE
from bot.runtime import catalog_cache
from bot.runtime.catalog_cache import CatalogCache, PackSelection
from bot.runtime.worker_pool import WorkerPool

CATALOG = "crates: {tin: {rewards: [{key: gem, name: Gem}], minigame: {cards: {count: 2}}}}"
FAULTS = {"expired": (404, 10062), "deleted": (404, 10008), "forbidden": (403, 50013), "down": (503, 0)}


@pytest.mark.parametrize("fault", FAULTS)
async def test_the_player_keeps_the_key_or_has_the_reward_and_can_see_which(seat, fault):
    table, (status, code) = await seat(CATALOG), FAULTS[fault]
    await table.log_channel()
    await table.give(table.alice, "tin", 2)

    def fail(method, path, times):
        table.env.inject_error(method, path, status=status, code=code, times=times)

    tries = 2 if fault == "forbidden" else 1  # what is turned down with a picture is sent again without
    fail("POST", "/interactions/*/*/callback", tries + 1)  # the board, and the apology for it
    await table.alice.slash(table.channel, "crate open")
    assert "1 × tin, in a board that is still face down" in await table.slash(table.alice, "crate keys")
    board = await table.slash(table.alice, "crate open")

    fail("POST", "/interactions/*/*/callback", tries)  # the reveal
    fail("POST", "/channels/*/messages", 1)  # its line in the log
    await table.alice.click(board.message, label="1")
    assert "Gem" in await table.slash(table.alice, "bag show")
    assert "already flipped" in await table.click(table.alice, board, "2")

    await table.slash(table.alice, "crate open")
    fail("PATCH", "/channels/*/messages/*", 1)  # word of the refund
    await table.env.advance_time(200)
    assert "1 × tin" in await table.slash(table.alice, "crate keys")
    held = await table.held(table.alice)
    assert (held["keys"], held["items"], held["openings"]) == ({"tin": 1}, {"gem": 1}, {"tin": 1})


async def test_the_cache_of_campaigns_catalogs_is_bounded(monkeypatch):
    monkeypatch.setattr(catalog_cache, "MAX_CACHED_BYTES", int(32.5 * EMPTY_SIZE))
    shelf, workers = CatalogCache([], shipped=False), WorkerPool()
    recipes = [PackSelection((), ((f"pack{number}", True),)) for number in range(32 + 5)]
    for recipe in recipes:
        await shelf.build(recipe, {}, workers, 1)
    await workers.close()
    assert [shelf.cached(recipe) is not None for recipe in recipes] == [False] * 5 + [True] * 32
