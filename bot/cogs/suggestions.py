"""Autocomplete for the options that several commands share."""

import re
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

from discord import app_commands

from bot.catalog.catalog import Kind
from bot.cogs.base import Interaction
from bot.cogs.talk import InteractionTalk
from bot.errors import Refusal
from bot.services import bags, names
from bot.services.names import Suggestion
from bot.services.rules import Guard
from bot.services.scene import Call
from bot.text.markup import clip

Choices = list[app_commands.Choice[str]]
Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, Choices]]


def suggesting(
    source: Callable[[Call, str, app_commands.Namespace], Awaitable[Sequence[Suggestion]]],
) -> Autocomplete:
    """An autocomplete callback. Someone who would be refused the command is offered nothing."""

    async def autocomplete(interaction: Interaction, typed: str) -> Choices:
        talk = InteractionTalk(interaction.client.core, interaction)
        try:
            found = await source(talk.call, typed, interaction.namespace)
        except Refusal:
            return []
        say = talk.voice(private=True)
        labels = (" · ".join(filter(None, [clip(say.words(each.name), 70), say.bare(each.detail)])) for each in found)
        return [
            app_commands.Choice(name=clip(label, 100), value=each.value)
            for label, each in zip(labels, found, strict=True)
        ]

    autocomplete.__qualname__ = "autocomplete"  # discord.py tells functions from methods by this
    return autocomplete


def catalog_names(guard: Guard, *kinds: Kind) -> Autocomplete:
    return suggesting(lambda call, typed, _: names.targets(call, typed, kinds, guard))


difficulties = suggesting(lambda call, typed, _: names.difficulties(call, typed))


def characters_of(option: str | None = None) -> Autocomplete:
    """Suggest the characters of whoever another option names, or else the caller's own."""

    def named(options: app_commands.Namespace) -> int | None:
        value = getattr(options, option) if option else None
        digits = re.search(r"[0-9]{15,18}[0-9]?", str(getattr(value, "id", value)))
        return min(int(digits[0]), 2**63 - 1) if digits else None

    return suggesting(lambda call, typed, options: names.characters(call, typed, named(options)))


def own_things(sort: bags.Sort = "any", of: str = "character") -> Autocomplete:
    """Suggest from the bag of the caller's character that the option `of` names, or else the active one's."""
    return suggesting(lambda call, typed, options: bags.own_things(call, typed, getattr(options, of), sort))
