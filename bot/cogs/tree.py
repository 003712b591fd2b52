"""The command tree. A group's commands may come from several cogs, so that each file keeps to one job."""

from collections.abc import Sequence
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.cogs.bags import BagCog
from bot.cogs.base import Cog
from bot.cogs.browsing import BrowsingCog
from bot.cogs.campaigns import CampaignCog
from bot.cogs.catalog import CatalogCog
from bot.cogs.characters import CharacterCog
from bot.cogs.crate_maker import CrateMakerCog
from bot.cogs.crates import CrateCog
from bot.cogs.dice import DiceCog
from bot.cogs.drafts import DraftCog
from bot.cogs.gm import GmCog
from bot.cogs.help import HelpCog
from bot.cogs.history import HistoryCog
from bot.cogs.loot import LootCog
from bot.cogs.mydata import MyDataCog
from bot.cogs.nights import NightCog
from bot.cogs.odds import OddsCog
from bot.cogs.piles import PileCog
from bot.cogs.presence import Presence
from bot.cogs.proposals import ProposalCog
from bot.cogs.router import Router
from bot.cogs.settings import SettingsCog
from bot.cogs.shops import ShopCog
from bot.cogs.stash import StashCog
from bot.cogs.translator import Descriptions
from bot.cogs.votes import VoteCog
from bot.cogs.world import WorldCog
from bot.phrases import Phrase
from bot.services.scene import Core

COGS: Sequence[type[Cog]] = (
    LootCog,
    OddsCog,
    DiceCog,
    CrateCog,
    BrowsingCog,
    CrateMakerCog,
    ProposalCog,
    BagCog,
    CharacterCog,
    StashCog,
    GmCog,
    HistoryCog,
    CampaignCog,
    NightCog,
    PileCog,
    VoteCog,
    DraftCog,
    CatalogCog,
    WorldCog,
    ShopCog,
    SettingsCog,
    MyDataCog,
    HelpCog,
)
GROUPS = {
    "crate": Phrase("Crates and their keys"),
    "bag": Phrase("Your character's things"),
    "character": Phrase("Your characters"),
    "stash": Phrase("The party's things"),
    "gm": Phrase("Direct changes by a game master"),
    "campaign": Phrase("Separate games on one server"),
    "game": Phrase("A game night in this channel"),
    "pile": Phrase("Loot that is still on the table"),
    "catalog": Phrase("This campaign's tables and packs"),
    "world": Phrase("The campaign's places and their treasure"),
    "shop": Phrase("Buying and selling"),
    "settings": Phrase("This campaign's roles, party and log"),
    "mydata": Phrase("What is stored about you"),
}


def _add_for_servers(bot: commands.Bot, command: app_commands.Command[Any, ..., Any] | app_commands.Group) -> None:
    """Left undeclared, these follow the application's settings, which may offer a command to users and in DMs."""
    command.guild_only = True
    command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
    command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
    bot.tree.add_command(command, override=True)


async def install(bot: commands.Bot, core: Core) -> None:
    cogs = [cog(core) for cog in COGS]
    groups: dict[str, app_commands.Group] = {}
    for cog in cogs:
        for command in cog.get_app_commands():
            if cog.group is None:
                _add_for_servers(bot, command)
                continue
            if cog.group not in groups:
                groups[cog.group] = app_commands.Group(name=cog.group, description=str(GROUPS[cog.group]))
                _add_for_servers(bot, groups[cog.group])
            groups[cog.group].add_command(command, override=True)
    await bot.add_cog(Router(core, cogs), override=True)
    await bot.tree.set_translator(Descriptions())
    await bot.add_cog(Presence(bot, core), override=True)
