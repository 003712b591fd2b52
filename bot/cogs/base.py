"""What all cogs share, and the routing of presses to their handlers."""

import inspect
import re
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, ClassVar, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.catalog.catalog import Kind
from bot.cogs.errors import report
from bot.cogs.talk import InteractionTalk
from bot.errors import Refusal
from bot.services import names
from bot.services.names import Suggestion
from bot.services.rules import Guard
from bot.services.scene import Call, Core
from bot.views.screen import clip

Interaction = discord.Interaction[Any]
Choices = list[app_commands.Choice[str]]
Level = app_commands.Range[int, 0, 1000]
Wave = app_commands.Range[int, 1, 1000]
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Cog(commands.Cog):
    """Commands and press handlers. With a `group`, its commands go under that one."""

    group: ClassVar[str | None] = None

    def __init_subclass__(cls, group: str | None = None) -> None:
        cls.group = group

    def __init__(self, core: Core) -> None:
        self.core = core

    def talk(self, interaction: Interaction, *, private: bool = False, form: bool = False) -> InteractionTalk:
        """`private` is how the answer will most likely go; `form`, that it will be one."""
        return InteractionTalk(self.core, interaction, private=private, form=form)


def suggesting(
    source: Callable[[Call, str, app_commands.Namespace], Awaitable[Sequence[Suggestion]]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, Choices]]:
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


def catalog_names(guard: Guard, *kinds: Kind) -> Callable[[Interaction, str], Coroutine[Any, Any, Choices]]:
    return suggesting(lambda call, typed, _: names.targets(call, typed, kinds, guard))


difficulties = suggesting(lambda call, typed, _: names.difficulties(call, typed))


def characters_of(option: str | None = None) -> Callable[[Interaction, str], Coroutine[Any, Any, Choices]]:
    """Suggest the characters of whoever another option names, or else the caller's own."""

    def named(options: app_commands.Namespace) -> int | None:
        value = getattr(options, option) if option else None
        digits = re.search(r"[0-9]{15,18}[0-9]?", str(getattr(value, "id", value)))
        return min(int(digits[0]), 2**63 - 1) if digits else None

    return suggesting(lambda call, typed, options: names.characters(call, typed, named(options)))


def pressed(name: str) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the handler of controls whose id starts with `name:`. The rest are its arguments."""

    def mark(handler: Handler) -> Handler:
        handler.route = name  # type: ignore[attr-defined]
        return handler

    return mark


class Router(commands.Cog):
    """Buttons, menus and forms carry all that they need in their ids, so they work days later and after a restart."""

    def __init__(self, core: Core, cogs: Sequence[Cog]) -> None:
        self.core = core
        self.handlers: dict[str, Callable[..., Awaitable[None]]] = {
            method.route: method
            for cog in cogs
            for _, method in inspect.getmembers(cog, lambda each: hasattr(each, "route"))
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in {discord.InteractionType.component, discord.InteractionType.modal_submit}:
            return
        talk, data = InteractionTalk(self.core, interaction, private=True), dict(interaction.data or {})
        try:
            await self._handle(talk, str(data["custom_id"]))
        except Exception as error:  # noqa: BLE001 - this is the handler of last resort
            await report(talk, error)

    def _handle(self, talk: InteractionTalk, custom_id: str) -> Awaitable[None]:
        try:
            name = max((name for name in self.handlers if f"{custom_id}:".startswith(f"{name}:")), key=len)
            _, *parameters = inspect.signature(self.handlers[name]).parameters.values()
            parts = custom_id[len(name) + 1 :].split(":", len(parameters) - 1) if parameters else []
            arguments = [_argument(each.annotation, part) for each, part in zip(parameters, parts, strict=True)]
        except ValueError:
            raise Refusal("stale", "That control no longer works. Run its command again.") from None
        return self.handlers[name](talk, *arguments)


def _argument(annotation: object, text: str) -> object:
    if annotation is str:
        return text
    return int(text) if text or annotation is int else None
