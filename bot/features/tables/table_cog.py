"""/table."""

from bot.features.packs.edit_controls import EditFlow
from bot.features.tables import showing, views
from bot.features.tables.table_editor import TableEditor
from bot.runtime.permissions import Guard
from bot.storage.handles import Handle
from bot.ui.autocomplete import catalog_names
from bot.ui.cog import GroupCog, command, describe, pressed
from bot.ui.options import Name
from bot.ui.reply import InteractionReply

TABLE = EditFlow(TableEditor(), views.form)
_TABLE = ("The table", catalog_names(Guard.CATALOG, "table"))


async def _page(reply: InteractionReply, table: str, start: int = 0) -> showing.TablePage:
    return await showing.show(reply.request, table, start, reply.voice(private=True).language)


class TableCog(GroupCog, name="table", description="Write and edit tables in words"):
    @command("Write a new table, one row on each line", private=True)
    @describe(name="What to call it")
    async def new(self, reply: InteractionReply, name: Name) -> None:
        await TABLE.open(reply, name=name)

    @command("Add, fix or remove a table's rows", private=True)
    @describe(name=_TABLE)
    async def edit(self, reply: InteractionReply, name: Name) -> None:
        reply.hold()
        page = await _page(reply, name)
        await (TABLE.open(reply, key=page.key) if page.fits_a_form else reply.private(views.table, page))

    @command("See a table's rows and their odds", private=True)
    @describe(name=_TABLE)
    async def show(self, reply: InteractionReply, name: Name) -> None:
        await reply.private(views.table, await _page(reply, name))

    @pressed(views.PAGE)
    async def turn(self, reply: InteractionReply, start: int, table: str) -> None:
        await reply.update(views.table, await _page(reply, table, start))

    @pressed(views.EDIT)
    async def edit_page(self, reply: InteractionReply, start: int, table: str) -> None:
        await TABLE.open(reply, key=table, start=start)

    @pressed(TABLE.form)
    async def submitted(self, reply: InteractionReply, draft: Handle) -> None:
        await TABLE.submitted(reply, draft)

    @pressed(TABLE.button)
    async def decided(self, reply: InteractionReply, draft: Handle, action: str) -> None:
        if stored := await TABLE.pressed(reply, draft, action):
            await reply.update(views.saved, stored)
