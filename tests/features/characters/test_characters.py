import pytest

from bot.storage.models import Receipt
from tests.features.bags.test_bags import CATALOG, award


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def test_characters_have_their_own_bags(table):
    alice = table.alice
    await table.slash(alice, "character new", name="Ash", level=3, **{"class": "Wizard"})
    assert "Ash (alice)" in await award(table, "gem")
    assert "already" in await table.slash(alice, "character new", name="ash")
    await table.slash(alice, "character set", level=4)
    assert "game master" in await table.slash(table.bob, "character set", level=9, member=alice)
    await table.slash(alice, "character retire", character="Ash")
    assert "Ash · Wizard · level 4 · retired" in await table.slash(alice, "character list")
    assert "Gem" not in await table.slash(alice, "bag show")
    await table.slash(alice, "bag give", item="gem", to=alice.mention, from_character="Ash")
    assert "Gem" in await table.slash(alice, "bag show")
    await table.slash(alice, "character switch", character="Ash")

    async def logged():
        return await Receipt.filter(kind__in=["switch", "character"]).order_by("id").values_list("reason", flat=True)

    assert await table.services.database.read(logged) == ["", "Wizard", "", "", ""]
    history = await table.slash(alice, "history")
    assert "Wizard, level 3" in history
    assert "level 3 → 4" in history
