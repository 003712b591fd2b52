"""/stash."""

from bot.features.bags import contents, transfers
from bot.features.bags.views import bag as views
from bot.features.bags.views.transfer import moved
from bot.ui.autocomplete import HOLDER, autocompleting, characters_of, suggesting
from bot.ui.cog import GroupCog, command, describe, pressed
from bot.ui.options import Amount, Name, Search
from bot.ui.reply import InteractionReply

stashable = autocompleting(lambda reply, typed: contents.things_to_stash(reply.request, typed, reply.options.character))


class StashCog(GroupCog, name="stash", description="The party's things"):
    @command("Look in the party's stash", private=True)
    @describe(search="Show only what matches this name, note, rarity, type or slot")
    async def show(self, reply: InteractionReply, search: Search | None = None) -> None:
        await reply.private(views.bag, await contents.show_stash(reply.request, search or ""))

    @pressed(views.STASH_PAGE)
    async def turn(self, reply: InteractionReply, page: int, search: str) -> None:
        await reply.update(views.bag, await contents.show_stash(reply.request, search), page)

    @command("Put something of yours into the stash")
    @describe(
        item=("An item, keys, or coins like 50 gp", stashable), amount="How many; one if not given", character=HOLDER
    )
    async def put(self, reply: InteractionReply, item: Name, amount: Amount = 1, character: Name | None = None) -> None:
        await reply.public(moved, await transfers.stash_put(reply.request, item, amount, character))

    @command("Take something from the stash")
    @describe(
        item=("An item, keys, or coins like 50 gp", suggesting(contents.stashed_things)),
        amount="How many; one if not given",
        character=("Which of your characters takes it; the active one if not given", characters_of()),
    )
    async def take(
        self, reply: InteractionReply, item: Name, amount: Amount = 1, character: Name | None = None
    ) -> None:
        await reply.public(moved, await transfers.stash_take(reply.request, item, amount, character))
