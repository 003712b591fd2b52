"""Autocomplete for the options that several commands share."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.catalog.catalog import Kind
from bot.errors import Refusal
from bot.runtime import suggestions
from bot.runtime.permissions import Guard
from bot.runtime.suggestions import Suggestion
from bot.runtime.unit_of_work import Request
from bot.text.markup import clip
from bot.ui.cog import Interaction
from bot.ui.recipients import recipients
from bot.ui.reply import InteractionReply

_LOOKUP_SECONDS = 2  # Discord waits three seconds for suggestions.

Choices = list[app_commands.Choice[str]]
Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, Choices]]


def suggesting(
    source: Callable[[Request, str, app_commands.Namespace], Awaitable[Sequence[Suggestion]]],
) -> Autocomplete:
    """An autocomplete callback. Someone who would be refused the command is offered nothing."""

    async def autocomplete(interaction: Interaction, typed: str) -> Choices:
        reply = InteractionReply(interaction.client.services, interaction)
        try:
            found = await source(reply.request, typed, interaction.namespace)
        except Refusal:
            return []
        say = reply.voice(private=True)
        labels = (" · ".join(filter(None, [clip(say.words(each.name), 70), say.bare(each.detail)])) for each in found)
        return [
            app_commands.Choice(name=clip(label, 100), value=each.value)
            for label, each in zip(labels, found, strict=True)
        ]

    autocomplete.__qualname__ = "autocomplete"  # discord.py tells functions from methods by this
    return autocomplete


def catalog_names(guard: Guard, *kinds: Kind) -> Autocomplete:
    return suggesting(lambda request, typed, _: suggestions.targets(request, typed, kinds, guard))


difficulties = suggesting(lambda request, typed, _: suggestions.difficulties(request, typed))


async def _ids_named(guild: discord.Guild, text: str) -> set[int]:
    """Return the ids in an option such as `to`, or else those of the members that it names.

    This runs at each keystroke, so Discord is not asked about a mention, nor for the members of a role.
    """
    if ids := re.findall(r"[0-9]{15,19}", text):
        return {min(int(each), 2**63 - 1) for each in ids}
    if text.strip(" @").casefold() in {role.name.lstrip("@").casefold() for role in guild.roles}:
        return set()
    try:
        return {each.id for each in await asyncio.wait_for(recipients(guild, text), _LOOKUP_SECONDS)}
    except (Refusal, TimeoutError, discord.HTTPException):
        return set()


def characters_of(option: str | None = None) -> Autocomplete:
    """Suggest the characters of the one member that another option names or, if it is empty, the caller's own."""

    async def autocomplete(interaction: Interaction, typed: str) -> Choices:
        value = getattr(interaction.namespace, option) if option else None
        named = {interaction.user.id}
        if value and interaction.guild:
            named = await _ids_named(interaction.guild, str(getattr(value, "id", value)))
        if len(named) != 1:
            return []
        [user_id] = named
        return await suggesting(lambda request, text, _: suggestions.characters(request, text, user_id))(
            interaction, typed
        )

    autocomplete.__qualname__ = "autocomplete"  # discord.py tells functions from methods by this
    return autocomplete
