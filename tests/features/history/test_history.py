"""/history and /undo."""

import csv
import io
import re

import discord
import pytest

from bot.features.history import history_search
from bot.loot.haul import Find
from bot.loot.things import Thing
from bot.storage.models import CrateProgressRow, Receipt
from tests.support.table import Seen

CATALOG = """
items:
  crown: {name: Crown, unique: true}
  ember: {name: Ember blade, unidentified: A warm sword}
  trap: {name: "=1+1;@A1"}
tables:
  crown: {mode: each, entries: [{item: crown}]}
  ember: {mode: each, entries: [{item: ember}]}
  trap: {mode: each, entries: [{item: trap}]}
crates:
  plain: {name: Plain, rewards: [{coins: 3 gp}], milestones: [{openings: 2, rewards: [{coins: 50 gp}]}]}
  cards: {rewards: [{coins: 1}], minigame: {cards: {columns: 2, rows: 1}}}
  order: {rewards: [{command: heal}]}
"""


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def undo(table, receipt, **options):
    """The game master's own answer; the table gets a shorter one after it."""
    asked = await table.slash(table.gm, "undo", receipt=str(receipt), **options)
    return Seen((await table.click(table.gm, asked, "Confirm")).result.response)


def numbers(shown):
    return [int(each) for each in re.findall(r"^\\?#(\d+)", shown.text, re.MULTILINE)]


@pytest.mark.parametrize("by", [(), ("member",), ("item",), ("member", "item")])
async def test_pages_run_both_ways(table, by):
    for _ in range(10):
        await table.give(table.alice, "plain")
    await table.give(table.bob, "order")
    options = {name: {"member": table.alice, "item": "plain"}[name] for name in by}
    first, second = await table.pages(table.bob, shown := await table.slash(table.bob, "history", **options))
    assert shown.private
    assert numbers(first) + numbers(second) == list(range(10 if by else 11, 0, -1))
    assert numbers(await table.click(table.bob, second, "Previous")) == numbers(first)


async def test_a_payment_between_namesakes_shows_both_sides(table):
    namesake = table.join("alice")
    await table.slash(table.gm, "gm award", item="9 gp", to=table.alice.mention)
    await table.slash(table.alice, "bag pay", coins="5 gp", to=namesake.mention)
    assert "alice: −5 gp; alice: +5 gp" in await table.slash(table.gm, "history")
    for member in (table.alice, namesake):
        await table.click(member, await table.slash(member, "mydata delete"), "Confirm")
    assert "a former member: −5 gp, +5 gp" in await table.slash(table.gm, "history")


async def test_players_find_no_secrets(table):
    await table.slash(table.gm, "loot", box="ember", to="@alice")
    await table.give(table.alice, "cards")
    await table.slash(table.alice, "crate open")
    rerolls = [{"how": "drop", "finds": [Find(Thing("item", "orb", "Orb"), 2).dump()]}]
    await table.services.database.write(lambda: Receipt.filter(number=1).update(detail={"rerolls": rerolls}))
    await table.services.database.write(lambda: Receipt.filter(number=2).update(visibility="gms"))
    assert numbers(await table.slash(table.alice, "history", item="ember")) == []
    assert numbers(await table.slash(table.gm, "history", item="ember")) == [1]
    assert numbers(await table.slash(table.alice, "history", item="warm")) == [1]
    assert list(await table.suggest(table.alice, "history", "item")) == ["A warm sword"]
    player, gm = [await table.slash(each, "history") for each in (table.alice, table.gm)]
    assert (numbers(player), numbers(gm)) == ([1], [2, 1])
    assert "Dropped: 2 × Orb" in gm
    assert "Orb" not in player.everything
    assert "Ember" not in player.everything


async def test_the_export_runs_no_formula_and_says_when_it_is_cut(table, monkeypatch):
    await table.slash(table.gm, "loot", box="trap", to="@Party")
    data = await (await table.slash(table.alice, "history", export=True)).message.attachments[0].read()
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row["holder"], row["thing"], row["gained"]) for row in rows] == [
        (name, "'=1+1;'@A1", "1") for name in ("alice", "bob", "carol")
    ]
    monkeypatch.setattr(history_search, "EXPORT_ROWS", 2)
    assert "at most 2 rows" in await table.slash(table.alice, "history", export=True)
    monkeypatch.setattr(discord.Interaction, "app_permissions", discord.Permissions.none())
    assert "may not attach files" in await table.slash(table.alice, "history", export=True)


async def test_one_line_is_undone_once(table):
    await table.slash(table.gm, "crate give", crate="plain", to="@alice @bob")
    assert list(await table.suggest(table.gm, "undo", "receipt")) == ["1"]
    assert list(await table.suggest(table.gm, "undo", "line", receipt="1")) == [1, 2]
    assert await table.suggest(table.alice, "undo", "receipt") == {}
    assert "game master" in await table.slash(table.alice, "undo", receipt="1")
    asked = await table.slash(table.gm, "undo", receipt="#1", line=2)
    assert "bob: −Plain key" in asked
    await undo(table, 1, line=2)
    assert "already undone, by receipt #2" in await table.click(table.gm, asked, "Confirm")
    assert [(await table.held(each))["keys"] for each in (table.alice, table.bob)] == [{"plain": 1}, {}]
    assert "cannot be undone" in await table.slash(table.gm, "undo", receipt="2")
    assert "like 12" in await table.slash(table.gm, "undo", receipt="last")


async def test_openings_are_undone_newest_first(table):
    await table.give(table.alice, "plain", 2)
    states = []
    for _ in range(2):
        states.append(
            (await table.held(table.alice), await table.services.database.read(lambda: CrateProgressRow.all().values()))
        )
        await table.slash(table.alice, "crate open")
    assert "Undo receipt #3" in await table.slash(table.gm, "undo", receipt="2")
    blocked = await table.slash(table.gm, "undo", receipt="1")
    assert "return 2, and has 0" in blocked
    assert "receipt #3" in blocked
    assert not blocked.labels
    for number in (3, 2):
        await undo(table, number)
        now = (
            await table.held(table.alice),
            await table.services.database.read(lambda: CrateProgressRow.all().values()),
        )
        assert now == states.pop()


async def test_a_face_down_board_blocks_an_undo(table):
    await table.give(table.alice, "cards", 2)
    await table.click(table.alice, await table.slash(table.alice, "crate open"), "1")
    await table.slash(table.alice, "crate open")
    assert "still face down" in await table.slash(table.gm, "undo", receipt="2")
    assert "no receipt #3" in await table.slash(table.gm, "undo", receipt="3")


async def test_a_unique_returns_and_a_command_is_named(table):
    await table.slash(table.gm, "loot", box="crown", to="@alice")
    await undo(table, 1)
    await table.slash(table.gm, "loot", box="crown", to="@bob")
    assert [(await table.held(each))["items"] for each in (table.alice, table.bob)] == [{}, {"crown": 1}]
    await table.give(table.alice, "order")
    await table.slash(table.alice, "crate open")
    assert "Cannot be taken back\nA logged command: heal" in await undo(table, 5)
