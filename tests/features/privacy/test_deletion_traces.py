"""After /mydata delete, nothing that the member typed is stored, and no message in play still waits for them."""

import pytest

from bot.features.privacy import retention
from bot.storage.models import Campaign

CATALOG = """
items: {sword: {name: Sword, value: 10 gp}}
tables: {arms: {mode: each, entries: [{item: sword}]}}
world: {shops: {smith: {name: Smithy, area: town}}}
"""


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def delete(table, member):
    assert "is deleted" in await table.click(member, await table.slash(member, "mydata delete"), "Confirm")


async def stored(table):
    async def work():
        return str([await model.all().values() for model in (Campaign, *retention.OWNED)]).lower()

    return await table.services.database.read(work)


async def test_words_are_erased_from_piles_votes_and_rolls(table):
    await table.slash(table.alice, "character set", **{"class": "Moonsinger"})
    await table.slash(table.gm, "loot", box="arms", to="@alice")
    await table.slash(table.gm, "loot", box="arms", to="@alice", secret=True)
    await table.slash(table.alice, "bag note", item="Sword", name="Biter", note="From my aunt")
    await table.slash(table.gm, "shop open", shop="smith")
    await table.slash(table.alice, "shop sell", item="Biter")
    pile = await table.slash(table.gm, "world search", place="smith", party="@bob")
    vote = await table.click(table.bob, await table.click(table.bob, pile, "Need or greed"), "Need")
    assert "Biter" in vote
    await delete(table, table.alice)
    everything = await stored(table)
    assert [word for word in ("biter", "my aunt", "moonsinger", "alice") if word in everything] == []
    assert ["Biter" in table.now_showing(each) for each in (pile, vote)] == [False, False]
    assert "Renamed or noted" in await table.slash(table.gm, "history")


async def test_an_open_vote_stops_waiting_for_them(table):
    pile = await table.slash(table.gm, "loot", box="arms", party="@Party")
    vote = await table.click(table.bob, await table.click(table.bob, pile, "Need or greed"), "Need")
    await delete(table, table.alice)
    assert "Waiting for carol\n" in table.now_showing(vote)
    assert "alice" not in table.now_showing(pile)
    await delete(table, table.carol)
    assert "bob wins it" in table.now_showing(vote)


@pytest.mark.parametrize("command", ["game start", "settings party"])
async def test_coming_back_drops_the_hash_for_good(table, command):
    await table.slash(table.gm, "loot", box="arms", to="@alice")
    await delete(table, table.alice)
    await table.slash(table.gm, command, party="@alice")
    shown = await table.slash(table.alice, "mydata export")
    assert b'"hash_kept_in": []' in await shown.message.attachments[0].read()


async def test_the_last_of_a_party_does_not_leave_the_stash_to_anyone(table):
    await table.slash(table.gm, "settings party", party="@alice")
    await table.slash(table.gm, "loot", box="arms", to="@alice")
    await table.slash(table.alice, "stash put", item="Sword")
    await delete(table, table.alice)
    assert "for the party only" in await table.slash(table.dave, "stash take", item="Sword")
