"""/roll."""

from discord import app_commands

from bot.dice import Dice, SeededSource
from bot.features.odds.views import dice as views
from bot.ui.cog import Cog, Interaction


class DiceCog(Cog):
    @app_commands.command(description="Roll dice and show their faces")
    @app_commands.describe(dice="Such as 2d6+3, 4d6kh3 or d%")
    async def roll(self, interaction: Interaction, dice: str) -> None:
        await self.reply(interaction).public(views.rolled, Dice.parse(dice).roll(SeededSource(self.services.seeds())))
