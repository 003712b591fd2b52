import re

import discord

from bot.features.admin.views.help import EXAMPLES
from tests.support import manual


async def test_help_shows_each_person_what_they_may_do(seat):
    table = await seat()
    player, admin = await table.slash(table.dave, "help"), await table.slash(table.gm, "help")
    assert player.private
    assert "/crate open" in player
    assert "Running the game" not in player
    assert all(str(typed) in admin for _, examples in EXAMPLES for _, typed, _ in examples)
    await table.slash(table.gm, "settings gm", role=table.party)
    master = await table.slash(table.alice, "help")
    assert "/loot starter" in master
    assert "/settings" not in master


async def test_every_example_is_a_real_command(seat):
    table = await seat()
    names = [each.qualified_name for each in table.env.bot.tree.walk_commands() if hasattr(each, "parameters")]
    for _, examples in EXAMPLES:
        for _, typed, _ in examples:
            is_in_menu = table.env.bot.tree.get_command(str(typed), type=discord.AppCommandType.message)
            assert is_in_menu or any(re.match(rf"/{name}\b", typed) for name in names), typed


async def test_joining_a_server_says_how_to_start_once_where_the_bot_may_write(seat):
    table = await seat()
    other = table.guild.create_text_channel("other")
    bot = table.env.bot
    guild = bot.get_guild(table.guild.id)
    bot.dispatch("guild_join", guild)
    await table.env.settle()
    assert "/loot starter" in table.last()
    assert (len(table.channel.history()), len(other.history())) == (1, 0)
    await guild.get_channel(table.channel.id).set_permissions(
        guild.me, overwrite=discord.PermissionOverwrite(send_messages=False)
    )
    await table.env.settle()
    bot.dispatch("guild_join", guild)
    await table.env.settle()
    assert (len(table.channel.history()), len(other.history())) == (1, 1)


def test_the_manual_lists_every_command():
    assert manual.PAGE.read_text(encoding="utf-8") == manual.page(), "Run: python -m tests.support.manual"


async def test_help_does_not_suggest_a_box_that_the_host_left_out(seat):
    table = await seat("tables: {a: {texts: [x, y]}}")
    assert "/loot Roll your first loot" in await table.slash(table.gm, "help")


async def test_the_box_that_help_suggests_is_offered_first(seat):
    table = await seat()
    assert next(iter(await table.suggest(table.gm, "loot", "box"))) == "starter"
