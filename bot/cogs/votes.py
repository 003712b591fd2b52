"""The controls of need or greed."""

from typing import cast

from bot.cogs.base import Cog, pressed
from bot.cogs.loot import post_vote
from bot.cogs.options import PileHandle, VoteHandle
from bot.cogs.talk import InteractionTalk
from bot.loot.contest import Answer
from bot.services import votes
from bot.services.votes import ShownVote, WhichLine
from bot.views import votes as views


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
