import pytest

CATALOG = """
items: {crown: {name: Crown, unique: true}, orb: {name: Orb, unique: true}}
tables:
  relics: {name: Relics, entries: [{item: crown}, {item: orb}]}
  hoard: {name: Hoard, entries: [{weight: 1, all: [{coins: 1d1000000 gp}, {table: relics}, {key: rag, name: Rag}]}]}
"""


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def test_a_draft_is_changed_then_revealed_days_later_in_another_channel(table):
    draft = await table.slash(table.gm, "loot", box="hoard", secret=True)
    assert draft.private
    assert table.channel.history(viewer=table.alice) == []
    assert "Nothing is on the table" in await table.slash(table.alice, "pile list")
    assert await table.suggest(table.alice, "pile show", "pile") == {}
    assert "no such pile" in await table.slash(table.alice, "pile show", pile="1")
    first, other = ("Crown", "Orb") if "Crown" in draft else ("Orb", "Crown")
    coins = draft.menus[0]["options"][0]["label"]
    draft = await table.choose(table.gm, draft, first)
    draft = await table.choose(table.gm, draft, "Rag", menu=1)
    assert [each["label"] for each in draft.menus[0]["options"]] == [coins, other]
    assert coins not in await table.choose(table.gm, draft, "gp")

    await table.env.advance_time(4 * 86_400)
    await table.restart()
    friday = table.guild.create_text_channel("friday")
    again = await table.slash(table.gm, "pile show", where=friday)
    answers = await table.click_at_once(again, [(table.gm, "Reveal")] * 2)
    [pile] = [each for each in answers if not each.private]
    assert "rerolled or dropped 3 lines" in pile
    assert len(friday.history(viewer=table.alice)) == 1
    await table.click(table.alice, pile, "Take all")
    await table.slash(table.gm, "loot", box="relics", to="@bob", count=2)
    assert [(await table.held(each))["items"] for each in (table.alice, table.bob)] == [
        {other.lower(): 1},
        {first.lower(): 1},
    ]


async def test_a_draft_holds_its_stock_unseen_until_it_is_discarded(table):
    draft = await table.slash(table.gm, "loot", box="relics", secret=True, count=2, to="@alice")
    assert "50% (1/2) · Crown" in await table.slash(table.gm, "odds", name="relics")
    assert "all that could be won" in await table.slash(table.gm, "loot", box="relics", to="@bob")
    await table.click(table.gm, draft, "Discard")
    await table.click(
        table.gm, await table.slash(table.gm, "loot", box="relics", secret=True, count=2, to="@bob"), "Reveal"
    )
    assert [len((await table.held(each))["items"]) for each in (table.alice, table.bob)] == [0, 2]


async def test_an_old_copy_of_a_draft_cannot_change_or_reveal_it(table):
    old = await table.slash(table.gm, "loot", box="hoard", secret=True)
    await table.choose(table.gm, await table.slash(table.gm, "pile show"), "Rag", menu=1)
    assert "has changed" in await table.click(table.gm, old, "Reveal")
