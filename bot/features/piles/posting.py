"""Posting what a roll dropped, and remembering the messages so that they can be redrawn."""

from bot.bookkeeping.parcels import Asked, InDoubt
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
from bot.runtime.permissions import Guard
from bot.runtime.rolling import Given
from bot.ui.doubts import DoubtFlow
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import Reply
from bot.ui.roles import with_role_names

_MOST_POSTED = 8  # One roll posts at most this many piles, and this many votes.


DOUBT = DoubtFlow("loot", Guard.LOOT)


async def roll_loot(reply: Reply, words: str, asked: Asked) -> None:
    """Carry out /loot. The options are those of the command, and may all be left out."""
    options = asked.options
    order = Order(
        with_role_names(words, reply.guild),
        await guarded_recipients(reply, Guard.LOOT, options.get("to")),
        await guarded_recipients(reply, Guard.LOOT, options.get("party")),
        options.get("count", 1),
        Given(options.get("level"), options.get("difficulty"), options.get("wave")),
        options.get("character"),
        options.get("secret", False),
    )
    result = await loot.roll_loot(reply.request, order, asked)
    if isinstance(result, InDoubt):
        await DOUBT.ask(reply, asked, result)
        return
    await DOUBT.close(reply, asked)
    await (reply.private(draft.draft, result) if isinstance(result, ShownDraft) else post_dropped(reply, result))


async def post_dropped(reply: Reply, dropped: Dropped) -> None:
    if dropped.receipt:
        await reply.public(roll.rolled, dropped.receipt)
    for pile in dropped.piles[-_MOST_POSTED:]:
        await _post_pile(reply, pile)
    for vote in dropped.votes[:_MOST_POSTED]:
        await _post_vote(reply, vote)
    if max(len(dropped.piles), len(dropped.votes)) > _MOST_POSTED:
        await reply.public(piles.more_to_see)
    if dropped.piles or dropped.votes:
        await reply.warn_if_out_of_reach()


async def post_pile(reply: Reply, pile: ShownPile) -> None:
    await _post_pile(reply, pile)
    await reply.warn_if_out_of_reach()


async def post_vote(reply: Reply, vote: ShownVote) -> None:
    await _post_vote(reply, vote)
    await reply.warn_if_out_of_reach()


async def _post_pile(reply: Reply, pile: ShownPile) -> None:
    await posted_messages.remember(reply.request, "pile", pile.number, await reply.public(piles.pile, pile))


async def _post_vote(reply: Reply, vote: ShownVote) -> None:
    await posted_messages.remember(reply.request, "vote", vote.id, await reply.public(votes.vote, vote))
