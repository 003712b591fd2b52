"""Tables at the edge of what a pack may say."""

import re

import pytest


async def test_a_secret_any_line_is_rerolled_after_an_item_with_the_same_filter_was_used(seat):
    table = await seat("""
    items:
      opal: {name: Opal, type: gem/stone, unique: true}
      jet: {name: Jet, type: gem/stone, unique: true}
      jade: {name: Jade, type: gem/stone, unique: true}
      geode: {name: Geode, use: [{any: {type: gem/stone}}]}
    tables: {mine: {mode: each, entries: [{any: {type: gem/stone}}]}}
    """)
    await table.slash(table.gm, "gm award", item="geode", to="@alice")
    await table.slash(table.alice, "bag use", item="geode")
    draft = await table.slash(table.gm, "loot", box="mine", secret=True)
    first = draft.menus[0]["options"][0]["label"]
    await table.restart()
    draft = await table.choose(table.gm, draft, first)
    [used] = (await table.held(table.alice))["items"]
    assert {used.title(), first, draft.menus[0]["options"][0]["label"]} == {"Opal", "Jet", "Jade"}


async def test_the_odds_of_huge_sums(seat):
    table = await seat(
        "tables: {t: {mode: each, entries: [{key: a, name: A, value: 1000000000000 pp, amount: 1000000000000},"
        " {all: [{all: [{text: B, amount: 1000000000000}], amount: 2}]}]}, u: {mode: each, entries: [{table: t, amount: 100}]}}"
    )
    assert "Mean worth: 1e+27 gp" in await table.slash(table.gm, "odds", name="u")


@pytest.mark.parametrize("again", [1, 9, 30])
async def test_a_table_that_calls_itself_gives_nothing_only_if_it_can(seat, again):
    table = await seat(f"""
    tables:
      sure: {{entries: [{{text: Gem, weight: 1}}, {{table: sure, weight: {again}}}]}}
      half: {{entries: [{{text: Gem, weight: 1}}, {{nothing: true, weight: 1}}, {{table: half, weight: {again}}}]}}
    """)
    sure = await table.slash(table.gm, "odds", name="sure")
    assert "≈ 100% · Gem" in sure
    assert "Nothing" not in sure
    assert "≈ 50% · _Nothing_" in await table.slash(table.gm, "odds", name="half")


async def test_the_largest_die_of_a_table(seat):
    table = await seat("{}")
    pack = b"tables: {t: {die: 1000d100, entries: [{range: 1000-50500, text: Low}, {range: 50501+, text: High}]}}"
    await table.click(table.gm, await table.slash(table.gm, "catalog add", file=("p.yaml", pack)), "Confirm")
    assert "50.02% · Low" in await table.slash(table.gm, "odds", name="t")
    rolled = await table.slash(table.gm, "loot", box="t", to="@alice")
    assert re.search("Low|High", rolled.text)
    refused = await table.slash(table.gm, "catalog add", file=("p.yaml", pack.replace(b"1000d100", b"1000d100kh900")))
    assert "take too long to work out" in refused
