"""/loot."""

from discord import app_commands

from bot.cogs.base import Cog, Interaction, catalog_names, pressed
from bot.cogs.recipients import guarded_recipients
from bot.cogs.talk import InteractionTalk, Talk
from bot.services import loot, receipts
from bot.services.rules import Guard
from bot.views import receipts as views


async def roll_loot(talk: Talk, box: str, to: str | None, count: int = 1) -> None:
    people = await guarded_recipients(talk, Guard.LOOT, to)
    await talk.tell(views.rolled, await loot.roll_loot(talk.call, box, people, count))


class LootCog(Cog):
    @app_commands.command(description="Roll a box or a table")
    @app_commands.describe(
        box="The box or table to roll",
        to="Members or roles who each get a roll of their own",
        count="How many times to roll",
    )
    @app_commands.autocomplete(box=catalog_names(Guard.LOOT, "box", "table"))
    @app_commands.guild_only()
    async def loot(
        self, interaction: Interaction, box: str, to: str | None = None, count: app_commands.Range[int, 1, 100] = 1
    ) -> None:
        await roll_loot(self.talk(interaction), box, to, count)

    @pressed("roll")
    async def turn_receipt(self, talk: InteractionTalk, number: int, page: int) -> None:
        await talk.update(views.rolled, await receipts.show_roll(talk.call, number), page)
