"""The controls of a secret roll."""

from bot.features.piles import drafts
from bot.features.piles.posting import post_dropped
from bot.features.piles.views import draft as views
from bot.ui.cog import Cog, pressed
from bot.ui.options import PileHandle
from bot.ui.reply import InteractionTalk


class DraftCog(Cog):
    @pressed("draft:page")
    async def turn(self, talk: InteractionTalk, number: PileHandle, page: int) -> None:
        await talk.update(views.draft, await drafts.show(talk.call, number), page)

    @pressed("draft:reroll")
    async def reroll(self, talk: InteractionTalk, number: PileHandle, revision: int, page: int) -> None:
        await talk.update(
            views.draft, await drafts.change(talk.call, number, revision, int(talk.values[0]), reroll=True), page
        )

    @pressed("draft:drop")
    async def drop(self, talk: InteractionTalk, number: PileHandle, revision: int, page: int) -> None:
        await talk.update(
            views.draft, await drafts.change(talk.call, number, revision, int(talk.values[0]), reroll=False), page
        )

    @pressed("draft:reveal")
    async def reveal(self, talk: InteractionTalk, number: PileHandle, revision: int) -> None:
        dropped = await drafts.reveal(talk.call, number, revision)
        await talk.update(views.revealed)
        await post_dropped(talk, dropped)

    @pressed("draft:discard")
    async def discard(self, talk: InteractionTalk, number: PileHandle) -> None:
        await drafts.discard(talk.call, number)
        await talk.update(views.discarded)
