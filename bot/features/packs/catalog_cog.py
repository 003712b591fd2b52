"""/catalog."""

import discord
from discord import app_commands

from bot.catalog.values import storable
from bot.features.packs import importing, installing, pack_admin, views
from bot.importers.uploads import check_size
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import require
from bot.ui.autocomplete import suggesting
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Name, ProposalHandle
from bot.ui.reply import InteractionReply

_any_pack = suggesting(lambda request, typed, _: pack_admin.suggest(request, typed, own=False))
_own_pack = suggesting(lambda request, typed, _: pack_admin.suggest(request, typed, own=True))


class CatalogCog(Cog, group="catalog"):
    @app_commands.command(description="Import tables from a file")
    @app_commands.describe(
        file="A spreadsheet, Markdown, a list, a Foundry table, a pack or a zip",
        name="What to call the pack; the file's name if not given",
    )
    async def add(self, interaction: Interaction, file: discord.Attachment, name: Name | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await require(reply.request, Guard.CATALOG)
        check_size(file.size)
        await reply.private(
            views.proposed, await importing.propose(reply.request, file.filename, await file.read(), name)
        )

    @app_commands.command(description="Paste a table from a book or a spreadsheet")
    async def paste(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True, form=True)
        await require(reply.request, Guard.CATALOG)
        await reply.ask(views.paste_form)

    @app_commands.command(name="list", description="List this campaign's packs")
    async def list_(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.listing, await pack_admin.listed(reply.request))

    @app_commands.command(description="See what a pack holds, and its versions")
    @app_commands.describe(pack="The pack")
    @app_commands.autocomplete(pack=_any_pack)
    async def show(self, interaction: Interaction, pack: Name) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.contents, await pack_admin.show(reply.request, pack))

    @app_commands.command(description="Turn a pack on")
    @app_commands.describe(pack="The pack")
    @app_commands.autocomplete(pack=_any_pack)
    async def enable(self, interaction: Interaction, pack: Name) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.changed, await pack_admin.switch(reply.request, pack, on=True))

    @app_commands.command(description="Turn a pack off")
    @app_commands.describe(pack="The pack")
    @app_commands.autocomplete(pack=_any_pack)
    async def disable(self, interaction: Interaction, pack: Name) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.changed, await pack_admin.switch(reply.request, pack, on=False))

    @app_commands.command(description="Remove one of this campaign's packs")
    @app_commands.describe(pack="The pack")
    @app_commands.autocomplete(pack=_own_pack)
    async def remove(self, interaction: Interaction, pack: Name) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.changed, await pack_admin.remove(reply.request, pack))

    @app_commands.command(description="Download one of this campaign's packs")
    @app_commands.describe(pack="The pack")
    @app_commands.autocomplete(pack=_own_pack)
    async def export(self, interaction: Interaction, pack: Name) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.exported, *await pack_admin.export(reply.request, pack))

    @app_commands.command(description="Go back to an earlier version of a pack")
    @app_commands.describe(pack="The pack", version="Which; the one before if not given")
    @app_commands.autocomplete(pack=_own_pack)
    async def rollback(
        self, interaction: Interaction, pack: Name, version: app_commands.Range[int, 1] | None = None
    ) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.changed, await pack_admin.rollback(reply.request, pack, version))

    @pressed("catalog:pasted")
    async def pasted(self, reply: InteractionReply) -> None:
        name = reply.answers["name"]
        text = storable(reply.answers["text"])
        await reply.private(views.proposed, await importing.propose(reply.request, "pasted.txt", text.encode(), name))

    @pressed("catalog:confirm")
    async def confirm(self, reply: InteractionReply, proposal: ProposalHandle) -> None:
        await reply.update(views.installed, await installing.confirm(reply.request, proposal))

    @pressed("catalog:list")
    async def turn_list(self, reply: InteractionReply, page: int) -> None:
        await reply.update(views.listing, await pack_admin.listed(reply.request), page)

    @pressed("catalog:show")
    async def turn_pack(self, reply: InteractionReply, page: int, pack: str) -> None:
        await reply.update(views.contents, await pack_admin.show(reply.request, pack), page)
