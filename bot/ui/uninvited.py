"""A server that installed the commands without the bot. All that is known of it comes with each interaction."""

from typing import Any

import discord

from bot.errors import Refusal
from bot.text.markup import Markup
from bot.ui.reach import invite_link


def is_uninvited(guild: discord.Guild) -> bool:
    """A server that is unavailable in an outage is still in the cache, so it does not count."""
    return guild._state._get_guild(guild.id) is None


def link_for(guild: discord.Guild) -> Markup:
    return invite_link(guild._state.application_id, guild.id)


def must_invite(guild: discord.Guild) -> Refusal:
    return Refusal(
        "not_invited",
        "Nothing changed: I cannot look up this server's members, roles or channels, because it has my commands "
        "but not me. An admin can invite me: {link}",
        link=link_for(guild),
    )


def fill_in(guild: discord.Guild, interaction: discord.Interaction[Any]) -> None:
    """Give the empty server that discord.py made for an interaction the language, members and roles that it names."""
    data: Any = interaction.data or {}
    resolved = data.get("resolved", {})
    guild.preferred_locale = interaction.guild_locale or guild.preferred_locale
    for role in resolved.get("roles", {}).values():
        guild._add_role(discord.Role(guild=guild, state=guild._state, data=role))
    for user_id, member in resolved.get("members", {}).items():
        whole = member | {"user": resolved["users"][user_id]}
        guild._add_member(discord.Member(guild=guild, state=guild._state, data=whole))
    if isinstance(interaction.user, discord.Member):
        guild._add_member(interaction.user)
