"""/mydata."""

import asyncio

from discord import app_commands

from bot.features.privacy import mydata, views
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import ProposalHandle
from bot.ui.reply import InteractionTalk


class MyDataCog(Cog, group="mydata"):
    @app_commands.command(description="Get a file of what is stored about you on this server")
    async def export(self, interaction: Interaction) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(views.export, await asyncio.to_thread(views.as_file, await mydata.export(talk.call)))

    @app_commands.command(description="Delete what is stored about you on this server")
    async def delete(self, interaction: Interaction) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(views.warning, await mydata.propose_deletion(talk.call))

    @pressed("forget")
    async def confirm(self, talk: InteractionTalk, proposal: ProposalHandle) -> None:
        await mydata.delete(talk.call, proposal)
        await talk.update(views.deleted)
