"""The controls of need or greed."""

from typing import cast

from bot.features.piles import votes
from bot.features.piles.posting import post_vote
from bot.features.piles.views import vote as views
from bot.features.piles.votes import ShownVote, WhichLine
from bot.loot.contest import Answer
from bot.ui.cog import Cog, pressed
from bot.ui.options import PileHandle, VoteHandle
from bot.ui.reply import InteractionTalk


async def _begin(talk: InteractionTalk, result: ShownVote | WhichLine) -> None:
    await (talk.whisper(views.which_line, result) if isinstance(result, WhichLine) else post_vote(talk, result))


class VoteCog(Cog):
    @pressed("vote:start")
    async def start(self, talk: InteractionTalk, pile: PileHandle, first: int, last: int) -> None:
        await _begin(talk, await votes.start(talk.call, pile, range(first, last + 1)))

    @pressed("vote:line")
    async def choose(self, talk: InteractionTalk, pile: PileHandle) -> None:
        await _begin(talk, await votes.start(talk.call, pile, [int(talk.values[0])]))

    @pressed("vote:answer")
    async def answer(self, talk: InteractionTalk, vote: VoteHandle, choice: str) -> None:
        await talk.update(views.vote, await votes.answer(talk.call, vote, cast("Answer", choice)))

    @pressed("vote:close")
    async def close(self, talk: InteractionTalk, vote: VoteHandle) -> None:
        await talk.update(views.vote, await votes.close(talk.call, vote))
