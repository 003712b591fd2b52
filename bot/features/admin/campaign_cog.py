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
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.reply import InteractionReply

Name = app_commands.Range[str, 1, campaigns.LONGEST_NAME]


def _place(channel: Any, *, category: bool) -> int:
    """A thread follows its parent, so it is the parent that is given."""
    in_thread = isinstance(channel, discord.Thread)
    if not category:
        return int(channel.parent_id if in_thread else channel.id)
    if found := getattr(channel.parent if in_thread else channel, "category_id", None):
        return int(found)
    raise Refusal("no_category", "This channel is in no category. Run /campaign here without that option.")


class CampaignCog(Cog, group="campaign"):
    @app_commands.command(description="Start another campaign on this server")
    @app_commands.describe(name="What to call it")
    async def new(self, interaction: Interaction, name: Name) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.created, await campaigns.create(reply.request, name))

    @app_commands.command(description="Give this channel to a campaign")
    @app_commands.describe(name="The campaign", category="Give this channel's whole category instead")
    @app_commands.autocomplete(name=suggesting(lambda request, typed, _: campaigns.suggest(request, typed)))
    async def here(self, interaction: Interaction, name: Name, category: bool = False) -> None:
        reply = self.reply(interaction, private=True)
        await require(reply.request, Guard.ADMIN)
        place = _place(interaction.channel, category=category)
        await reply.private(views.assigned, await campaigns.assign(reply.request, name, place), reply.names)

    @app_commands.command(name="list", description="See this server's campaigns and their channels")
    async def list_(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.listing, await campaigns.listed(reply.request), reply.names)

    @pressed("campaigns")
    async def turn_list(self, reply: InteractionReply, page: int) -> None:
        await reply.update(views.listing, await campaigns.listed(reply.request), reply.names, page)
