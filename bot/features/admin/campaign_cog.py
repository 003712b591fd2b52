"""/campaign."""

from typing import Any

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.features.admin import campaigns
from bot.features.admin.views import campaigns as views
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import require
from bot.ui.autocomplete import suggesting
from bot.ui.cog import GroupCog, command, describe, pressed
from bot.ui.reply import InteractionReply

Name = app_commands.Range[str, 1, campaigns.LONGEST_NAME]


def _place(channel: Any, *, category: bool) -> int:
    """Return the id of the channel, or of its category. A thread stands for its parent, whose campaign it shares."""
    in_thread = isinstance(channel, discord.Thread)
    if not category:
        return int(channel.parent_id if in_thread else channel.id)
    if found := getattr(channel.parent if in_thread else channel, "category_id", None):
        return int(found)
    raise Refusal("no_category", "This channel is in no category. Run /campaign here without that option.")


class CampaignCog(GroupCog, name="campaign", description="Separate games on one server"):
    @command("Start another campaign on this server", private=True)
    @describe(name="What to call it")
    async def new(self, reply: InteractionReply, name: Name) -> None:
        await reply.private(views.created, await campaigns.create(reply.request, name))

    @command("Rename the campaign that is played in this channel", private=True)
    @describe(name="Its new name")
    async def rename(self, reply: InteractionReply, name: Name) -> None:
        await reply.private(views.renamed, *await campaigns.rename(reply.request, name))

    @command("Give this channel to a campaign", private=True)
    @describe(
        name=("The campaign", suggesting(campaigns.suggest)), category="Give this channel's whole category instead"
    )
    async def here(self, reply: InteractionReply, name: Name, category: bool = False) -> None:
        await require(reply.request, Guard.ADMIN)
        place = _place(reply.interaction.channel, category=category)
        await reply.private(views.assigned, await campaigns.assign(reply.request, name, place), reply.names)

    @command("See this server's campaigns and their channels", name="list", private=True)
    async def list_(self, reply: InteractionReply) -> None:
        await reply.private(views.listing, await campaigns.listed(reply.request), reply.names)

    @pressed(views.PAGE)
    async def turn_list(self, reply: InteractionReply, page: int) -> None:
        await reply.update(views.listing, await campaigns.listed(reply.request), reply.names, page)
