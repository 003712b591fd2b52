"""/campaign and /game."""

import pytest

CATALOG = """
items:
  crown: {name: Crown, unique: true}
  gem: {name: Gem, value: 10 gp}
  ember: {name: Ember blade, unidentified: A warm sword, value: 900 gp}
tables:
  crown: {mode: each, entries: [{item: crown}]}
  hoard: {mode: each, entries: [{item: gem, amount: 2}, {item: ember}, {coins: 5 sp}]}
crates:
  cards: {rewards: [{coins: 1}], minigame: {cards: {columns: 2, rows: 1}}}
"""


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def test_two_campaigns_share_nothing(table):
    gm, alice, west = table.gm, table.alice, table.guild.create_text_channel("west")
    await table.slash(gm, "campaign new", name="West")
    await table.slash(gm, "campaign here", west, name="west")
    await table.slash(gm, "settings gm", role=table.party)
    await table.give(alice, "cards", 2)
    await table.slash(gm, "loot", box="crown", to="@alice")
    board = await table.slash(alice, "crate open")
    form = await gm.slash(table.channel, "crate create", name="Sack", table="hoard")
    await table.click(gm, await table.submit(gm, form), "Confirm")
    assert list(await table.suggest(gm, "crate give", "crate")) == ["cards", "sack"]
    assert list(await table.suggest(gm, "crate give", "crate", where=west)) == ["cards"]
    assert "no keys" in await table.slash(alice, "crate open", west)
    assert "Crown" not in await table.slash(alice, "bag show", west)
    assert "game master" in await table.slash(alice, "crate give", west, crate="cards")
    assert "No receipts" in await table.slash(gm, "history", west)
    assert "no receipt #1" in await table.slash(gm, "undo", west, receipt="1")
    await table.slash(gm, "loot", west, box="crown", to="@bob")
    assert (await table.held(table.bob, "West"))["items"] == {"crown": 1}
    await table.slash(gm, "campaign here", name="West")
    assert "1 gp" in await table.click(alice, board, "1")
    assert [(await table.held(alice, each))["coins"] for each in ("Main", "West")] == [{"gp": 1}, {}]


async def test_names_limits_and_rights(table):
    assert "Only an admin" in await table.slash(table.alice, "campaign new", name="Mine")
    assert "already a campaign" in await table.slash(table.gm, "campaign new", name="MAIN")
    assert "no campaign called" in await table.slash(table.gm, "campaign here", name="East")
    assert "no category" in await table.slash(table.gm, "campaign here", name="Main", category=True)
    for number in range(24):
        await table.slash(table.gm, "campaign new", name=f"c{number}")
    assert "at most 25" in await table.slash(table.gm, "campaign new", name="More")
    assert len(await table.suggest(table.gm, "campaign here", "name")) == 25
    assert "c23" in (await table.pages(table.gm, await table.slash(table.gm, "campaign list")))[-1]


async def test_a_category_is_given_and_a_channel_counts_first(table):
    category = table.guild.create_category("West")
    one, two = (table.guild.create_text_channel(name, category=category) for name in ("one", "two"))
    await table.slash(table.gm, "campaign new", name="West")
    await table.slash(table.gm, "campaign here", one, name="Main")
    assert "stays with Main" in await table.slash(table.gm, "campaign here", one, name="West", category=True)
    assert "West · played here" in await table.slash(table.gm, "campaign list", two)


async def test_a_recap_has_the_nights_net_gains(table):
    assert "no game night" in await table.slash(table.alice, "game recap")
    assert "game master" in await table.slash(table.alice, "game start")
    await table.slash(table.gm, "loot", box="crown", to="@alice")
    assert "alice, bob, carol" in await table.slash(table.gm, "game start", name="Crypt", party="@Party", level=3)
    await table.slash(table.gm, "loot", box="hoard", to="@alice @bob")
    await table.restart()
    await table.click(table.gm, await table.slash(table.gm, "undo", receipt="2", line=2), "Confirm")
    ended = await table.slash(table.gm, "game end")
    assert "alice · worth 20.5 gp\n╰ +2 × Gem · 20 gp\n╰ +A warm sword · unidentified\n╰ +5 sp" in ended
    assert not any(word in ended.everything for word in ("bob", "Ember", "Crown"))
    await table.slash(table.gm, "loot", box="hoard", to="@carol")
    assert (await table.slash(table.dave, "game recap")).text == ended.text
    assert "No game night is under way" in await table.slash(table.gm, "game end")
    await table.slash(table.gm, "game start")
    assert "has ended" in await table.slash(table.gm, "game start")
    assert "Nobody has gained" in await table.slash(table.dave, "game recap")


async def test_a_campaign_is_renamed_and_keeps_what_it_holds(seat):
    table = await seat()
    await table.give(table.alice, "bronze")
    await table.slash(table.gm, "campaign new", name="West")
    assert "already a campaign" in await table.slash(table.gm, "campaign rename", name="west")
    assert "Main is now called Far Stars" in await table.slash(table.gm, "campaign rename", name=" Far  Stars")
    assert (await table.held(table.alice, "Far Stars"))["keys"] == {"bronze": 1}
