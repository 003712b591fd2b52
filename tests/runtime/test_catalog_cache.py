"""Campaigns' catalogs come from workers, and share the host's in the bot's process."""

from bot.catalog.archive import zipped
from bot.catalog.catalog import Target
from bot.loot.tree import Tree
from bot.runtime.catalog_cache import CatalogCache, PackSelection
from bot.runtime.worker_pool import WorkerPool


async def test_campaigns_with_the_same_packs_switched_on_share_one_layer():
    cache = CatalogCache([], shipped=True)
    workers = WorkerPool()
    await cache.open()

    async def built(number, *switches):
        archives = {"own": zipped({"own.yaml": f"tables: {{mine: {{texts: [a, b{number}]}}}}".encode()})}
        return await cache.build(PackSelection((number,), switches), archives, workers, number)

    usual = await built(1)
    one = await built(2, ("trinkets", False))
    other = await built(3, ("trinkets", False))
    await workers.close()
    bronze = Target("crate", "bronze")
    assert Tree.of(usual).pool(bronze) is Tree.of(cache.base).pool(bronze)
    assert one.beneath is other.beneath is not cache.base
    assert one.items is other.items
    assert [pack.key for pack in one.packs] == ["starter", "fifth-edition", "creatures", "encounters", "own"]
    assert (one.tables["mine"].texts, other.tables["mine"].texts) == (("a", "b2"), ("a", "b3"))
    assert all(pack.parsed is None for pack in (*cache.hosted, *usual.packs, *one.packs))
