"""/help."""

from discord import app_commands

from bot.features.admin.help import abilities
from bot.features.admin.views import help as views
from bot.ui.cog import Cog, Interaction


class HelpCog(Cog):
    @app_commands.command(description="See what you can do, with examples")
    async def help(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.overview, await abilities(reply.request))
