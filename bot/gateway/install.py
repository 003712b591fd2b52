"""The command tree. A group's commands may come from several cogs, so that each file keeps to one job."""

from collections.abc import Sequence
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.features.admin.campaign_cog import CampaignCog
from bot.features.admin.help_cog import HelpCog
from bot.features.admin.settings_cog import SettingsCog
from bot.features.bags.bag_cog import BagCog
from bot.features.bags.stash_cog import StashCog
from bot.features.characters.character_cog import CharacterCog
from bot.features.crates.crate_cog import BrowsingCog, CrateCog, CrateMakerCog
from bot.features.gm.gm_cog import GmCog
from bot.features.history.history_cog import HistoryCog
from bot.features.nights.game_cog import NightCog
from bot.features.odds.odds_cog import OddsCog
from bot.features.odds.roll_cog import DiceCog
from bot.features.packs.catalog_cog import CatalogCog
from bot.features.piles.draft_controls import DraftCog
from bot.features.piles.loot_cog import LootCog
from bot.features.piles.pile_cog import PileCog
from bot.features.piles.vote_controls import VoteCog
from bot.features.privacy.mydata_cog import MyDataCog
from bot.features.world.shop_cog import ShopCog
from bot.features.world.world_cog import WorldCog
from bot.gateway.presence import Presence
from bot.gateway.sync import Descriptions
from bot.phrases import Phrase
from bot.runtime.unit_of_work import Services
from bot.ui.cog import Cog
from bot.ui.confirm import ProposalCog
from bot.ui.router import Router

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


async def install(bot: commands.Bot, services: Services) -> None:
    cogs = [cog(services) for cog in COGS]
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
    await bot.add_cog(Router(services, cogs), override=True)
    await bot.tree.set_translator(Descriptions())
    await bot.add_cog(Presence(bot, services), override=True)
