"""Which of a server's roles are safe to hand out as rewards."""

import re
from collections.abc import Iterable

import discord

from bot.catalog.values import fold
from bot.treasure.writing import quoted

MODERATION = discord.Permissions(
    administrator=True, manage_guild=True, manage_roles=True, manage_channels=True, manage_messages=True,
    manage_threads=True, manage_webhooks=True, manage_nicknames=True, manage_expressions=True, manage_events=True,
    kick_members=True, ban_members=True, moderate_members=True, mute_members=True, deafen_members=True,
    move_members=True, view_audit_log=True,
)  # fmt: skip


def is_safe_reward(role: discord.Role) -> bool:
    """A role is unsafe if it can moderate the server or any one channel, or if Discord itself hands it out."""
    rights = role.permissions.value
    for channel in role.guild.channels:
        rights |= channel.overwrites_for(role).pair()[0].value
    return not (rights & MODERATION.value or role.managed or role.is_default())


def role_named(name: str, roles: Iterable[discord.Role]) -> discord.Role | None:
    """The role that a catalog means by its name, its id or a mention."""
    wanted = fold(name.strip("<@&>"))
    return next((role for role in roles if wanted in {str(role.id), fold(role.name)}), None)


def with_role_names(words: str, guild: discord.Guild) -> str:
    """Put names in place of a parcel's mentions of roles, so that its receipt can name them."""

    def named(mention: re.Match[str]) -> str:
        role = guild.get_role(int(mention[1]))
        return f"role: {quoted(role.name)}" if role and role_named(role.name, guild.roles) == role else mention[0]

    return re.sub(r"<@&([0-9]{1,20})>", named, words)
