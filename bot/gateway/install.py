"""Adding the cogs to the bot. Each top-level command has one, in `features/FEATURE/COMMAND_cog.py`."""

import importlib
import inspect
import pkgutil

from discord import app_commands
from discord.ext import commands

from bot import features
from bot.gateway.presence import Presence
from bot.gateway.sync import Descriptions
from bot.runtime.unit_of_work import Services
from bot.ui.cog import Cog, Command
from bot.ui.confirm import ProposalCog
from bot.ui.router import Router


def cog_classes() -> list[type[Cog]]:
    """Return every cog that a feature defines in a file named `*_cog.py` or `*_controls.py`."""
    names = [each.name for each in pkgutil.walk_packages(features.__path__, f"{features.__name__}.")]
    modules = [importlib.import_module(name) for name in names if name.endswith(("_cog", "_controls"))]
    classes = [(module, each) for module in modules for _, each in inspect.getmembers(module, inspect.isclass)]
    return [each for module, each in classes if issubclass(each, Cog) and each.__module__ == module.__name__]


def _keep_to_servers(command: Command | app_commands.Group | app_commands.ContextMenu) -> None:
    """Left undeclared, these follow the application's settings, which may offer a command to users and in DMs."""
    command.guild_only = True
    command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
    command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)


async def install(bot: commands.Bot, services: Services) -> None:
    """Add every cog to the bot. Raises ValueError, before adding any, if a route has two handlers."""
    cogs = [*(cog(services) for cog in cog_classes()), ProposalCog(services)]
    for cog in (*cogs, Router(services, cogs), Presence(bot, services)):
        for command in [cog.app_command] if cog.app_command else cog.get_app_commands():
            _keep_to_servers(command)
        for in_menu in cog.message_commands():
            _keep_to_servers(in_menu)
            bot.tree.add_command(in_menu, override=True)
        await bot.add_cog(cog, override=True)
    await bot.tree.set_translator(Descriptions())
