"""Suggestions that depend on another option, or that come from a long list."""

import pytest

from bot.features.piles import loot
from bot.runtime.people import Person
from bot.runtime.unit_of_work import Request

CATALOG = """
tables:
  first: {name: First hoard, mode: each, entries: [{coins: 7 gp}]}
  later: {name: Later hoard, mode: each, entries: [{coins: 1 gp}]}
  gang: {name: 2 goblins, mode: each, entries: [{coins: 3 gp}]}
"""


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def test_character_suggests_those_of_the_member_in_to_however_they_are_named(table):
    await table.slash(table.gm, "character set", name="Mine")
    await table.slash(table.bob, "character set", name="Brom")
    expected = {
        "bob": ["Brom"],
        "@Bob": ["Brom"],
        table.bob.mention: ["Brom"],
        "nobody": [],
        "Party": [],
        "bob, alice": [],
        f"{table.bob.mention} {table.alice.mention}": [],
    }
    for command in ("bag give", "bag pay", "gm award", "loot", "pile assign", "world steal"):
        offered = {to: list((await table.suggest(table.gm, command, "character", to=to)).values()) for to in expected}
        assert offered == expected, command
    assert list((await table.suggest(table.gm, "bag pay", "character")).values()) == ["Mine"]


@pytest.mark.parametrize("secret", [False, True])
async def test_the_oldest_and_the_newest_of_202_piles_are_found(table, secret):
    await table.slash(table.gm, "loot", box="first", secret=secret)
    call = Request(table.services, table.guild.id, Person(table.gm.id, "gm"), admin=True)
    for _ in range(200):
        await loot.roll_loot(call, loot.Order("later", secret=secret))
    await table.slash(table.gm, "loot", box="gang", secret=secret)
    for typed, coins in (("1", "7 gp"), ("First hoard", "7 gp"), ("202", "3 gp"), ("2 goblins", "3 gp")):
        assert coins in await table.slash(table.gm, "pile show", pile=typed)
    assert list(await table.suggest(table.gm, "pile show", "pile", "First")) == ["1"]
    pages = await table.pages(table.gm, await table.slash(table.gm, "pile list"))
    assert sum(len(page.menus[0]["options"]) for page in pages) == 202


async def test_a_title_that_starts_with_a_number_is_not_taken_for_that_pile(table):
    await table.slash(table.gm, "loot", box="gang")
    await table.slash(table.gm, "loot", box="first")
    assert "3 gp" in await table.slash(table.alice, "pile show", pile="2 goblins")
    assert "7 gp" in await table.slash(table.alice, "pile show", pile="#2")
