"""/loot."""

from discord import app_commands

from bot.cogs.base import Cog, Interaction, pressed
from bot.cogs.options import Level, ReceiptHandle, Wave
from bot.cogs.recipients import guarded_recipients
from bot.cogs.suggestions import catalog_names, characters_of, difficulties
from bot.cogs.talk import InteractionTalk, Talk
from bot.services import loot, messages, receipts
from bot.services.context import Given
from bot.services.drafts import ShownDraft
from bot.services.loot import Order
from bot.services.payout import Dropped
from bot.services.pile_state import ShownPile
from bot.services.rules import Guard
from bot.services.votes import ShownVote
from bot.views import drafts, piles, votes
from bot.views import receipts as views

_MOST_POSTED = 8  # piles, and votes, from one roll


async def roll_loot(talk: Talk, order: Order) -> None:
    result = await loot.roll_loot(talk.call, order)
    await (talk.whisper(drafts.draft, result) if isinstance(result, ShownDraft) else post_dropped(talk, result))


async def post_dropped(talk: Talk, dropped: Dropped) -> None:
    if dropped.receipt:
        await talk.tell(views.rolled, dropped.receipt)
    for pile in dropped.piles[-_MOST_POSTED:]:
        await _post_pile(talk, pile)
    for vote in dropped.votes[:_MOST_POSTED]:
        await _post_vote(talk, vote)
    if max(len(dropped.piles), len(dropped.votes)) > _MOST_POSTED:
        await talk.tell(piles.more_to_see)
    if dropped.piles or dropped.votes:
        await talk.warn_if_out_of_reach()


async def post_pile(talk: Talk, pile: ShownPile) -> None:
    await _post_pile(talk, pile)
    await talk.warn_if_out_of_reach()


async def post_vote(talk: Talk, vote: ShownVote) -> None:
    await _post_vote(talk, vote)
    await talk.warn_if_out_of_reach()


async def _post_pile(talk: Talk, pile: ShownPile) -> None:
    await messages.remember(talk.call, "pile", pile.number, await talk.tell(piles.pile, pile))


async def _post_vote(talk: Talk, vote: ShownVote) -> None:
    await messages.remember(talk.call, "vote", vote.id, await talk.tell(votes.vote, vote))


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
        talk = self.talk(interaction, private=secret)
        each, sharing = [await guarded_recipients(talk, Guard.LOOT, text) for text in (to, party)]
        await roll_loot(talk, Order(box, each, sharing, count, Given(level, difficulty, wave), character, secret))

    @pressed("roll")
    async def turn_receipt(self, talk: InteractionTalk, number: ReceiptHandle, page: int) -> None:
        await talk.update(views.rolled, await receipts.show_roll(talk.call, number), page)
