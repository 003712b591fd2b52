"""/help."""

from bot.features.admin.help import abilities
from bot.features.admin.views import help as views
from bot.ui.cog import Cog, command
from bot.ui.reply import InteractionReply


class HelpCog(Cog):
    @command("See what you can do, with examples", private=True)
    async def help(self, reply: InteractionReply) -> None:
        await reply.private(views.overview, await abilities(reply.request))
