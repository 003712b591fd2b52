"""/loot."""

from discord import app_commands

from bot.features.piles import results
from bot.features.piles.loot import Order
from bot.features.piles.posting import (
    roll_loot,
)
from bot.features.piles.views import roll
from bot.runtime.permissions import Guard
from bot.runtime.rolling import Given
from bot.ui.autocomplete import catalog_names, characters_of, difficulties
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Level, ReceiptHandle, Wave
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import InteractionReply


class LootCog(Cog):
    @app_commands.command(description="Roll a box or a table")
    @app_commands.describe(
        box="The box or table to roll",
        to="Members or roles who each get a roll of their own",
        party="Members or roles who share one pile",
        count="How many times to roll",
        secret="See it alone first, and reveal it when you like",
        level="The level to roll at",
        difficulty="The difficulty, for a dungeon's tier",
        wave="The arena wave to pay",
        character="Which of the member's characters gets it",
    )
    @app_commands.autocomplete(
        box=catalog_names(Guard.LOOT, "box", "table"), difficulty=difficulties, character=characters_of("to")
    )
    async def loot(
        self,
        interaction: Interaction,
        box: str,
        to: str | None = None,
        party: str | None = None,
        count: app_commands.Range[int, 1, 100] = 1,
        secret: bool = False,
        level: Level | None = None,
        difficulty: str | None = None,
        wave: Wave | None = None,
        character: str | None = None,
    ) -> None:
        reply = self.reply(interaction, private=secret)
        each, sharing = [await guarded_recipients(reply, Guard.LOOT, text) for text in (to, party)]
        await roll_loot(reply, Order(box, each, sharing, count, Given(level, difficulty, wave), character, secret))

    @pressed("roll")
    async def turn_receipt(self, reply: InteractionReply, number: ReceiptHandle, page: int) -> None:
        await reply.update(roll.rolled, await results.show_roll(reply.request, number), page)
