"""/help, and the welcome on joining a server."""

import contextlib

import discord
from discord import app_commands

from bot.cogs.base import Cog, Interaction
from bot.services.help import allowed
from bot.views import help as views
from bot.views.sending import server_voice


class HelpCog(Cog):
    @app_commands.command(description="See what you can do, with examples")
    @app_commands.guild_only()
    async def help(self, interaction: Interaction) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(views.overview, await allowed(talk.call))


async def welcome(guild: discord.Guild) -> None:
    """In the system channel, or else the first one that the bot may write in."""
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        may = channel.permissions_for(guild.me)
        if may.send_messages and may.embed_links:
            with contextlib.suppress(discord.HTTPException):
                await channel.send(embeds=views.welcome(server_voice(guild)).embeds())
            return
