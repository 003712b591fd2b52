"""A game in progress under the first release, with the controls that it had posted, must open and play on.

`format1.sql` is its database, `format1.yaml` the host's pack, and `format1.json` its Discord ids and posted controls.
They stand for what hosts already have, so no later change is a reason to rewrite them.
"""

import hashlib
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.storage.backups import restore

FILES = Path(__file__).with_name("format1")
POSTED = json.loads(FILES.with_suffix(".json").read_text(encoding="utf-8"))


def hashed(user_id):
    return hashlib.sha256(f"e65ec45d64a89af0f92687e1e40817d9:{user_id}".encode()).hexdigest()


async def post_again(table, components):
    route = discord.http.Route("POST", "/channels/{channel_id}/messages", channel_id=table.channel.id)
    with table.env.time_context():
        await table.env.bot.http.request(route, json={"content": "An old message", "components": components})
    return table.last()


@pytest.fixture
async def game(seat, tmp_path):
    """The table, and its old messages by name. The stored Discord ids are swapped for this simulation's."""
    table = await seat(FILES.with_suffix(".yaml").read_text(encoding="utf-8"))
    await table.env.advance_time(3_600)
    messages = {name: await post_again(table, each["components"]) for name, each in POSTED["messages"].items()}
    ids = {str(old): getattr(table, name).id for name, old in POSTED["ids"].items()}
    ids |= {str(each["id"]): messages[name].id for name, each in POSTED["messages"].items()}
    dump = FILES.with_suffix(".sql").read_text(encoding="utf-8")
    dump = dump.replace(hashed(POSTED["ids"]["carol"]), hashed(table.carol.id))  # She had deleted her data.
    with closing(sqlite3.connect(tmp_path / "format1.sqlite3")) as connection:
        connection.executescript(re.sub(r"\b[0-9]{19}\b", lambda found: str(ids.get(found[0], found[0])), dump))
        connection.executescript("DELETE FROM request")
    with restore.opened(tmp_path / "format1.sqlite3") as source:
        await restore.restore(table.services.database, source, force=True)
    await table.restart()
    return table, messages


async def test_old_piles_votes_and_drafts_play_on_in_their_own_campaign(game):
    table, posted = game
    assert "Hoard" in await table.click(table.bob, posted["pile"], "Take all")
    assert "Rags" in await table.click(table.dave, posted["tuesday pile"], "Take all")
    assert "alice wins it" in await table.click(table.bob, posted["vote"], "Pass")
    await table.click(table.gm, posted["draft"], "Reveal")
    await table.click(table.alice, table.last(), "Take all")
    alice, bob = [await table.held(each, "Main") for each in (table.alice, table.bob)]
    assert (alice["items"], alice["coins"]) == ({"cloak": 1, "arrow": 20, "crown": 1}, {"gp": 7})
    assert (bob["items"], bob["coins"]) == ({"sword": 2}, {"gp": 10})
    assert (await table.held(table.dave, "Tuesday"))["items"] == {"rag": 1}


async def test_an_old_board_is_refunded_and_an_old_confirmation_still_works(game):
    table, posted = game
    assert "The key was refunded" in table.now_showing(posted["board"])
    assert (await table.held(table.alice, "Main"))["keys"] == {"tin": 1}
    assert "Undid receipt" in await table.click(table.gm, posted["undo"], "Confirm")
    assert (await table.held(table.dave, "Main"))["coins"] == {}


async def test_an_old_button_never_names_a_pile_made_since(game):
    table, _ = game
    await table.slash(table.gm, "loot", box="hoard")
    await table.slash(table.gm, "loot", box="hoard")
    lost = await post_again(
        table, [{"type": 1, "components": [{"type": 2, "style": 1, "label": "Take all", "custom_id": "pile:all:3:0"}]}]
    )
    assert "no longer works" in await table.click(table.dave, lost, "Take all")


async def test_old_alterations_settings_and_privacy_hashes_keep_their_meaning(game):
    table, _ = game
    await table.slash(table.gm, "campaign here", name="Main")
    assert "Grey cloak → Cloak of Stars" in await table.slash(table.bob, "history", item="cloak")
    assert "Biter (Sword) → Sword" in await table.slash(table.bob, "history", item="sword")
    assert "Under way since" in await table.slash(table.bob, "game recap")
    assert "Sword" in await table.slash(table.bob, "shop browse")
    assert "Cloak of Stars · body · equipped" in await table.slash(table.alice, "bag show")
    assert "10,080 minutes" in await table.slash(table.gm, "settings show")
    assert re.search("Sage|Thyme", (await table.slash(table.gm, "loot", box="herbs")).text)
    await table.give(table.carol, "tin")
    await table.click(table.carol, await table.slash(table.carol, "crate open"), "1")
    carol = await table.held(table.carol, "Main")
    assert (carol["items"], carol["coins"]) == ({"arrow": 1}, {}), "the milestone was paid before the deletion"
