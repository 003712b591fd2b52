"""What all cogs share."""

from collections.abc import Awaitable, Callable
from typing import Any, ClassVar, TypeVar

import discord
from discord.ext import commands

from bot.runtime.unit_of_work import Services
from bot.ui.reply import InteractionReply

Interaction = discord.Interaction[Any]
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Cog(commands.Cog):
    """Commands and press handlers. With a `group`, its commands go under that one."""

    group: ClassVar[str | None] = None

    def __init_subclass__(cls, group: str | None = None) -> None:
        cls.group = group

    def __init__(self, services: Services) -> None:
        self.services = services

    def reply(self, interaction: Interaction, *, private: bool = False, form: bool = False) -> InteractionReply:
        """`private` is how the answer will most likely go; `form`, that it will be one."""
        return InteractionReply(self.services, interaction, private=private, form=form)


def pressed(name: str) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the handler of controls whose id starts with `name:`. The rest are its arguments."""

    def mark(handler: Handler) -> Handler:
        handler.route = name  # type: ignore[attr-defined]
        return handler

    return mark
