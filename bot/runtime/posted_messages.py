"""Remembering which messages show a board, a pile or a vote, so that they can be kept true."""

from dataclasses import replace
from typing import Literal

from bot.errors import after_the_answer
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Request, UnitOfWork, writes
from bot.storage import prepared
from bot.storage.models import Opening, Pile, Vote

Shows = Literal["board", "pile", "vote"]
_REMEMBERED = 5


async def remember(request: Request, shows: Shows, number: int, message_id: int | None) -> None:
    """Keep the id of a message that shows a board, a pile or a vote, so that it can be redrawn."""
    if message_id is not None:
        with after_the_answer("remember a message"):
            await _remember(replace(request, id=None), shows, number, message_id)


@writes(Guard.ANYONE)
async def _remember(uow: UnitOfWork, shows: Shows, number: int, message_id: int) -> None:
    """Add a message to the latest few that show a row."""
    row: Opening | Pile | Vote | None
    if shows == "pile":
        row = await prepared.first(Pile, campaign_id=uow.id, number=number)
    else:
        row = await (
            prepared.first(Opening, campaign_id=uow.id, id=number)
            if shows == "board"
            else prepared.first(Vote, campaign_id=uow.id, id=number)
        )
    if row:
        await prepared.update(
            type(row), {"id": row.id}, messages=[*row.messages, [uow.channel_id, message_id]][-_REMEMBERED:]
        )
