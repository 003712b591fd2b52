"""/help."""

from discord import app_commands

from bot.cogs.base import Cog, Interaction
from bot.services.help import abilities
from bot.views import help as views


class HelpCog(Cog):
    @app_commands.command(description="See what you can do, with examples")
    async def help(self, interaction: Interaction) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(views.overview, await abilities(talk.call))
