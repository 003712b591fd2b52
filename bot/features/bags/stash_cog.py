"""/stash."""

from discord import app_commands

from bot.features.bags import contents, transfers
from bot.features.bags.views.bag import bag
from bot.features.bags.views.transfer import moved
from bot.ui.autocomplete import characters_of, suggesting
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Amount, Name, Search
from bot.ui.reply import InteractionTalk

stashable = suggesting(lambda call, typed, options: contents.things_to_stash(call, typed, options.character))
stashed = suggesting(lambda call, typed, _: contents.stashed_things(call, typed))


class StashCog(Cog, group="stash"):
    @app_commands.command(description="Look in the party's stash")
    @app_commands.describe(search="Show only what matches this name, note, rarity, type or slot")
    async def show(self, interaction: Interaction, search: Search | None = None) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(bag, await contents.show_stash(talk.call, search or ""))

    @pressed("stash")
    async def turn(self, talk: InteractionTalk, page: int, search: str) -> None:
        await talk.update(bag, await contents.show_stash(talk.call, search), page)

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
        talk = self.talk(interaction)
        await talk.tell(moved, await transfers.stash_put(talk.call, item, amount, character))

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
        talk = self.talk(interaction)
        await talk.tell(moved, await transfers.stash_take(talk.call, item, amount, character))
