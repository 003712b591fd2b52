import io

import discord
import pytest
from PIL import Image

from bot import pictures
from bot.pictures.canvas import fitted

CATALOG = """
rarities: {rare: {name: Rare, weight: 1, color: "#3b82f6"}}
items: {blade: {name: Blade, type: weapon, rarity: rare}}
crates: {plain: {name: Plain, minigame: {cards: {columns: 2, rows: 1}}, rewards: [{item: blade}]}}
"""


async def picture(shown):
    [file] = shown.message.attachments
    assert shown.embeds[0].image.url
    return file.description, Image.open(io.BytesIO(await file.read()))


async def flipped(table):
    await table.give(table.alice, "plain", 1)
    board = await table.slash(table.alice, "crate open")
    alts = [file.description for file in board.message.attachments]
    return alts, await table.click(table.alice, board, "1")


async def test_a_chest_gives_way_to_a_card_that_turns_once_and_ends_in_its_raritys_colour(seat):
    table = await seat(CATALOG)
    alts, won = await flipped(table)
    assert alts == ["A locked chest: Plain"]
    alt, card = await picture(won)
    assert (alt, card.n_frames, "loop" in card.info) == ("A card turns over: Blade · Rare", 6, False)
    card.seek(5)
    assert card.convert("RGB").getpixel((97, 130)) == pytest.approx(won.embeds[0].color.to_rgb(), abs=16)


async def test_a_box_has_a_sheet_and_odds_have_a_chart(seat):
    table = await seat()
    pile = await table.slash(table.gm, "loot", box="starter")
    alt, sheet = await picture(pile)
    assert sheet.size == (560, 6 * 62 + 20)
    assert all(name in pile for name in alt.removeprefix("What was rolled: ").split(", "))
    alt, _ = await picture(await table.slash(table.alice, "odds", name="bronze"))
    assert alt.startswith("A chart of the likeliest results: ")


@pytest.mark.parametrize("why", ["turned off", "files forbidden", "drawing fails"])
async def test_the_reward_needs_no_picture(seat, monkeypatch, why):
    table = await seat(CATALOG, surprises=why == "drawing fails")
    if why == "turned off":
        assert "Pictures\nNot shown" in await table.slash(table.gm, "settings pictures", on=False)
    elif why == "files forbidden":
        monkeypatch.setattr(discord.Interaction, "app_permissions", discord.Permissions.none())
    else:
        monkeypatch.setattr(pictures, "draw", lambda _: 1 / 0)
    alts, won = await flipped(table)
    assert (alts, won.message.attachments, won.embeds[0].image.url) == ([], [], None)
    assert "Blade" in won
    assert (await table.held(table.alice))["items"] == {"blade": 1}


@pytest.mark.parametrize(("size", "used"), [((40, 40), True), ((4097, 4097), False), (None, False)])
def test_a_card_uses_the_items_image_unless_it_is_huge_or_damaged(size, used):
    file = io.BytesIO(b"not an image")
    if size:
        Image.new("1", size, 1).save(file, "PNG")
    card = Image.open(io.BytesIO(pictures.draw(pictures.Card("Blade", "", 0x0000FF, "armor", file.getvalue()))[1]))
    card.seek(5)
    assert (min(card.convert("RGB").getpixel((205, 100))) > 230) == used


def test_a_name_that_the_font_cannot_draw_is_left_to_the_message():
    assert fitted("Épée d'Œdipe", 20, 300) == "Épée d'Œdipe"
    assert fitted("Sword 剣", 20, 300) == fitted("سيف", 20, 300) == ""
    assert fitted("long " * 500, 20, 100).endswith("…")
