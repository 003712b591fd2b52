"""Posting what a roll dropped, and remembering the messages so that they can be redrawn."""

from bot.features.piles import loot
from bot.features.piles.drafts import ShownDraft
from bot.features.piles.loot import Order
from bot.features.piles.payout import Dropped
from bot.features.piles.pile_state import ShownPile
from bot.features.piles.views import draft, roll
from bot.features.piles.views import pile as piles
from bot.features.piles.views import vote as votes
from bot.features.piles.votes import ShownVote
from bot.runtime import posted_messages
from bot.ui.reply import Talk

_MOST_POSTED = 8  # piles, and votes, from one roll


async def roll_loot(talk: Talk, order: Order) -> None:
    result = await loot.roll_loot(talk.call, order)
    await (talk.whisper(draft.draft, result) if isinstance(result, ShownDraft) else post_dropped(talk, result))


async def post_dropped(talk: Talk, dropped: Dropped) -> None:
    if dropped.receipt:
        await talk.tell(roll.rolled, dropped.receipt)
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
    await posted_messages.remember(talk.call, "pile", pile.number, await talk.tell(piles.pile, pile))


async def _post_vote(talk: Talk, vote: ShownVote) -> None:
    await posted_messages.remember(talk.call, "vote", vote.id, await talk.tell(votes.vote, vote))
