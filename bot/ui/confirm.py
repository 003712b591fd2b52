"""The Confirm and Cancel buttons of a change that waits for its member."""

import discord

from bot.runtime import proposals
from bot.storage.handles import Handle
from bot.text.voice import Voice
from bot.ui.cog import Cog, pressed
from bot.ui.controls import Control, button
from bot.ui.reply import InteractionReply
from bot.ui.routes import ButtonRoute, ProposalHandle
from bot.ui.screen import Screen, notice

CANCEL = ButtonRoute[ProposalHandle]("cancel")


class ProposalCog(Cog):
    @pressed(CANCEL)
    async def cancel(self, reply: InteractionReply, proposal: Handle) -> None:
        await proposals.cancel(reply.request, proposal)
        await reply.update(cancelled)


def confirmation(
    say: Voice, confirm: ButtonRoute[Handle], proposal: Handle, *, for_good: bool = False
) -> list[Control]:
    style = discord.ButtonStyle.danger if for_good else discord.ButtonStyle.success
    return [button(say.plain("Confirm"), confirm(proposal), style=style), button(say.plain("Cancel"), CANCEL(proposal))]


def cancelled(say: Voice) -> Screen:
    return notice(say("Cancelled. Nothing changed."))
