"""Boards and votes whose time is up, and data that is past its time."""

from datetime import datetime

from bot.services import boards, retention, votes
from bot.services.scene import Core


async def meet_deadlines(core: Core) -> datetime | None:
    """Returns the next one."""
    later = (await boards.refund_unflipped(core), await votes.close_overdue(core), await retention.sweep(core))
    return min(filter(None, later), default=None)
