"""Whole evenings, through the real commands."""

import asyncio
import json
import re

CATALOG = """
rarities: {common: {weight: 999999}, rare: {name: Rare, weight: 1, color: "#123456"}}
items:
  blade: {name: Frost Brand, unidentified: A cold blade, rarity: rare, value: 900 gp, slot: hand, image: "https://example.org/frost.png"}
  rope: {name: Rope, value: 1 gp}
  rag: {name: Rag, rarity: common}
tables:
  hoard:
    name: Hoard
    hidden: false
    mode: each
    entries:
      - {coins: 103 gp, when: {level: 5+}}
      - {table: frosty}
      - {item: rope, amount: 3}
      - {item: rag}
  frosty: {name: Frost weapons, entries: [{item: blade, weight: 1}]}
  relic: {mode: each, entries: [{key: orb, name: Orb, unique: true}]}
boxes: {boss: {tables: [relic], lockout: once}}
crates: {tin: {rewards: [{item: rag}, {item: blade}], pity: {rarity: rare, within: 3}}}
"""


def receipt(shown):
    return re.search(r"Receipt #(\d+)", shown.text)[1]


async def undo(table, number, **options):
    asked = await table.slash(table.gm, "undo", receipt=number, **options)
    return await table.click(table.gm, asked, "Confirm") if "Confirm" in asked.labels else asked


async def test_a_game_night_with_a_gm_and_four_players(seat, cli):
    table = await seat(CATALOG)
    gm, alice, bob, carol, dave = table.gm, table.alice, table.bob, table.carol, table.dave
    await table.slash(alice, "character new", name="Ysolde")
    await table.slash(gm, "game start", name="The crypt", party="@Party @dave", level=5)
    draft = await table.slash(gm, "loot", box="hoard", secret=True)
    assert "Frost Brand" in draft
    pile = await table.click(gm, await table.choose(gm, draft, "Rag", menu=1), "Reveal")
    assert "level 5, from the game night" in pile
    await table.slash(alice, "character new", name="Spare")

    vote = await table.choose(bob, await table.click(bob, pile, "Need or greed"), "cold blade")
    await table.click(alice, vote, "Need")
    await table.click(bob, vote, "Greed")
    await table.restart()
    await table.click(carol, vote, "Greed")
    assert "Ysolde (alice) wins it" in await table.click(dave, vote, "Pass")
    await table.click(carol, pile, "Split coins")
    await table.click(bob, pile, "Take all")
    gift = await table.slash(bob, "bag give", item="Rope", to="@dave", amount=2)
    took = str(int(receipt(gift)) - 1)

    blocked = await undo(table, took)
    assert ("dave" in blocked, f"#{receipt(gift)}" in blocked) == (True, True)
    await undo(table, receipt(gift))
    assert "dave: −2 × Rope" in table.last()
    await undo(table, took)
    assert "already undone" in await undo(table, took)
    assert "3 × Rope" in table.now_showing(pile)
    await table.click(carol, table.now_showing(pile), "To stash")

    seen = [
        pile,
        vote,
        await table.slash(alice, "bag show", character="Ysolde"),
        await table.slash(bob, "history"),
        await table.slash(bob, "odds", name="hoard"),
        await table.slash(gm, "game recap"),
    ]
    assert not re.search("(?i)frost|rare|900|1193046", "".join(each.everything for each in seen))
    for member, sees_the_dropped_line in ((gm, True), (bob, False)):
        pages = await table.pages(member, await table.slash(member, "history"))
        assert any("Rag" in page for page in pages) == sees_the_dropped_line
    await table.slash(gm, "gm identify", item="Frost Brand")
    recap = await table.slash(gm, "game end")
    assert all(text in recap for text in ("Ysolde", "Frost Brand", "925 gp"))
    assert [(await table.held(each))["coins"] for each in (alice, bob, carol, dave, None)] == [{"gp": 25}] * 4 + [
        {"gp": 3}
    ]
    assert [(await table.held(each))["items"] for each in (alice, bob, dave, None)] == [
        {"blade": 1},
        {},
        {},
        {"rope": 3},
    ]
    if table.services.database.address.file:
        assert json.loads((await asyncio.to_thread(cli, "audit", "--json"))[1]) == {"ok": True, "problems": []}


async def test_an_item_is_identified_where_it_lies_in_a_pile(seat):
    table = await seat(CATALOG)
    pile = await table.slash(table.gm, "loot", box="frosty")
    await table.slash(table.gm, "gm identify", item=next(iter(await table.suggest(table.gm, "gm identify", "item"))))
    assert "Frost Brand" in table.now_showing(pile)
    await table.click(table.alice, pile, "Take all")
    assert "Frost Brand" in await table.slash(table.alice, "bag show")


async def test_undo_and_unlock_give_back_a_lockout_and_undo_a_unique(seat):
    table = await seat(CATALOG)
    await undo(table, receipt(await table.slash(table.gm, "loot", box="boss", to="@alice")))
    assert "Orb" in await table.slash(table.gm, "loot", box="boss", to="@alice")
    await table.slash(table.gm, "gm unlock", box="boss")
    assert "all that could be won" in await table.slash(table.gm, "loot", box="boss", to="@alice")


async def test_undoing_one_line_of_a_pile_leaves_the_rest_and_undoing_its_closing_reopens_it(seat):
    table = await seat(CATALOG)
    pile = await table.slash(table.gm, "loot", box="hoard", level=5)
    await undo(table, receipt(pile), line=1)
    await undo(table, receipt(await table.slash(table.gm, "pile close", pile="1", discard=True)))
    await table.click(table.alice, table.now_showing(pile), "Take all")
    held = await table.held(table.alice)
    assert (held["coins"], held["items"]) == ({}, {"blade": 1, "rope": 3, "rag": 1})


async def test_undoing_an_opening_restores_pity(seat):
    table = await seat(CATALOG)
    await table.give(table.alice, "tin", 3)
    await table.slash(table.alice, "crate open", count=2)
    await undo(table, receipt(await table.slash(table.alice, "crate open")))
    assert "on your next opening" in await table.slash(table.alice, "crate stats")
    assert (await table.held(table.alice))["items"] == {"rag": 2}


async def test_a_campaign_can_keep_class_and_level_to_its_gms(seat):
    table = await seat(CATALOG)
    await table.slash(table.gm, "settings characters", who="gms")
    assert "game master" in await table.slash(table.alice, "character set", level=20)
    await table.slash(table.gm, "character set", level=5, member=table.alice)
    assert "level 5, from the character" in await table.slash(table.gm, "loot", box="hoard", to="@alice")
