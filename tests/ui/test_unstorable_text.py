"""A NUL or a lone surrogate, wherever a member can put one."""

import pytest

from bot.features.privacy import retention
from bot.storage.models import Campaign

CATALOG = """
tables: {purse: {entries: [{coins: 3 sp, weight: 1}]}}
crates: {tin: {rewards: [{coins: 3 sp}]}}
"""
pytestmark = pytest.mark.parametrize("bad", ["\x00", "\ud83d"], ids=["nul", "surrogate"])


@pytest.fixture
async def table(seat):
    table = await seat(CATALOG)
    yield table

    async def every_row():
        return [await model.all().values() for model in (Campaign, *retention.OWNED)]

    values = [value for rows in await table.services.database.read(every_row) for row in rows for value in row.values()]
    stored = ascii([value for value in values if not isinstance(value, bytes)])  # a pack is stored as a zip
    assert r"\x00" not in stored
    assert r"\ud83d" not in stored


async def test_in_an_option_and_in_autocomplete(table, bad):
    assert "Z\ufffdd" in await table.slash(table.alice, "character new", name=f"Z{bad}d")
    assert "O\ufffdb" in await table.slash(table.gm, "gm award", item=f"O{bad}b", to=table.bob.mention, reason=bad)
    assert await table.suggest(table.gm, "gm take", "item", f"O{bad}", member=table.bob) != {}


async def test_in_a_form(table, bad):
    form = await table.gm.slash(table.channel, "catalog paste")
    answers = {
        row["component"]["custom_id"]: f"1-3 x{bad}y\n4-6 Rope" if row["component"]["style"] == 2 else "Odd"
        for row in form.modal["components"]
    }
    assert "x\ufffdy" in await table.submit(table.gm, form, **answers)


async def test_in_a_message(table, bad):
    await table.gm.send(table.channel, f"<@{table.env.bot.user.id}> loot x{bad}y")
    assert "x\ufffdy" in table.last()


async def test_in_the_name_of_a_caller_and_of_a_recipient(table, bad):
    odd = table.join(f"o{bad}d")
    assert "o\ufffdd" in await table.slash(table.gm, "crate give", crate="tin", to=odd.mention)
    assert "o\ufffdd" in await table.slash(odd, "crate open")
