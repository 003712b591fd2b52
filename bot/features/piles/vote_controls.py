"""The controls of need or greed."""

from typing import cast

from bot.features.piles import votes
from bot.features.piles.posting import post_vote
from bot.features.piles.views import vote as views
from bot.features.piles.votes import ShownVote, WhichLine
from bot.loot.contest import Answer
from bot.ui.cog import Cog, pressed
from bot.ui.options import PileHandle, VoteHandle
from bot.ui.reply import InteractionReply


async def _begin(reply: InteractionReply, result: ShownVote | WhichLine) -> None:
    await (reply.private(views.which_line, result) if isinstance(result, WhichLine) else post_vote(reply, result))


class VoteCog(Cog):
    @pressed("vote:start")
    async def start(self, reply: InteractionReply, pile: PileHandle, first: int, last: int) -> None:
        await _begin(reply, await votes.start(reply.request, pile, range(first, last + 1)))

    @pressed("vote:line")
    async def choose(self, reply: InteractionReply, pile: PileHandle) -> None:
        await _begin(reply, await votes.start(reply.request, pile, [int(reply.values[0])]))

    @pressed("vote:answer")
    async def answer(self, reply: InteractionReply, vote: VoteHandle, choice: str) -> None:
        await reply.update(views.vote, await votes.answer(reply.request, vote, cast("Answer", choice)))

    @pressed("vote:close")
    async def close(self, reply: InteractionReply, vote: VoteHandle) -> None:
        await reply.update(views.vote, await votes.close(reply.request, vote))
