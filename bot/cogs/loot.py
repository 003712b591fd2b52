"""/loot."""

from discord import app_commands

from bot.cogs.base import Cog, Interaction, Level, Wave, catalog_names, difficulties, pressed
from bot.cogs.recipients import guarded_recipients
from bot.cogs.talk import InteractionTalk, Talk
from bot.services import loot, receipts
from bot.services.context import NOTHING_GIVEN, Given
from bot.services.rules import Guard
from bot.views import receipts as views


async def roll_loot(talk: Talk, box: str, to: str | None, count: int = 1, given: Given = NOTHING_GIVEN) -> None:
    people = await guarded_recipients(talk, Guard.LOOT, to)
    await talk.tell(views.rolled, await loot.roll_loot(talk.call, box, people, count, given))


class LootCog(Cog):
    @app_commands.command(description="Roll a box or a table")
    @app_commands.describe(
        box="The box or table to roll",
        to="Members or roles who each get a roll of their own",
        count="How many times to roll",
        level="The level to roll at",
        difficulty="The difficulty, for a dungeon's tier",
        wave="The arena wave to pay",
    )
    @app_commands.autocomplete(box=catalog_names(Guard.LOOT, "box", "table"), difficulty=difficulties)
    @app_commands.guild_only()
    async def loot(
        self,
        interaction: Interaction,
        box: str,
        to: str | None = None,
        count: app_commands.Range[int, 1, 100] = 1,
        level: Level | None = None,
        difficulty: str | None = None,
        wave: Wave | None = None,
    ) -> None:
        await roll_loot(self.talk(interaction), box, to, count, Given(level, difficulty, wave))

    @pressed("roll")
    async def turn_receipt(self, talk: InteractionTalk, number: int, page: int) -> None:
        await talk.update(views.rolled, await receipts.show_roll(talk.call, number), page)
