"""Asking about a parcel that is in doubt, before anything is given."""

from collections.abc import Awaitable, Callable

import discord

from bot.bookkeeping import parcels
from bot.bookkeeping.parcels import Asked, InDoubt
from bot.runtime.permissions import Guard
from bot.storage.handles import Handle
from bot.text.markup import bold, clip, join
from bot.text.voice import Voice
from bot.ui.confirm import CANCEL
from bot.ui.controls import button
from bot.ui.forms import Field, Form
from bot.ui.pages import one_page
from bot.ui.reply import InteractionReply, Reply
from bot.ui.routes import ButtonRoute, FormRoute, ProposalHandle
from bot.ui.screen import GREEN, Screen, notice

Command = Callable[[Reply, str, Asked], Awaitable[None]]
"""Carries out a command again, given a reply, a parcel's words, and how it was asked."""


class DoubtFlow:
    """The question and its answers, for one `kind` of command. The command's cog routes the controls here."""

    def __init__(self, kind: str, guard: Guard) -> None:
        self._guard = guard
        self._kind = kind
        self.button = ButtonRoute[ProposalHandle, str](f"parcel:{kind}")
        self.form = FormRoute[ProposalHandle](f"parcel:{kind}:form")

    async def ask(self, reply: Reply, asked: Asked, doubt: InDoubt) -> None:
        if asked.proposal is not None and isinstance(reply, InteractionReply):
            await reply.update(self._question, doubt)
        else:
            await reply.private(self._question, doubt)

    async def close(self, reply: Reply, asked: Asked) -> None:
        """Take the question away, if there was one, once the parcel has been given."""
        if asked.proposal is not None and isinstance(reply, InteractionReply):
            await reply.update(lambda say: notice(say("Done."), color=GREEN))

    async def pressed(self, reply: InteractionReply, proposal: Handle, action: str, command: Command) -> None:
        if action == "fix":
            reply.hold()
        words, meant, options = await parcels.waiting(reply.request, self._guard, self._kind, proposal)
        if action == "fix":
            await reply.ask(self._form, proposal, words)
        else:
            is_meant = action == "meant"
            await command(reply, meant if is_meant else words, Asked(options, proposal, is_sure=not is_meant))

    async def submitted(self, reply: InteractionReply, proposal: Handle, command: Command) -> None:
        _, _, options = await parcels.waiting(reply.request, self._guard, self._kind, proposal)
        await command(reply, reply.answers["words"], Asked(options, proposal))

    def _form(self, say: Voice, proposal: Handle, words: str) -> Form:
        field = Field("words", say.plain("What to give"), default=words, required=True, long=True)
        return Form(say.plain("Fix the parcel"), self.form(proposal), [field])

    def _question(self, say: Voice, doubt: InDoubt) -> Screen:
        reasons = [join(["⚠️", say.value(each)], " ") for each in doubt.reasons]
        things = [join(["•", bold(clip(each, 200))], " ") for each in doubt.understood]
        green, grey = discord.ButtonStyle.success, discord.ButtonStyle.secondary
        buttons = [
            button(say.plain("Confirm"), self.button(doubt.proposal, "confirm"), style=grey if doubt.meant else green),
            button(say.plain("Fix"), self.button(doubt.proposal, "fix")),
            button(say.plain("Cancel"), CANCEL(doubt.proposal)),
        ]
        meant = button(say.plain("Use {names}", names=doubt.meant), self.button(doubt.proposal, "meant"), style=green)
        return Screen(
            say.plain("Is this what you meant?"),
            [*one_page(say, reasons, 8, 1_500), say("Confirm gives this:"), *one_page(say, things, 15, 2_000)],
            footer=say.plain("Nothing has been given yet"),
            rows=[[meant] if doubt.meant else [], buttons],
        )
