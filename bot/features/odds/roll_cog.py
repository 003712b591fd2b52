"""/roll."""

from bot.dice import SeededSource
from bot.dice.typed import read_rolls
from bot.features.odds.views import dice as views
from bot.ui.cog import Cog, command, describe
from bot.ui.reply import InteractionReply


class RollCog(Cog):
    @command("Roll dice and show their faces")
    @describe(dice="Such as 2d6+3, 4d6k3 or 1d20+5 adv, with a label after it if you like")
    async def roll(self, reply: InteractionReply, dice: str) -> None:
        typed = read_rolls(dice)
        source = SeededSource(self.services.seeds())
        await reply.public(views.rolled, [(each.dice.roll(source), each.label) for each in typed])
