import pytest

CATALOG = """
items: {dagger: {name: Dagger, type: weapon, value: 2 gp}, crown: {name: Crown, unique: true, value: 9 gp}}
tables: {gems: {name: Gems, mode: each, entries: [{key: opal, name: Opal, value: 5 gp}]}}
crates: {bronze: {name: Bronze crate, rewards: [{coins: 1}]}}
"""
WARES = "Medkit: 20 gp\n2 plasma rifles (rare) = 100\nDagger 3 gp\nbronze key - 5 gp\nCrown"


@pytest.fixture
async def table(seat):
    table = await seat(CATALOG)
    await table.slash(table.gm, "gm award", item="1000 gp and a dagger", to="@alice")
    return table


async def buy(table, item, amount=1):
    return await table.slash(table.alice, "shop buy", item=item, amount=amount)


async def test_a_price_list_opens_as_a_shop_with_limited_and_endless_wares(table):
    shown = await (await table.edit("shop new", name="Depot")).submit(rows=WARES)
    for each in ("Medkit · 20 gp · always in stock", "100 gp · 2 in stock", "anything at 50%"):
        assert each in shown
    window = await table.click(table.gm, shown, "Confirm")
    assert (window.private, "Medkit" in window) == (False, True)
    for item, amount in (("medkits", 30), ("plasma rifle", 2), ("dagger", 1), ("bronze crate key", 1), ("crown", 1)):
        assert "Bought" in await buy(table, item, amount)
    held = await table.held(table.alice)
    assert (held["coins"], held["keys"]) == ({"gp": 183}, {"bronze": 1})
    assert "2 × Dagger" in await table.slash(table.alice, "bag show")
    left = await table.slash(table.alice, "shop browse")
    assert ("Medkit" in left, "rifle" in left, "Crown" in left) == (True, False, False)
    await table.click(table.gm, await table.slash(table.gm, "undo", receipt="3"), "Confirm")
    assert "only 2" in await buy(table, "plasma rifle", 3)
    assert "+10 gp" in await table.slash(table.alice, "shop sell", item="medkit")


async def test_editing_changes_prices_at_once_and_a_restock_refills(table):
    await (await table.edit("shop new", name="Depot")).save(rows="Medkit = 20\n1 rifle = 100")
    await buy(table, "rifle")
    form = await table.edit("shop edit", shop="Depot")
    assert form["rows"] == "Medkit = 20 gp\n1 × rifle = 100 gp"
    assert "That changes nothing" in await form.submit()
    await (await table.edit("shop edit", shop="Depot")).save(
        rows="Medkit = 25\n1 × rifle = 100 gp", buys="weapons at 40%"
    )
    assert "−25 gp" in await buy(table, "medkit")
    assert "Nothing there" in await buy(table, "rifle")
    assert "buys only these: weapon" in await table.slash(table.alice, "shop sell", item="medkit")
    assert "rifle" in await table.slash(table.gm, "world restock", shop="depot")


async def test_a_table_is_the_stock(table):
    form = await table.edit("shop new", name="Jeweller", table="gems")
    assert form["stock"] == "6 rolls on Gems"
    assert "3 in stock" in await form.save(stock="3 rolls on gems")


@pytest.mark.parametrize(
    ("answers", "why"),
    [({"rows": "Medkit"}, "Line 1: “Medkit” needs a price"), ({"rows": "5 gp = 1"}, "one item or key"),
     ({"rows": "Rope = 1\nropes = 2"}, "there twice"), ({"rows": "1d4 ropes = 1"}, "number from 1 to"),
     ({"rows": ""}, "would be empty"), ({"stock": "Germs"}, "no table called"), ({"rows": "Dagger = 1 sp"}, "gains")],
)  # fmt: skip
async def test_mistakes_and_money_for_nothing_are_named(table, answers, why):
    assert why in await (await table.edit("shop new", name="Depot")).submit(**answers)


async def test_a_price_may_be_for_a_measure(table):
    shown = await (await table.edit("shop new", name="Tavern")).submit(rows="Ale = 4 cp per mug")
    assert "Ale (mug) · 4 cp" in shown
