"""The only code that changes a balance, always together with the movements that explain it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from bot.errors import Refusal
from bot.loot.things import Thing
from bot.storage import prepared
from bot.storage.holders import SOURCE
from bot.storage.models import Balance, Copy, Movement

T = TypeVar("T")
MAX_BALANCE = 10**18
BATCH = 500  # ids in one query, well under either database's limit on parameters


class Move(NamedTuple):
    thing: Thing
    giver: str
    taker: str
    amount: int
    line: int = 1


class Held(NamedTuple):
    """A stack. Its `id` says nothing of what it is, so it is safe in a button or an autocomplete value."""

    id: int
    holder: str
    thing: Thing
    amount: int


def batches(values: Collection[T]) -> Iterator[list[T]]:
    every = list(values)
    return (every[start : start + BATCH] for start in range(0, len(every), BATCH))


async def paced(values: Iterable[T]) -> AsyncIterator[T]:
    """Prepared statements may never yield, so a long run of them gives the event loop its turns."""
    for count, value in enumerate(values, 1):
        yield value
        if count % 100 == 0:
            await asyncio.sleep(0)


async def post(campaign: int, receipt: int, moves: Sequence[Move]) -> None:
    """Append movements and apply them. A holder who has too little makes it a refusal."""
    moves = [move for move in moves if move.amount and move.giver != move.taker]
    if not moves:
        return
    net: Counter[tuple[str, str]] = Counter()
    for move in moves:
        net[move.thing.ref, move.giver] -= move.amount
        net[move.thing.ref, move.taker] += move.amount
    if max(*(move.amount for move in moves), *net.values()) > MAX_BALANCE:
        raise _too_much()
    # An item's ref fixes its data; coins and keys take their latest name.
    for thing in {move.thing.ref: move.thing for move in moves if move.giver == SOURCE}.values():
        await prepared.keep_copy(Copy(campaign_id=campaign, ref=thing.ref, data=thing.dump()))
    async for (ref, holder), change in paced(net.items()):
        if holder != SOURCE and change < 0 and not await prepared.debit(campaign, holder, ref, -change):
            raise Refusal("not_enough", "There is no longer enough of that, so nothing changed.")
        if holder != SOURCE and change > 0 and not await prepared.credit(campaign, holder, ref, change, MAX_BALANCE):
            raise _too_much()
    async for thing, giver, taker, amount, line in paced(moves):
        await prepared.insert(
            Movement(
                campaign_id=campaign,
                receipt_id=receipt,
                line=line,
                thing=thing.ref,
                giver=giver,
                taker=taker,
                amount=amount,
            )
        )


def _too_much() -> Refusal:
    return Refusal("too_much", "Nobody can hold more than {limit} of one thing, so nothing changed.", limit=MAX_BALANCE)


async def things(campaign: int, refs: Iterable[str]) -> dict[str, Thing]:
    found = {}
    for batch in batches(set(refs)):
        for ref, data in await Copy.filter(campaign_id=campaign, ref__in=batch).values_list("ref", "data"):
            found[ref] = Thing.load(data)
    return found


async def held(campaign: int, holders: Collection[str]) -> list[Held]:
    """What these holders have, in the order that they first got it."""
    rows = []
    for batch in batches(holders):
        query = Balance.filter(campaign_id=campaign, holder__in=batch, amount__gt=0)
        rows += await query.values_list("id", "holder", "thing", "amount")
    copies = await things(campaign, (row[2] for row in rows))
    return [Held(id_, holder, copies[ref], amount) for id_, holder, ref, amount in sorted(rows)]


async def amounts(campaign: int, holders: Collection[str], ref: str) -> Counter[str]:
    """How much of one thing each holder has."""
    found: Counter[str] = Counter()
    for batch in batches(holders):
        found.update(
            dict(
                await Balance.filter(campaign_id=campaign, holder__in=batch, thing=ref).values_list("holder", "amount")
            )
        )
    return found
