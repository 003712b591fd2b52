"""The base classes of the cogs, and the decorators that mark a method as a command or as a control's handler."""

import inspect
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.runtime.unit_of_work import Services
from bot.ui.reply import InteractionReply
from bot.ui.routes import Arguments, Route

Interaction = discord.Interaction[Any]
Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[Any]]]]
Command = app_commands.Command[Any, ..., None]
AnyHandler = Callable[..., Coroutine[Any, Any, None]]
CogT = TypeVar("CogT", bound="Cog")
Handler = Callable[[CogT, InteractionReply, *Arguments], Coroutine[Any, Any, None]]


class Cog(commands.Cog):
    """A cog with one command that has no subcommands, or with only the handlers of controls."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.__cog_name__ = f"lootwright.{type(self).__name__}"  # Other code on this bot may have a `HelpCog` too.

    def message_commands(self) -> list[app_commands.ContextMenu]:
        """Make a command of each method that is marked with `message_command`. discord.py keeps none in a cog."""
        marked = inspect.getmembers(self, lambda each: inspect.ismethod(each) and hasattr(each, "menu_name"))
        return [self._in_menu(method) for _, method in marked]

    def _in_menu(self, method: Any) -> app_commands.ContextMenu:
        async def callback(interaction: Interaction, message: discord.Message) -> None:
            await method(InteractionReply(self.services, interaction, private=True), message)

        return app_commands.ContextMenu(name=method.menu_name, callback=callback, extras={"purpose": method.purpose})


class GroupCog(Cog, commands.GroupCog):
    """A cog whose commands are the subcommands of the `name` that its class statement gives."""


def command(description: str, *, name: str = "", private: bool = False) -> Callable[[AnyHandler], Command]:
    """Work like `app_commands.command`, but give the method a reply in place of the interaction.

    `private` says whether the answer is expected to be private, which Discord must be told if the work is slow.
    """

    def decorate(handler: AnyHandler) -> Command:
        @wraps(handler)
        async def callback(cog: Cog, interaction: Interaction, /, **options: object) -> None:
            await handler(cog, InteractionReply(cog.services, interaction, private=private), **options)

        return app_commands.command(name=name or handler.__name__, description=description)(callback)

    return decorate


def message_command(name: str, purpose: str) -> Callable[[AnyHandler], AnyHandler]:
    """Put a method in the Apps menu of messages. It takes a reply, which is private, and the message.

    Discord shows only the `name`, in the member's language. The `purpose` is for the manual.
    """

    def mark(handler: AnyHandler) -> AnyHandler:
        vars(handler).update(menu_name=name, purpose=purpose)
        return handler

    return mark


def describe(**options: str | tuple[str, Autocomplete]) -> Callable[[AnyHandler], AnyHandler]:
    """Give each option of a command its description, or a pair of its description and its autocomplete callback."""
    texts = {name: each if isinstance(each, str) else each[0] for name, each in options.items()}
    callbacks = {name: each[1] for name, each in options.items() if not isinstance(each, str)}
    return lambda handler: app_commands.describe(**texts)(app_commands.autocomplete(**callbacks)(handler))


def pressed(route: Route[Any, *Arguments]) -> Callable[[Handler[CogT, *Arguments]], Handler[CogT, *Arguments]]:
    """Mark a cog's method as the handler of a route. It takes a reply, and then the route's arguments."""

    def mark(handler: Handler[CogT, *Arguments]) -> Handler[CogT, *Arguments]:
        handler.route = route  # type: ignore[attr-defined]
        return handler

    return mark
