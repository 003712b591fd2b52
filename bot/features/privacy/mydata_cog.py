"""/mydata."""

import asyncio

from discord import app_commands

from bot.features.privacy import mydata, views
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import ProposalHandle
from bot.ui.reply import InteractionReply


class MyDataCog(Cog, group="mydata"):
    @app_commands.command(description="Get a file of what is stored about you on this server")
    async def export(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.export, await asyncio.to_thread(views.as_file, await mydata.export(reply.request)))

    @app_commands.command(description="Delete what is stored about you on this server")
    async def delete(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.warning, await mydata.propose_deletion(reply.request))

    @pressed("forget")
    async def confirm(self, reply: InteractionReply, proposal: ProposalHandle) -> None:
        await mydata.delete(reply.request, proposal)
        await reply.update(views.deleted)
