"""/loot."""

from discord import app_commands

from bot.features.piles import results
from bot.features.piles.loot import Order
from bot.features.piles.posting import roll_loot
from bot.features.piles.views import roll
from bot.runtime.permissions import Guard
from bot.runtime.rolling import Given
from bot.storage.handles import Handle
from bot.ui.autocomplete import RECEIVER, catalog_names, difficulties
from bot.ui.cog import Cog, command, describe, pressed
from bot.ui.options import Level, Wave
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import InteractionReply


class LootCog(Cog):
    @command("Roll a box or a table")
    @describe(
        box=("The box or table to roll", catalog_names(Guard.LOOT, "box", "table")),
        to="Members or roles who each get a roll of their own",
        party="Members or roles who share one pile",
        count="How many times to roll",
        secret="See it alone first, and reveal it when you like",
        level="The level to roll at",
        difficulty=("The difficulty, for a dungeon's tier", difficulties),
        wave="The arena wave to pay",
        character=RECEIVER,
    )
    async def loot(
        self,
        reply: InteractionReply,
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
        reply.expects_private = secret
        each = await guarded_recipients(reply, Guard.LOOT, to)
        sharing = await guarded_recipients(reply, Guard.LOOT, party)
        await roll_loot(reply, Order(box, each, sharing, count, Given(level, difficulty, wave), character, secret))

    @pressed(roll.PAGE)
    async def turn_receipt(self, reply: InteractionReply, number: Handle, page: int) -> None:
        await reply.update(roll.rolled, await results.show_roll(reply.request, number), page)
