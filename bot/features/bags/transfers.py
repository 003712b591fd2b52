"""What players move: gifts, payments, drops, and things into and out of the stash."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.bookkeeping import inventory, payments
from bot.bookkeeping.inventory import Handed, Owner
from bot.bookkeeping.receipt_writer import Entry
from bot.errors import Refusal
from bot.loot.things import Lots
from bot.runtime import parties
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Scene, writes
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


async def begin(scene: Scene, kind: str, owner: Owner, other: Owner | None = None, reason: str = "") -> Entry:
    entry = await Entry.start(scene, kind, reason=reason)
    entry.line(owner.member, owner.character, other.member if other else None)
    return entry


async def finish(entry: Entry, owner: Owner, handed: Handed, other: Owner | None = None, price: Lots = ()) -> Moved:
    await entry.post()
    await inventory.update_worn(owner.character)
    receipt = entry.receipt
    return Moved(receipt.kind, receipt.number, owner.who, handed, other.who if other else None, receipt.reason, price)


async def _recipient(scene: Scene, to: Sequence[Person], character: str | None) -> Owner:
    if len(to) != 1:
        raise Refusal("too_many_people", "This goes to one member at a time. Name only one.")
    return await inventory.owner(scene, character, to[0])


@writes(Guard.ANYONE)
async def give(
    scene: Scene, item: str, to: Sequence[Person], amount: int, character: str | None, own: str | None
) -> Moved:
    giver, taker = await inventory.owner(scene, own), await _recipient(scene, to, character)
    entry = await begin(scene, "gift", giver, taker)
    return await finish(entry, giver, await inventory.hand_over(entry, giver, taker, item, amount), taker)


@writes(Guard.ANYONE)
async def pay(
    scene: Scene, coins: str, to: Sequence[Person], reason: str, character: str | None, own: str | None
) -> Moved:
    """With nobody to pay, the coins are spent, and `character` can only mean the payer's."""
    price = payments.parse(scene.catalog, coins)
    payer = await inventory.owner(scene, own if to else own or character)
    payee = await _recipient(scene, to, character) if to else None
    entry = await begin(scene, "pay", payer, payee, reason)
    return await finish(entry, payer, await inventory.pay(entry, payer, payee or holders.SOURCE, price), payee)


@writes(Guard.ANYONE)
async def drop(scene: Scene, item: str, amount: int, character: str | None) -> Moved:
    owner = await inventory.owner(scene, character)
    entry = await begin(scene, "drop", owner)
    return await finish(entry, owner, await inventory.hand_over(entry, owner, holders.SOURCE, item, amount))


@writes(Guard.ANYONE)
async def stash_put(scene: Scene, item: str, amount: int, character: str | None) -> Moved:
    """Move something of the caller's into the stash. Refuse someone who could not take it out again."""
    await parties.require_stash(scene)
    owner = await inventory.owner(scene, character)
    entry = await begin(scene, "stash_put", owner)
    return await finish(entry, owner, await inventory.hand_over(entry, owner, holders.STASH, item, amount))


@writes(Guard.ANYONE)
async def stash_take(scene: Scene, item: str, amount: int, character: str | None) -> Moved:
    """Move something from the stash to the caller. Refuse someone outside the party, or more than is there."""
    await parties.require_stash(scene)
    owner = await inventory.owner(scene, character)
    entry = await begin(scene, "stash_take", owner)
    return await finish(entry, owner, await inventory.hand_over(entry, holders.STASH, owner, item, amount))
