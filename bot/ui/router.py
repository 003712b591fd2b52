"""Taking a press to the handler that its control's id names."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import get_args

import discord
from discord.ext import commands

from bot.runtime.unit_of_work import Services
from bot.storage.handles import Handle
from bot.ui.cog import Cog, Interaction
from bot.ui.errors import report
from bot.ui.reply import InteractionReply


class Router(commands.Cog):
    """Buttons, menus and forms carry all that they need in their ids, so they work days later and after a restart."""

    def __init__(self, services: Services, cogs: Sequence[Cog]) -> None:
        self.services = services
        self.handlers: dict[str, Callable[..., Awaitable[None]]] = {
            method.route: method
            for cog in cogs
            for _, method in inspect.getmembers(cog, lambda each: hasattr(each, "route"))
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in {discord.InteractionType.component, discord.InteractionType.modal_submit}:
            return
        custom_id = str(dict(interaction.data or {})["custom_id"])
        names = [name for name in self.handlers if f"{custom_id}:".startswith(f"{name}:")]
        if not names:  # it belongs to other code that shares this bot
            return
        name = max(names, key=len)
        try:
            arguments = _arguments(self.handlers[name], custom_id[len(name) + 1 :])
        except ValueError:  # so does one that only starts as ours do
            return
        reply = InteractionReply(self.services, interaction, private=True)
        for annotation, value in arguments:
            if isinstance(value, Handle):
                reply.act_on(get_args(annotation)[1], value)
        try:
            await self.handlers[name](reply, *(value for _, value in arguments))
        except Exception as error:  # noqa: BLE001 - this is the handler of last resort
            await report(reply, error)


def _arguments(handler: Callable[..., Awaitable[None]], text: str) -> list[tuple[object, object]]:
    """The type and the value of each of a handler's arguments. Raises ValueError if the text does not fit them."""
    _, *parameters = inspect.signature(handler).parameters.values()
    parts = text.split(":", len(parameters) - 1) if parameters or text else []
    return [(each.annotation, _argument(each.annotation, part)) for each, part in zip(parameters, parts, strict=True)]


def _argument(annotation: object, text: str) -> object:
    if annotation is str:
        return text
    if Handle in get_args(annotation):
        return Handle.parse(text)
    return int(text) if text or annotation is int else None
