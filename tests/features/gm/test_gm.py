import pytest

from bot.storage.models import Campaign, Member, Receipt, StockUse
from tests.features.bags.test_bags import CATALOG, award


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def test_uniques_one_offs_and_the_guard(table):
    await award(table, "crown")
    assert "already given" in await award(table, "crown")
    assert "one-off" in await award(table, "10 foot pole")
    assert "game master" in await table.slash(table.alice, "gm award", item="gem", to=table.alice.mention)
    assert (await table.held(table.alice))["items"] == {"crown": 1, "10-foot-pole": 1}


async def test_reshuffle_and_unlock(table):
    for _ in range(2):
        await table.slash(table.gm, "loot", box="cards", to=table.alice.mention)
        assert "Every card" in await table.slash(table.gm, "gm reshuffle", table="cards")
    assert (await table.held(table.alice))["items"] == {"gem": 2}

    async def lock():
        campaign, receipt = await Campaign.first(), await Receipt.first()
        for member in await Member.all():
            await StockUse.create(
                campaign=campaign, receipt=receipt, line=1, member=member, kind="lockout", name="box:boss", row=""
            )

    await table.services.database.write(lock, [])
    assert "1 member" in await table.slash(table.gm, "gm unlock", box="boss", member=table.alice)
    assert "1 member" in await table.slash(table.gm, "gm unlock", box="boss")
    assert "no such lockout" in await table.slash(table.gm, "gm unlock", box="boss")
