import pytest


async def test_credits_with_the_shipped_packs_on(seat):
    table = await seat()
    await table.slash(table.gm, "gm award", item="5 gp", to="@alice")
    form = await table.edit("catalog coins")
    assert form["rows"].startswith("gp: gp = 100\ncp: cp = 1\n")
    shown = await form.submit(rows="cr: credits = 1")
    assert all(
        each in shown for each in ("turns off the packs", "Starter pack", "Fifth-edition", "The gp that members")
    )
    assert "Turned off" in await table.click(table.gm, shown, "Confirm")
    await table.restart()
    assert "Starter pack · off" in await table.slash(table.gm, "catalog list")
    assert "21 credits" in await table.slash(table.gm, "gm award", item="20 credits and 1 cr", to="@alice")
    assert "very-rare" in (await table.edit("catalog rarities"))["rows"]
    assert "“gp” is not a coin" in await table.slash(table.gm, "gm award", item="5 gp", to="@alice")


async def test_adding_a_coin_turns_nothing_off(seat):
    table = await seat()
    form = await table.edit("catalog coins")
    shown = await form.submit(rows=form["rows"] + "\nfavour")
    assert ("turns off" in shown, shown.text.count("➕"), "➖" in shown) == (False, 1, False)


@pytest.mark.parametrize(
    ("rows", "stored"),
    [
        ("credits", "credits: credits = 1"),
        ("Credits (cr) = 1\nkcr = 1,000 credits", "cr: Credits = 1\nkcr: kcr = 1000"),
        ("1 crown = 20 shillings\nshilling = 12 pence\npence\nfavour",
         "crown: crown = 240\nshilling: shilling = 12\npence: pence = 1\nfavour: favour"),
        ("dollar = 1\ncent = 0.01", "dollar: dollar = 100\ncent: cent = 1"),
    ],
)  # fmt: skip
async def test_coins_as_people_write_them(seat, rows, stored):
    table = await seat("items: {rope: {}}")
    await (await table.edit("catalog coins")).save(rows=rows)
    assert (await table.edit("catalog coins"))["rows"] == stored


@pytest.mark.parametrize(
    ("rows", "why"),
    [("cr = 1\nCR = 2", "Line 2: “CR” is there twice"), ("a = 2 b", "“b” has no line"), ("a = 2 b\nb = 2 a", "circle"),
     ("cr = 0", "above zero"), ("cr = 1", "It would break loot: “gp” is not a coin")],
)  # fmt: skip
async def test_mistakes_in_coins(seat, rows, why):
    table = await seat("items: {rope: {}}")
    await (await table.edit("table new", name="Loot")).save(rows="5 gp\nRope")
    assert why in await (await table.edit("catalog coins")).submit(rows=rows)


async def test_rarities_are_ranked_by_their_order(seat):
    table = await seat("items: {rope: {}}")
    await (await table.edit("catalog rarities")).save(rows="Scrap\nMil-spec = 20 green\nPrototype #ff00ff")
    assert (await table.edit("catalog rarities"))["rows"] == (
        "scrap: Scrap = 64\nmil-spec: Mil-spec = 20 green\nprototype: Prototype = 10 #ff00ff"
    )
    assert "Prototype" in await table.slash(table.gm, "loot", box="a railgun (prototype)")
    assert "Line 1: Write a colour" in await (await table.edit("catalog rarities")).submit(rows="Scrap = 3 plaid")


async def test_a_rarity_that_a_crate_needs_stays(seat):
    table = await seat()
    assert "There is no rarity" in await (await table.edit("catalog rarities")).submit(rows="Common")


async def test_new_coins_keep_the_shipped_items_that_the_campaigns_tables_give(seat):
    table = await seat()
    await (await table.edit("table new", name="Locker")).save(rows="a potion of healing and 2 daggers")
    await (await table.edit("catalog coins")).save(rows="gold = 100\nsilver = 10\ncopper = 1")
    assert "Potion of Healing, 2 × Dagger" in await table.slash(
        table.gm, "gm award", item="roll on Locker", to="@alice"
    )
