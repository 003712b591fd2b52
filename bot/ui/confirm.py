"""The Confirm and Cancel buttons of a change that waits for its member."""

import discord

from bot.runtime import proposals
from bot.text.voice import Voice
from bot.ui.cog import Cog, pressed
from bot.ui.controls import Control, button
from bot.ui.options import ProposalHandle
from bot.ui.reply import InteractionReply
from bot.ui.screen import Screen, notice


class ProposalCog(Cog):
    @pressed("cancel")
    async def cancel(self, reply: InteractionReply, proposal: ProposalHandle) -> None:
        await proposals.cancel(reply.request, proposal)
        await reply.update(cancelled)


def confirmation(say: Voice, handler: str, proposal: int, *, for_good: bool = False) -> list[Control]:
    style = discord.ButtonStyle.danger if for_good else discord.ButtonStyle.success
    return [
        button(say.plain("Confirm"), handler, proposal, style=style),
        button(say.plain("Cancel"), "cancel", proposal),
    ]


def cancelled(say: Voice) -> Screen:
    return notice(say("Cancelled. Nothing changed."))
