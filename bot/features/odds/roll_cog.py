"""/roll."""

from bot.dice import Dice, SeededSource
from bot.features.odds.views import dice as views
from bot.ui.cog import Cog, command, describe
from bot.ui.reply import InteractionReply


class RollCog(Cog):
    @command("Roll dice and show their faces")
    @describe(dice="Such as 2d6+3, 4d6kh3 or d%")
    async def roll(self, reply: InteractionReply, dice: str) -> None:
        await reply.public(views.rolled, Dice.parse(dice).roll(SeededSource(self.services.seeds())))
