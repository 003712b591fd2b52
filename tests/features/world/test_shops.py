"""Trading with several shops open, and what a game master is told of their shelves."""

import pytest

CATALOG = """
items:
  herb: {name: Herb, type: potion, value: 1 gp}
  rope: {name: Rope, type: gear, value: 2 gp}
  sword: {name: Sword, type: weapon, value: 10 gp}
  ring: {name: Ring, type: ring, value: 4 gp}
  axe: {name: Axe, type: weapon, value: 3 gp}
  pearl: {name: Pearl, type: gear, value: 8 gp}
  crown: {name: Crown, unique: true, value: 9 gp}
tables:
  herbs: {name: Herbs, mode: each, entries: [{item: herb}]}
  pearls: {name: Pearls, mode: each, entries: [{item: pearl}]}
  curios: {mode: each, entries: [{key: fossil, name: Fossil, value: 1 gp}]}
  regalia: {mode: each, entries: [{item: crown}]}
world:
  shops:
    witch: {name: Witch, accepts: [potion, gear], stock: herbs, slots: 3, items: [rope], sells_at: 200%}
    smith: {name: Smith, accepts: [weapon, gear], items: [rope, {item: sword, amount: 2}]}
    stall: {name: Stall, items: [herb]}
    cart: {name: Cart, stock: curios, slots: 1}
    royal: {name: Royal, stock: regalia, slots: 1}
dispatch:
  - {item: axe, target: smith.sto}
  - {table: pearls, target: witch.sto}
"""


@pytest.fixture
async def table(seat):
    table = await seat(CATALOG)
    await table.slash(table.gm, "gm award", item="100 gp", to=table.alice.mention)
    for shop in ("witch", "smith"):
        await table.slash(table.gm, "shop open", shop=shop)
    return table


async def dispatch(table):
    await table.click(table.gm, await table.slash(table.gm, "world dispatch"), "Confirm")


async def places_of(table, item):
    return (await table.slash(table.gm, "world where", item=item)).text.splitlines()[1:]


async def test_where_follows_a_shops_own_item_until_it_is_sold(table):
    assert await places_of(table, "Sword") == ["2 × Sword at Smith · on sale · its own"]
    await table.slash(table.alice, "shop buy", item="Sword", shop="smith")
    await table.slash(table.gm, "shop close", shop="smith")
    assert await places_of(table, "Sword") == ["Sword at Smith · on the shelves, not on sale · its own"]
    await table.slash(table.gm, "shop open", shop="smith")
    await table.slash(table.alice, "shop buy", item="Sword", shop="smith")
    assert await places_of(table, "Sword") == [
        "2 × Sword at Smith · not there: already found, here or elsewhere · its own"
    ]


async def test_where_lists_rolled_stock_and_stock_that_may_be_rolled(table):
    assert await places_of(table, "Herb") == ["Herb at Stall · its own", "3 × Herb at Witch · on sale"]
    assert await places_of(table, "Crown") == ["Crown at Royal · may be rolled into its stock"]


async def test_where_knows_stock_that_only_a_table_defines(table):
    await table.slash(table.gm, "shop open", shop="cart")
    assert list(await table.suggest(table.gm, "world where", "item", "Foss")) == ["fossil"]
    assert await places_of(table, "Fossil") == ["Fossil at Cart · on sale"]


async def test_spoilers_show_what_is_on_sale(table):
    before = await table.slash(table.gm, "world spoilers")
    assert "Nothing has been dispatched" in before
    assert "3 × Herb at Witch · on sale" in before
    await dispatch(table)
    log = await table.slash(table.gm, "world spoilers")
    assert "Placed: 2 · Found before: 0" in log
    assert "Axe at Smith · on sale · rule 1" in log
    assert "A roll on Pearls at Witch · rolled onto its shelves · rule 2" in log
    assert "Pearl at Witch · on sale" in log
    assert log.text.count("Axe") == 1
    assert "Placed: 2 · Found before: 0" in await table.slash(table.gm, "world dispatch")
    await table.slash(table.alice, "shop buy", item="Axe", shop="smith")
    assert "Axe at Smith · not there" in await table.slash(table.gm, "world spoilers")


async def test_buying_suggests_the_wares_of_every_open_shop_and_a_pick_names_its_shop(table):
    offered = {label: value for value, label in (await table.suggest(table.alice, "shop buy", "item")).items()}
    assert set(offered) == {"Herb · × 3 at Witch", "Rope · × 1 at Witch", "Rope · × 1 at Smith", "Sword · × 2 at Smith"}
    await table.slash(table.alice, "shop buy", item=offered["Rope · × 1 at Witch"])
    assert (await table.held(table.alice))["coins"] == {"gp": 96}
    assert "just been sold" in await table.slash(table.alice, "shop buy", item=offered["Rope · × 1 at Witch"])


async def test_a_shop_named_after_picking_an_item_is_the_one_bought_from(table):
    offered = await table.suggest(table.alice, "shop buy", "item", shop="witch")
    picks = {label.split()[0]: value for value, label in offered.items()}
    assert "Smith does not sell Herb" in await table.slash(table.alice, "shop buy", item=picks["Herb"], shop="smith")
    await table.slash(table.alice, "shop buy", item=picks["Rope"], shop="smith")
    assert (await table.held(table.alice))["coins"] == {"gp": 98}


async def test_buying_asks_which_shop_only_among_those_that_sell_the_item(table):
    await table.slash(table.gm, "shop open", shop="cart")
    await table.slash(table.alice, "shop buy", item="Sword")
    assert "Several shops sell that: Witch, Smith." in await table.slash(table.alice, "shop buy", item="Rope")
    assert "Did you mean Sword?" in await table.slash(table.alice, "shop buy", item="Swrod")
    held = await table.held(table.alice)
    assert (held["items"], held["coins"]) == ({"sword": 1}, {"gp": 90})


async def test_selling_asks_which_shop_only_among_those_that_would_pay(table):
    for item in ("sword", "rope", "ring"):
        await table.slash(table.gm, "gm award", item=item, to=table.bob.mention)
    assert "Smith" in await table.slash(table.bob, "shop sell", item="Sword")
    assert "Several shops would buy that: Witch, Smith." in await table.slash(table.bob, "shop sell", item="Rope")
    assert "No open shop would pay for Ring" in await table.slash(table.bob, "shop sell", item="Ring")
    held = await table.held(table.bob)
    assert (held["items"], held["coins"]) == ({"rope": 1, "ring": 1}, {"gp": 5})


async def test_a_restock_is_not_advised_for_a_shop_of_fixed_items(table):
    await table.slash(table.gm, "shop open", shop="stall")
    await table.slash(table.alice, "shop buy", item="Herb", shop="stall")
    for command in ("shop browse", "world restock"):
        window = await table.slash(table.gm, command, shop="stall")
        assert "no stock to roll" in window
        assert "/world restock" not in window


async def test_a_restock_that_gives_nothing_does_not_advise_another(table):
    await table.slash(table.gm, "shop open", shop="royal")
    await table.slash(table.alice, "shop buy", item="Crown", shop="royal")
    assert "/world restock" in await table.slash(table.alice, "shop browse", shop="royal")
    assert "its stock table gave no item" in await table.slash(table.gm, "world restock", shop="royal")
