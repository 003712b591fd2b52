"""Messages that are large, or hold an icon that Discord does not know, and forms that are slow."""

import asyncio
import io
import json
import random
import re
from pathlib import Path

import pytest
from PIL import Image
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.ui import reply

THINKING, UPDATING = 5, 6
CATALOG = """
items: {gem: {name: Gem, image: gem.png}}
crates:
  plain: {rewards: [{item: gem}]}
  cards: {minigame: {cards: {count: 2}}, rewards: [{item: gem}]}
"""
ICONS = """
items: {axe: {name: Axe, icon: 🪓}, rope: {name: Rope, icon: 🪢}}
tables: {both: {mode: each, entries: [{item: axe}, {item: rope, amount: 3}]}}
crates: {tin: {icon: 🪓, rewards: [{item: rope}]}}
"""


def write_noise(path, seed=0):
    """A PNG of 1.7 MB."""
    Image.frombytes("RGB", (750, 750), random.Random(seed).randbytes(750 * 750 * 3)).save(path)


def last_callback(table):
    return [each.json for each in table.env.http_requests if each.path.endswith("/callback")][-1]


async def test_a_large_image_is_shrunk_and_read_once_until_it_changes(seat, tmp_path, monkeypatch):
    write_noise(tmp_path / "gem.png")
    table = await seat(CATALOG)
    await table.give(table.alice, "plain", 3)
    read_bytes, reads = Path.read_bytes, []
    monkeypatch.setattr(Path, "read_bytes", lambda path: reads.append(path.name) or read_bytes(path))

    async def thumbnail():
        won = await table.slash(table.alice, "crate open", crate="plain")
        return await won.message.attachments[0].read()

    first = await thumbnail()
    assert len(first) < 100_000
    assert Image.open(io.BytesIO(first)).size == (320, 320)
    assert await thumbnail() == first
    assert reads.count("gem.png") == 1
    write_noise(tmp_path / "gem.png", seed=1)
    assert await thumbnail() != first


@pytest.mark.parametrize(("crate", "deferral"), [("plain", THINKING), ("cards", UPDATING)])
async def test_a_large_upload_follows_a_deferral(seat, tmp_path, crate, deferral):
    write_noise(tmp_path / "gem.png")
    table = await seat(CATALOG)
    await table.give(table.alice, crate)
    won = await table.slash(table.alice, "crate open")
    if crate == "cards":
        assert not won.result.deferred
        await table.alice.click(won.message, label="1")
    assert last_callback(table)["type"] == deferral
    assert "Gem" in table.last()
    assert len(table.last().message.attachments) == 2
    assert len(table.channel.history(viewer=table.bob)) == 2


async def test_a_large_private_file_stays_private(seat, monkeypatch):
    table = await seat("crates: {plain: {rewards: [{coins: 3 sp}]}}")
    monkeypatch.setattr(reply, "LARGE_UPLOAD", 10, raising=False)
    exported = await table.slash(table.alice, "mydata export")
    assert last_callback(table)["type"] == THINKING
    assert (exported.private, len(exported.message.attachments)) == (True, 1)


async def test_a_slow_form_that_a_command_opened_is_deferred_with_a_private_placeholder(seat, monkeypatch):
    table = await seat(ICONS)
    form = await table.gm.slash(table.channel, "crate create", name="Iron", table="both")
    refresh = table.services.catalogs.refresh

    async def slowly(*arguments, **options):
        await asyncio.sleep(0.05)
        return await refresh(*arguments, **options)

    monkeypatch.setattr(reply, "DEFER_AFTER", 0.001)
    monkeypatch.setattr(table.services.catalogs, "refresh", slowly)
    drafted = await table.submit(table.gm, form, cards="2x1")
    assert last_callback(table) == {"type": THINKING, "data": {"flags": 64}}
    assert (drafted.private, drafted.result.followups) == (True, [])
    assert "Confirm" in drafted.labels


@pytest.fixture
async def without_axe(seat, monkeypatch):
    """A table whose Discord does not know the axe, and so refuses any control that has it."""
    dispatch = router.dispatch

    def strict(backend, method, path, **options):
        controls = json.dumps(options.get("json"), ensure_ascii=False)
        if re.search(r'"emoji": \{[^}]*🪓', controls):
            raise BackendError(400, 50035, "Invalid Form Body\nIn components.0.components.0.emoji.name: Invalid emoji")
        return dispatch(backend, method, path, **options)

    monkeypatch.setattr(router, "dispatch", strict)
    return await seat(ICONS)


async def test_a_pile_with_an_unknown_icon_is_posted_pressed_and_redrawn_with_its_picture(without_axe):
    table = without_axe
    pile = await table.slash(table.gm, "loot", box="both")
    assert [each.get("emoji") for each in pile.menus[0]["options"]] == [None, None]
    assert len(pile.message.attachments) == 1
    form = await table.alice.click(pile.message, label="Take part…")
    assert "2 × Rope" in await table.submit(table.alice, form, line=["2"], amount="1", place=["bag"])
    await table.slash(table.gm, "pile assign", pile="1", line="2", to=table.bob.mention)
    assert "bob" in table.now_showing(pile)


async def test_a_menu_with_an_unknown_icon_is_shown(without_axe):
    await without_axe.give(without_axe.alice, "tin")
    menu = await without_axe.slash(without_axe.alice, "crate menu")
    assert "tin" in menu
    assert menu.controls
