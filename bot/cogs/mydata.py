"""/mydata, and noticing which servers the bot has left."""

import asyncio

import discord
from discord import app_commands

from bot.cogs.base import Cog, Interaction, pressed
from bot.cogs.talk import InteractionTalk
from bot.services import mydata, retention
from bot.services.scene import Core
from bot.views import mydata as views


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
    async def confirm(self, talk: InteractionTalk, proposal: int) -> None:
        await mydata.delete(talk.call, proposal)
        await talk.update(views.deleted)


class Presence:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client, self._core = client, core

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await retention.note_presence(self._core, guild.id, present=False)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await retention.note_presence(self._core, guild.id, present=True)

    async def on_ready(self) -> None:
        """A server that is unavailable in an outage is still in the cache, so it does not count as left."""
        await retention.catch_up(self._core, lambda guild: self._client.get_guild(guild) is not None)
