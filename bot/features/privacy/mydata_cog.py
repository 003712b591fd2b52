"""/mydata."""

import asyncio

from bot.features.privacy import mydata, views
from bot.storage.handles import Handle
from bot.ui.cog import GroupCog, command, pressed
from bot.ui.reply import InteractionReply


class MyDataCog(GroupCog, name="mydata", description="What is stored about you"):
    @command("Get a file of what is stored about you on this server", private=True)
    async def export(self, reply: InteractionReply) -> None:
        await reply.private(views.export, await asyncio.to_thread(views.as_file, await mydata.export(reply.request)))

    @command("Delete what is stored about you on this server", private=True)
    async def delete(self, reply: InteractionReply) -> None:
        await reply.private(views.warning, await mydata.propose_deletion(reply.request))

    @pressed(views.CONFIRM)
    async def confirm(self, reply: InteractionReply, proposal: Handle) -> None:
        await mydata.delete(reply.request, proposal)
        await reply.update(views.deleted)
