"""The Cancel button of any change that waits for Confirm."""

from bot.cogs.base import Cog, pressed
from bot.cogs.options import ProposalHandle
from bot.cogs.talk import InteractionTalk
from bot.services import proposals
from bot.views import forms


class ProposalCog(Cog):
    @pressed("cancel")
    async def cancel(self, talk: InteractionTalk, proposal: ProposalHandle) -> None:
        await proposals.cancel(talk.call, proposal)
        await talk.update(forms.cancelled)
