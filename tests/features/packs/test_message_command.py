"""Make a loot table."""

import discord
import pytest

from tests.support.table import seen


@pytest.fixture
async def table(seat):
    return await seat("{}")


async def make(table, message):
    return seen(await table.gm.context_menu(table.channel, "Make a loot table", message))


async def say(table, text="", **files):
    attached = [(name.replace("_", "."), data) for name, data in files.items()]
    return await make(table, await table.alice.send(table.channel, text, attachments=attached))


@pytest.mark.parametrize("as_file", [False, True])
async def test_a_nameless_table_does_not_displace_the_one_before(table, as_file):
    for text in ("1. Ash\n2. Bone", "```\n1. Cup\n2. Dart\n```"):
        shown = await (say(table, message_txt=text.strip("`").encode()) if as_file else say(table, text))
        assert shown.private
        assert "2 rows" in shown
        await table.click(table.gm, shown, "Confirm")
    keys = await table.suggest(table.gm, "table show", "name")
    texts = [(await table.slash(table.gm, "table show", name=key)).text for key in keys]
    assert sorted(("Ash" in text, "Cup" in text) for text in texts) == [(False, True), (True, False)]


async def test_attachments_come_before_text_and_pictures_are_passed_over(table):
    shown = await say(table, "1. Ash\n2. Bone", gems_csv=b"d2,Item\n1,Opal\n2,Jet", herbs_txt=b"1. Rue\n2. Sage")
    assert [text in shown for text in ("Opal", "herbs", "Sage", "Ash")] == [True, True, True, False]
    assert "Add gems?" in await say(table, gems_csv=b"d2,Item\n1,Opal\n2,Jet", map_png=b"\x89PNG")
    assert "Bone" in await say(table, "1. Ash\n2. Bone", map_png=b"\x89PNG")
    assert "no text and no file" in await say(table, map_png=b"\x89PNG")


@pytest.mark.parametrize(
    ("description", "fields"),
    [
        ("1-3. Lint\n4. 2d6 gp", []),
        (None, [("1-3", "Lint"), ("4", "2d6 gp")]),
        (None, [("75%", "Lint"), ("25%", "2d6 gp")]),
        (None, [("d4", "1-3\n4"), ("Item", "Lint\n2d6 gp")]),
    ],
    ids=["description", "fields as rows", "fields as chances", "fields as columns"],
)
async def test_a_table_that_a_bot_posted_in_an_embed(table, description, fields):
    embed = discord.Embed(title="Pockets", description=description)
    for name, value in fields:
        embed.add_field(name=name, value=value)
    with table.env.time_context():
        message = await table.env.bot.get_partial_messageable(table.channel.id).send(embed=embed)
    await table.click(table.gm, await make(table, message), "Confirm")
    rows = await table.slash(table.gm, "table show", name="Pockets")
    assert "Lint · 75%" in rows
    assert "2d6 gp · 25%" in rows


async def test_the_command_is_registered_again_if_discord_has_lost_its_french_name(table):
    def registered():
        return table.env.bot.http.get_global_commands(table.env.bot.application_id)

    left_out = {"id", "application_id", "version", "name_localizations"}
    stored = [{name: each[name] for name in each.keys() - left_out} for each in await registered()]
    await table.env.bot.http.bulk_upsert_global_commands(table.env.bot.application_id, stored)
    await table.restart()
    [ours] = [each for each in await registered() if each["type"] == discord.AppCommandType.message.value]
    assert (list(ours["name_localizations"]), ours["contexts"]) == (["fr"], [0])
