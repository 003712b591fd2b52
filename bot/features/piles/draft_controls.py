"""The controls of a secret roll."""

from bot.features.piles import drafts
from bot.features.piles.posting import post_dropped
from bot.features.piles.views import draft as views
from bot.ui.cog import Cog, pressed
from bot.ui.options import PileHandle
from bot.ui.reply import InteractionReply


class DraftCog(Cog):
    @pressed("draft:page")
    async def turn(self, reply: InteractionReply, number: PileHandle, page: int) -> None:
        await reply.update(views.draft, await drafts.show(reply.request, number), page)

    @pressed("draft:reroll")
    async def reroll(self, reply: InteractionReply, number: PileHandle, revision: int, page: int) -> None:
        await reply.update(
            views.draft, await drafts.change(reply.request, number, revision, int(reply.values[0]), reroll=True), page
        )

    @pressed("draft:drop")
    async def drop(self, reply: InteractionReply, number: PileHandle, revision: int, page: int) -> None:
        await reply.update(
            views.draft, await drafts.change(reply.request, number, revision, int(reply.values[0]), reroll=False), page
        )

    @pressed("draft:reveal")
    async def reveal(self, reply: InteractionReply, number: PileHandle, revision: int) -> None:
        dropped = await drafts.reveal(reply.request, number, revision)
        await reply.update(views.revealed)
        await post_dropped(reply, dropped)

    @pressed("draft:discard")
    async def discard(self, reply: InteractionReply, number: PileHandle) -> None:
        await drafts.discard(reply.request, number)
        await reply.update(views.discarded)
