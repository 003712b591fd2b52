"""Boards and votes whose time is up."""

from datetime import datetime

from bot.services import openings, votes
from bot.services.scene import Core


async def meet_deadlines(core: Core) -> datetime | None:
    """Returns the next one."""
    later = (await openings.refund_unflipped(core), await votes.close_overdue(core))
    return min(filter(None, later), default=None)
