"""Whose the stash is."""

import pytest


@pytest.fixture
async def table(seat):
    table = await seat("items: {gem: {name: Gem}}")
    await table.slash(table.gm, "gm award", item="gem", amount=10, to=f"{table.alice.mention} {table.dave.mention}")
    await table.slash(table.alice, "stash put", item="Gem", amount=10)
    return table


async def takers(table, where=None):
    """The names of those who are able to take a gem."""
    names = []
    for member in (table.gm, table.alice, table.bob, table.dave):
        before = (await table.held())["items"]["gem"]
        await table.slash(member, "stash take", where=where, item="Gem")
        if (await table.held())["items"]["gem"] < before:
            names.append(member.name)
    return names


async def test_only_the_campaigns_party_and_game_masters_take(table):
    assert await takers(table) == ["gm", "alice", "bob", "dave"]
    await table.slash(table.gm, "settings party", party=f"{table.alice.mention} {table.bob.mention}")
    assert await takers(table) == ["gm", "alice", "bob"]


async def test_someone_outside_the_party_may_look_but_puts_nothing_in_and_is_offered_nothing(table):
    await table.slash(table.gm, "settings party", party=table.alice.mention)
    assert "The stash is for the party only" in await table.slash(table.dave, "stash put", item="Gem")
    assert (await table.held(table.dave))["items"] == {"gem": 10}
    assert "Gem" in await table.slash(table.dave, "stash show")
    for command in ("stash put", "stash take"):
        assert await table.suggest(table.dave, command, "item") == {}
    await table.slash(table.alice, "stash take", item="Gem")
    assert list((await table.suggest(table.alice, "stash put", "item")).values()) == ["Gem · × 1"]
    assert list((await table.suggest(table.alice, "stash take", "item")).values()) == ["Gem · × 9"]


async def test_a_guest_shares_the_stash_while_the_game_night_lasts(table):
    await table.slash(table.gm, "settings party", party=table.alice.mention)
    await table.slash(table.gm, "game start", party=table.dave.mention)
    assert await takers(table) == ["gm", "alice", "dave"]
    await table.slash(table.gm, "game end")
    assert await takers(table) == ["gm", "alice"]


async def test_a_game_nights_party_holds_in_every_channel_until_another_night_is_open_to_all(table):
    elsewhere = table.guild.create_text_channel("elsewhere")
    await table.slash(table.gm, "game start", party=table.bob.mention)
    assert await takers(table, elsewhere) == ["gm", "bob"]
    await table.slash(table.gm, "game start", where=elsewhere)
    assert await takers(table, elsewhere) == ["gm", "alice", "bob", "dave"]


async def test_an_outsiders_pile_cannot_be_sent_to_the_stash(seat):
    table = await seat("tables: {purse: {mode: each, entries: [{coins: 5 gp}]}}")
    await table.slash(table.gm, "settings party", party=table.alice.mention)
    pile = await table.slash(table.gm, "loot", box="purse", party=table.dave.mention)
    assert "The stash is for the party only" in await table.click(table.dave, pile, "To stash")
    assert (await table.held())["coins"] == {}
