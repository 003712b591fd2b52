"""What the bot says of recaps, prizes, votes and undoing matches what the ledger holds."""

import json

import pytest

from tests.support.table import Seen

CATALOG = """
items:
  arrow: {name: Arrow}
  ore: {name: Ore}
  sword: {name: Sword, value: 10 gp}
  cloak: {name: Cloak of Stars, unidentified: Grey cloak}
  scroll: {name: Scroll, use: [{role: Ghost}]}
tables:
  gold: {name: Gold, mode: each, entries: [{coins: 4000 gp}]}
  arrows: {name: Arrows, mode: each, entries: [{item: arrow, amount: 20}]}
  cloaks: {name: Cloaks, mode: each, entries: [{item: cloak}]}
  omen: {name: Omen, mode: each, entries: [{text: A raven follows you}, {item: ore}]}
crates:
  fortune: {name: Fortune, rewards: [{text: One free drink}], minigame: {cards: {count: 2}}}
  titles: {name: Titles, rewards: [{role: Ghost}]}
  deep: {name: Deep, rewards: [{item: ore}], milestones: [{openings: 1, rewards: [{role: Ghost}]}]}
  secret: {name: Moon vault, hidden: true, rewards: [{item: ore}]}
  arcane: {name: Arcane, rewards: [{item: ore, when: {class: wizard}}]}
recipes:
  badge: {name: Badge, needs: [{item: ore}], gives: [{role: Party}]}
  haunt: {name: Haunt, needs: [{item: ore}], gives: [{role: Ghost}]}
"""


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def undo(table, shown, **options):
    asked = await table.slash(table.gm, "undo", receipt=shown.text.rpartition("#")[2], **options)
    return asked, await table.click(table.gm, asked, "Confirm")


async def test_what_is_taken_or_won_tonight_from_an_earlier_pile_is_in_tonights_recap(table):
    await table.slash(table.gm, "game start", name="First")
    gold, arrows = [await table.slash(table.gm, "loot", box=box) for box in ("gold", "arrows")]
    await table.slash(table.gm, "game end")
    await table.slash(table.gm, "game start", name="Second")
    await table.click(table.alice, gold, "Take all")
    await table.click(table.bob, await table.click(table.bob, arrows, "Need or greed"), "Need")
    await table.env.advance_time(121)
    recap = await table.slash(table.gm, "game recap")
    assert "+4,000 gp" in recap
    assert "+20 × Arrow" in recap


async def test_noting_and_identifying_are_neither_gain_nor_loss(table):
    await table.slash(table.gm, "gm award", item="sword", to="@alice")
    await table.slash(table.gm, "game start")
    await table.slash(table.alice, "bag note", item="Sword", name="Biter")
    assert "Nobody has gained or lost anything" in await table.slash(table.gm, "game recap")
    await table.slash(table.gm, "gm award", item="cloak", to="@bob")
    identified = await table.slash(table.gm, "gm identify", item="Grey cloak")
    recap = await table.slash(table.gm, "game recap")
    assert ("+Cloak of Stars" in recap, "Grey" in recap, "−" in recap) == (True, False, False)
    history = await table.slash(table.bob, "history")
    assert "alice: Sword → Biter (Sword)" in history
    assert "bob: Grey cloak → Cloak of Stars" in history
    asked, _ = await undo(table, identified)
    assert "bob: Cloak of Stars → Grey cloak" in asked
    assert "+Grey cloak" in await table.slash(table.gm, "game recap")


async def test_starting_a_night_over_another_posts_its_recap(table):
    await table.slash(table.gm, "game start", name="First")
    await table.slash(table.gm, "gm award", item="sword", to="@alice")
    await table.slash(table.gm, "game start", name="Second")
    recap, started = map(Seen, table.channel.history()[-2:])
    assert ("Recap of First" in recap, "+Sword" in recap, "Second has begun" in started) == (True, True, True)


async def test_a_prize_in_words_is_kept_on_its_receipt(table):
    await table.give(table.alice, "fortune")
    board = await table.slash(table.alice, "crate open")
    first, second = await table.click_at_once(board, [(table.alice, "1"), (table.alice, "2")])
    assert "not put in your bag" in first
    assert ("on receipt #2" in second, "/bag show" in second) == (True, False)
    await table.slash(table.gm, "loot", box="omen")
    await table.slash(table.gm, "settings delivery", mode="piles")
    await table.slash(table.gm, "loot", box="omen", to="@bob")
    history = await table.slash(table.bob, "history")
    assert "alice: −Fortune key; One free drink" in history
    assert "bob: A raven follows you" in history
    assert history.text.count("A raven follows you") == 2
    sheet = await (await table.slash(table.bob, "history", export=True)).message.attachments[0].read()
    assert b",alice,One free drink,1," in sheet
    mine = json.loads(await (await table.slash(table.alice, "mydata export")).message.attachments[0].read())
    assert mine["campaigns"][0]["receipts"][-1]["lines"][0]["rewards"] == ["One free drink"]


async def test_nothing_is_spent_on_a_role_that_does_not_exist(table):
    for crate in ("titles", "deep"):
        await table.give(table.alice, crate)
        assert "the role “Ghost”, which this server does not have" in await table.slash(
            table.alice, "crate open", crate=crate
        )
    for item, command, options in (
        ("scroll", "bag use", {"item": "Scroll"}),
        ("ore", "bag craft", {"recipe": "haunt"}),
    ):
        await table.slash(table.gm, "gm award", item=item, to="@alice")
        assert "nothing was spent" in await table.slash(table.alice, command, **options)
    held = await table.held(table.alice)
    assert (held["keys"], held["items"]) == ({"titles": 1, "deep": 1}, {"scroll": 1, "ore": 1})
    table.guild.create_role("Ghost")
    await table.env.settle()
    assert "The role Ghost" in await table.slash(table.alice, "crate open", crate="titles")


async def test_crafting_a_role_says_so(table):
    await table.slash(table.gm, "gm award", item="ore", to="@dave")
    assert "dave: −Ore\nThe role Party" in await table.slash(table.dave, "bag craft", recipe="badge")


async def test_the_keys_of_a_crate_that_is_gone_say_so_and_can_be_removed_by_name(table):
    await table.give(table.alice, "arcane")
    await table.rewrite(CATALOG.replace("  arcane:", "  #"))
    assert "1 × Arcane · this crate is gone" in await table.slash(table.alice, "crate keys")
    for options in ({}, {"crate": "arcane"}):
        assert "Arcane is no longer in this campaign" in await table.slash(table.alice, "crate open", **options)
    assert "Removed 1 key" in await table.slash(table.gm, "crate remove", crate="Arcane", to="@alice")


async def test_a_hidden_crate_is_named_in_history_only_to_those_who_have_had_its_key(table):
    await table.give(table.alice, "secret")
    await table.slash(table.alice, "crate open")
    for member in (table.alice, table.gm):
        assert "Opened Moon vault" in await table.slash(member, "history")
    history = await table.slash(table.bob, "history")
    assert ("Opened Hidden crate" in history, "Moon" in history.everything) == (True, False)
    assert "No receipts" in await table.slash(table.bob, "history", item="moon")
    assert "Moon vault" not in await table.suggest(table.bob, "history", "item")
    assert b"Moon" not in await (await table.slash(table.bob, "history", export=True)).message.attachments[0].read()


async def test_a_crate_for_one_class_says_what_is_missing(table):
    await table.give(table.alice, "arcane")
    for command in ("crate open", "crate preview"):
        assert "depends on your class, and you have none" in await table.slash(table.alice, command, crate="arcane")
    await table.slash(table.alice, "character set", **{"class": "Rogue"})
    assert "is for your class" in await table.slash(table.alice, "crate open")
    assert (await table.held(table.alice))["keys"] == {"arcane": 1}


async def test_a_vote_follows_its_line_and_says_when_its_win_is_undone(table):
    pile = await table.slash(table.gm, "loot", box="arrows", party="@bob")
    vote = await table.click(table.bob, pile, "Need or greed")
    await table.slash(table.gm, "pile assign", pile="1", line="1", to="@bob", amount=15)
    assert "\n5 × Arrow" in table.now_showing(vote)
    assert "bob wins it" in await table.click(table.bob, vote, "Need")
    await table.click(table.gm, await table.slash(table.gm, "undo", receipt="3"), "Confirm")
    assert "bob won, and that has since been undone" in table.now_showing(vote)


async def test_undoing_one_line_names_the_line(table):
    asked, done = await undo(table, await table.slash(table.gm, "gm award", item="ore", to="@alice @bob"), line=2)
    assert "Undo line 2 of receipt #1?" in asked
    for shown in (done, await table.slash(table.bob, "history")):
        assert ("Undid line 2 of receipt #1" in shown, "Undid receipt" in shown) == (True, False)


async def test_a_hidden_crate_stays_hidden_after_it_has_left_the_catalog(table):
    await table.give(table.alice, "secret", 2)
    await table.slash(table.alice, "crate open")
    await table.rewrite(CATALOG.replace("  secret:", "  #"))
    assert "Moon" not in await table.slash(table.bob, "history")
    assert "Moon" not in await table.slash(table.bob, "crate keys", member=table.alice)
    assert "Moon vault" in await table.slash(table.alice, "crate keys")


async def test_an_old_pile_counts_toward_the_only_night_under_way_even_in_another_channel(table):
    await table.slash(table.gm, "game start")
    gold = await table.slash(table.gm, "loot", box="gold")
    await table.slash(table.gm, "game end")
    elsewhere = table.guild.create_text_channel("elsewhere")
    await table.slash(table.gm, "game start", elsewhere)
    await table.click(table.alice, gold, "Take all")
    assert "+4,000 gp" in await table.slash(table.gm, "game recap", elsewhere)


async def test_a_pile_remembers_that_a_line_was_identified_and_says_when_it_is_undone(table):
    pile = await table.slash(table.gm, "loot", box="cloaks")
    await table.slash(table.gm, "gm identify", item="Grey cloak")
    assert "~~Cloak of Stars~~ → bob" in await table.click(table.bob, pile, "Take all")
    form = await table.bob.click(pile.message, label="Put back…")
    assert "~~" not in await table.submit(table.bob, form, line=["1"], amount="")
    gold = await table.slash(table.gm, "loot", box="gold")
    assert "undid" not in gold
    await undo(table, gold)
    assert "A game master undid this roll" in table.now_showing(gold)
