"""/stash."""

from discord import app_commands

from bot.features.bags import contents, transfers
from bot.features.bags.views.bag import bag
from bot.features.bags.views.transfer import moved
from bot.ui.autocomplete import characters_of, suggesting
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Amount, Name, Search
from bot.ui.reply import InteractionReply

stashable = suggesting(lambda request, typed, options: contents.things_to_stash(request, typed, options.character))
stashed = suggesting(lambda request, typed, _: contents.stashed_things(request, typed))


class StashCog(Cog, group="stash"):
    @app_commands.command(description="Look in the party's stash")
    @app_commands.describe(search="Show only what matches this name, note, rarity, type or slot")
    async def show(self, interaction: Interaction, search: Search | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(bag, await contents.show_stash(reply.request, search or ""))

    @pressed("stash")
    async def turn(self, reply: InteractionReply, page: int, search: str) -> None:
        await reply.update(bag, await contents.show_stash(reply.request, search), page)

    @app_commands.command(description="Put something of yours into the stash")
    @app_commands.describe(
        item="An item, keys, or coins like 50 gp",
        amount="How many; one if not given",
        character="Which of your characters has it; the active one if not given",
    )
    @app_commands.autocomplete(item=stashable, character=characters_of())
    async def put(
        self, interaction: Interaction, item: Name, amount: Amount = 1, character: Name | None = None
    ) -> None:
        reply = self.reply(interaction)
        await reply.public(moved, await transfers.stash_put(reply.request, item, amount, character))

    @app_commands.command(description="Take something from the stash")
    @app_commands.describe(
        item="An item, keys, or coins like 50 gp",
        amount="How many; one if not given",
        character="Which of your characters takes it; the active one if not given",
    )
    @app_commands.autocomplete(item=stashed, character=characters_of())
    async def take(
        self, interaction: Interaction, item: Name, amount: Amount = 1, character: Name | None = None
    ) -> None:
        reply = self.reply(interaction)
        await reply.public(moved, await transfers.stash_take(reply.request, item, amount, character))
