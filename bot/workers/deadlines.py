"""Boards and votes whose time is up, and data that is past its time."""

from datetime import datetime

from bot.features.crates import boards
from bot.features.piles import votes
from bot.features.privacy import retention
from bot.runtime.unit_of_work import Services


async def meet_deadlines(services: Services) -> datetime | None:
    """Returns the next one."""
    later = (
        await boards.refund_unflipped(services),
        await votes.close_overdue(services),
        await retention.sweep(services),
    )
    return min(filter(None, later), default=None)
