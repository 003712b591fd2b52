"""/odds."""

from discord import app_commands

from bot.catalog.catalog import KINDS
from bot.features.odds import odds
from bot.features.odds.views import odds as views
from bot.runtime.permissions import Guard
from bot.runtime.rolling import Given
from bot.ui.autocomplete import catalog_names, difficulties
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Level, Wave
from bot.ui.reply import InteractionReply


class OddsCog(Cog):
    @app_commands.command(name="odds", description="See exactly what a box, table or crate pays")
    @app_commands.describe(
        name="The box, table or crate", level="The level to roll at", difficulty="The difficulty", wave="The arena wave"
    )
    @app_commands.autocomplete(name=catalog_names(Guard.ANYONE, *KINDS), difficulty=difficulties)
    async def show(
        self,
        interaction: Interaction,
        name: str,
        level: Level | None = None,
        difficulty: str | None = None,
        wave: Wave | None = None,
    ) -> None:
        reply, given = self.reply(interaction, private=True), Given(level, difficulty, wave)
        await reply.private(views.odds, await odds.figures(reply.request, name, given), given)

    @pressed("odds")
    async def turn(
        self, reply: InteractionReply, level: int | None, wave: int | None, rank: int | None, page: int, name: str
    ) -> None:
        given = Given(level, None, wave)
        await reply.update(views.odds, await odds.figures(reply.request, name, given, rank), given, page)
