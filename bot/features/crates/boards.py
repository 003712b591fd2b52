"""A board that waits for its flip, and giving its keys back if none comes."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.bookkeeping.receipt_writer import ReceiptWriter
from bot.errors import Refusal
from bot.loot.things import Thing
from bot.runtime import outbox, people
from bot.runtime.people import Who
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Request, Services, UnitOfWork, writes
from bot.storage import holders, prepared, stock_uses
from bot.storage.handles import Handle
from bot.storage.models import Member, Opening, Receipt

Why = Literal["timeout", "restart"]


@dataclass(frozen=True)
class Board:
    """Face-down cards. Nothing in here depends on the reward."""

    id: Handle
    who: Who
    key: Thing
    count: int
    columns: int
    cards: int
    expires_at: datetime
    resumed: bool = False


@dataclass(frozen=True)
class Refunded:
    board: Board
    why: Why


async def settle(opening: Opening, state: str) -> None:
    if not await prepared.update(Opening, {"id": opening.id, "state": "pending"}, state=state, board=opening.board):
        raise Refusal("stale", "This board is no longer in play. Open another with /crate open.")


async def refund(uow: UnitOfWork, opening: Opening, why: Why) -> None:
    opening.board["why"] = why
    await settle(opening, "refunded")
    writer = ReceiptWriter(uow, await prepared.one(Receipt, id=opening.receipt_id))
    writer.move(
        Thing.load(opening.board["key"]),
        holders.escrow(opening.member_id),
        holders.member(opening.member_id),
        opening.count,
    )
    await writer.post()
    await stock_uses.release(opening.receipt_id)
    await retire_messages(uow, opening, why)


async def retire_messages(uow: UnitOfWork, opening: Opening, why: str) -> None:
    """Have the messages that still show this board say what became of it."""
    await outbox.queue_edits(uow, "board", opening.messages, key=opening.board["key"], why=why)


def board_of(opening: Opening, member: Member, *, resumed: bool = False) -> Board:
    shape = opening.board
    key = Thing.load(shape["key"])
    return Board(
        opening.handle,
        people.who(member),
        key,
        opening.count,
        shape["columns"],
        shape["cards"],
        opening.expires_at,
        resumed,
    )


@writes(Guard.ADMIN)
async def _take_back(uow: UnitOfWork, opening_id: int, why: Why) -> None:
    if opening := await Opening.filter(campaign_id=uow.id, id=opening_id, state="pending").first():
        await refund(uow, opening, why)


async def refund_unflipped(services: Services, *, restarting: bool = False) -> datetime | None:
    """Refund this process's boards whose time is up, or all of them at a restart. Returns the next deadline."""
    rows = await services.database.read(
        lambda: Opening.filter(state="pending").values_list("id", "guild_id", "campaign_id", "expires_at")
    )
    later: list[datetime] = []
    for opening, guild, campaign, expires_at in (row for row in rows if services.serves(row[1])):
        if restarting or expires_at <= services.clock():
            await _take_back(
                Request.by_the_bot(services, guild, campaign), opening, "restart" if restarting else "timeout"
            )
        else:
            later.append(expires_at)
    return min(later, default=None)
