"""/crate create."""

from discord import app_commands

from bot.cogs.base import Cog, Interaction, pressed
from bot.cogs.options import ProposalHandle
from bot.cogs.suggestions import catalog_names
from bot.cogs.talk import InteractionTalk
from bot.services import crate_maker, packs
from bot.services.rules import Guard
from bot.views import crate_maker as views


class CrateMakerCog(Cog, group="crate"):
    @app_commands.command(description="Make a crate from a table")
    @app_commands.describe(name="What to call it", table="The table or box that it gives from")
    @app_commands.autocomplete(table=catalog_names(Guard.CATALOG, "table", "box"))
    async def create(self, interaction: Interaction, name: app_commands.Range[str, 1, 100], table: str) -> None:
        talk = self.talk(interaction, private=True, form=True)
        await talk.ask(views.maker_form, await crate_maker.start(talk.call, name, table))

    @pressed("maker")
    async def fill_in(self, talk: InteractionTalk, started: ProposalHandle) -> None:
        await talk.whisper(views.drafted, await crate_maker.draft(talk.call, started, crate_maker.Form(**talk.answers)))

    @pressed("maker:confirm")
    async def confirm(self, talk: InteractionTalk, proposal: ProposalHandle) -> None:
        await talk.update(views.made, await packs.confirm(talk.call, proposal))
