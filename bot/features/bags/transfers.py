"""What players move: gifts, payments, drops, and things into and out of the stash."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.bookkeeping import inventory, payments
from bot.bookkeeping.inventory import Handed, Owner
from bot.bookkeeping.receipt_writer import ReceiptWriter
from bot.errors import Refusal
from bot.loot.things import Lots
from bot.runtime import parties
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import UnitOfWork, writes
from bot.storage import holders


@dataclass(frozen=True)
class Moved:
    """`kind` is the receipt's. `price` is what `who` was paid for what they lost."""

    kind: str
    number: int
    who: Who
    handed: Handed
    to: Who | None = None
    reason: str = ""
    price: Lots = ()


async def begin(
    uow: UnitOfWork, kind: str, owner: Owner, other: Owner | None = None, reason: str = ""
) -> ReceiptWriter:
    """Start a receipt whose one line is the owner's."""
    writer = await ReceiptWriter.start(uow, kind, reason=reason)
    writer.line(owner.member, owner.character, other.member if other else None)
    return writer


async def finish(
    writer: ReceiptWriter, owner: Owner, handed: Handed, other: Owner | None = None, price: Lots = ()
) -> Moved:
    """Post a transfer's receipt, and describe what changed hands."""
    await writer.post()
    receipt = writer.receipt
    return Moved(receipt.kind, receipt.number, owner.who, handed, other.who if other else None, receipt.reason, price)


async def _recipient(uow: UnitOfWork, to: Sequence[Person], character: str | None) -> Owner:
    if len(to) != 1:
        raise Refusal("too_many_people", "This goes to one member at a time. Name only one.")
    return await inventory.owner(uow, character, to[0])


@writes(Guard.ANYONE)
async def give(
    uow: UnitOfWork, item: str, to: Sequence[Person], amount: int, character: str | None, own: str | None
) -> Moved:
    """Give things to one member or character. Refuses several recipients, too few things, and the giver's own bag."""
    giver = await inventory.owner(uow, own)
    taker = await _recipient(uow, to, character)
    writer = await begin(uow, "gift", giver, taker)
    return await finish(writer, giver, await inventory.hand_over(writer, giver, taker, item, amount), taker)


@writes(Guard.ANYONE)
async def pay(
    uow: UnitOfWork, coins: str, to: Sequence[Person], reason: str, character: str | None, own: str | None
) -> Moved:
    """Pay a sum, with change. With nobody to pay it is spent, and `character` then means the payer's.

    Refuses what is not a sum of coin, too little coin, and change that cannot be made exactly.
    """
    price = payments.parse(uow.catalog, coins)
    payer = await inventory.owner(uow, own if to else own or character)
    payee = await _recipient(uow, to, character) if to else None
    writer = await begin(uow, "pay", payer, payee, reason)
    return await finish(writer, payer, await inventory.pay(writer, payer, payee or holders.SOURCE, price), payee)


@writes(Guard.ANYONE)
async def drop(uow: UnitOfWork, item: str, amount: int, character: str | None) -> Moved:
    """Destroy some of the caller's things. Refuses if they have too few."""
    owner = await inventory.owner(uow, character)
    writer = await begin(uow, "drop", owner)
    return await finish(writer, owner, await inventory.hand_over(writer, owner, holders.SOURCE, item, amount))


@writes(Guard.ANYONE)
async def stash_put(uow: UnitOfWork, item: str, amount: int, character: str | None) -> Moved:
    """Move something of the caller's into the stash. Refuse someone who could not take it out again."""
    await parties.require_stash(uow)
    owner = await inventory.owner(uow, character)
    writer = await begin(uow, "stash_put", owner)
    return await finish(writer, owner, await inventory.hand_over(writer, owner, holders.STASH, item, amount))


@writes(Guard.ANYONE)
async def stash_take(uow: UnitOfWork, item: str, amount: int, character: str | None) -> Moved:
    """Move something from the stash to the caller. Refuse someone outside the party, or more than is there."""
    await parties.require_stash(uow)
    owner = await inventory.owner(uow, character)
    writer = await begin(uow, "stash_take", owner)
    return await finish(writer, owner, await inventory.hand_over(writer, holders.STASH, owner, item, amount))
