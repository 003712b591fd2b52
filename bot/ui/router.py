"""Taking a press to the handler that its control's id names."""

import inspect
from collections.abc import Sequence
from typing import Any, get_args

import discord
from discord.ext import commands

from bot.runtime.unit_of_work import Services
from bot.storage.handles import Handle
from bot.ui.cog import AnyHandler, Cog, Interaction
from bot.ui.errors import report
from bot.ui.reply import InteractionReply
from bot.ui.routes import Route


def is_unclaimed_press(interaction: Interaction) -> bool:
    """Say whether this is a press, a choice or a submitted form for which no view or modal is registered.

    Ours are never registered, so one that is belongs to other code on this bot. discord.py has no public way to ask.
    """
    store = interaction._state._view_store
    data: Any = interaction.data
    if interaction.type is discord.InteractionType.modal_submit:
        return data["custom_id"] not in store._modals
    if interaction.type is not discord.InteractionType.component:
        return False
    key = (data["component_type"], data["custom_id"])
    message_id = interaction.message.id if interaction.message else None
    in_view = any(key in store._views.get(each, {}) for each in (message_id, None))
    return not in_view and not any(pattern.fullmatch(data["custom_id"]) for pattern in store._dynamic_items)


class Router(Cog):
    """Buttons, menus and forms carry all that they need in their ids, so they work days later and after a restart."""

    def __init__(self, services: Services, cogs: Sequence[Cog]) -> None:
        """Collect the cogs' handlers. Raises ValueError if two of them have routes of the same name."""
        super().__init__(services)
        self.handlers: dict[str, tuple[Route[Any, *tuple[Any, ...]], AnyHandler]] = {}
        for cog in cogs:
            for _, method in inspect.getmembers(cog, lambda each: inspect.ismethod(each) and hasattr(each, "route")):
                if method.route.name in self.handlers:
                    raise ValueError(f"The route {method.route.name!r} has a second handler, {method.__qualname__}.")
                self.handlers[method.route.name] = (method.route, method)

    @commands.Cog.listener()
    async def on_unclaimed_press(self, interaction: Interaction) -> None:
        """Run the handler of the route with the longest name that starts the id, or leave the press to other code."""
        data: Any = interaction.data
        names = [name for name in self.handlers if f"{data['custom_id']}:".startswith(f"{name}:")]
        if not names:
            return
        route, handler = self.handlers[max(names, key=len)]
        if data.get("component_type") != (route.component.value if route.component else None):
            return
        try:
            arguments = route.parse(data["custom_id"])
        except ValueError:
            return
        reply = InteractionReply(self.services, interaction, private=True)
        for kind, value in zip(route.types, arguments, strict=True):
            if isinstance(value, Handle):
                reply.act_on(get_args(kind)[1], value)
        try:
            await handler(reply, *arguments)
        except Exception as error:  # noqa: BLE001 - this is the handler of last resort
            await report(reply, error)
