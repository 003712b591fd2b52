"""Taking a press to the handler that its control's id names."""

import inspect
from collections.abc import Awaitable, Callable, Sequence

import discord
from discord.ext import commands

from bot.cogs.base import Cog, Interaction
from bot.cogs.errors import report
from bot.cogs.talk import InteractionTalk
from bot.errors import Refusal
from bot.services.scene import Core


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
