"""/odds."""

from bot.catalog.catalog import KINDS
from bot.features.odds import odds
from bot.features.odds.views import odds as views
from bot.runtime.permissions import Guard
from bot.runtime.rolling import Given
from bot.ui.autocomplete import catalog_names, difficulties
from bot.ui.cog import Cog, command, describe, pressed
from bot.ui.options import Level, Wave
from bot.ui.reply import InteractionReply


class OddsCog(Cog):
    @command("See exactly what a box, table or crate pays", name="odds", private=True)
    @describe(
        name=("The box, table or crate", catalog_names(Guard.ANYONE, *KINDS)),
        level="The level to roll at",
        difficulty=("The difficulty", difficulties),
        wave="The arena wave",
    )
    async def show(
        self,
        reply: InteractionReply,
        name: str,
        level: Level | None = None,
        difficulty: str | None = None,
        wave: Wave | None = None,
    ) -> None:
        given = Given(level, difficulty, wave)
        await reply.private(views.odds, await odds.figures(reply.request, name, given), given)

    @pressed(views.PAGE)
    async def turn(
        self, reply: InteractionReply, level: int | None, wave: int | None, rank: int | None, page: int, name: str
    ) -> None:
        given = Given(level, None, wave)
        await reply.update(views.odds, await odds.figures(reply.request, name, given, rank, page), given)
