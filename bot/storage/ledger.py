"""The only code that changes a balance, always together with the movements that explain it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from tortoise.expressions import F

from bot.errors import Refusal
from bot.loot.things import Thing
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


async def post(campaign: int, receipt: int, moves: Sequence[Move]) -> None:
    """Append movements and apply them. A holder who has too little makes it a refusal."""
    moves = [move for move in moves if move.amount and move.giver != move.taker]
    if not moves:
        return
    net: Counter[tuple[str, str]] = Counter()
    for move in moves:
        net[move.thing.ref, move.giver] -= move.amount
        net[move.thing.ref, move.taker] += move.amount
    alike: dict[tuple[str, int], list[str]] = defaultdict(list)
    for (ref, holder), change in net.items():
        if change and holder != SOURCE:
            alike[ref, change].append(holder)
    if max(move.amount for move in moves) > MAX_BALANCE or any(change > MAX_BALANCE for _, change in alike):
        raise _too_much()
    await _keep_copies(campaign, [move.thing for move in moves if move.giver == SOURCE])
    for (ref, change), holders in alike.items():
        for batch in batches(holders):
            await (_credit if change > 0 else _debit)(campaign, ref, batch, abs(change))
    rows = [
        Movement(
            campaign_id=campaign,
            receipt_id=receipt,
            line=line,
            thing=thing.ref,
            giver=giver,
            taker=taker,
            amount=amount,
        )
        for thing, giver, taker, amount, line in moves
    ]
    await Movement.bulk_create(rows, batch_size=BATCH)


async def _keep_copies(campaign: int, things: Iterable[Thing]) -> None:
    copies = {thing.ref: Copy(campaign_id=campaign, ref=thing.ref, data=thing.dump()) for thing in things}
    if copies:  # an item's ref fixes its data; coins and keys take their latest name
        await Copy.bulk_create(
            list(copies.values()), BATCH, on_conflict=("campaign_id", "ref"), update_fields=("data",)
        )


async def _debit(campaign: int, ref: str, holders: list[str], amount: int) -> None:
    enough = Balance.filter(campaign_id=campaign, thing=ref, holder__in=holders, amount__gte=amount)
    if await enough.update(amount=F("amount") - amount) != len(holders):
        raise Refusal("not_enough", "There is no longer enough of that, so nothing changed.")


async def _credit(campaign: int, ref: str, holders: list[str], amount: int) -> None:
    rows = Balance.filter(campaign_id=campaign, thing=ref, holder__in=holders)
    changed = await rows.filter(amount__lte=MAX_BALANCE - amount).update(amount=F("amount") + amount)
    if changed == len(holders):
        return
    present = {row.holder for row in await rows}
    if len(present) != changed:
        raise _too_much()
    await Balance.bulk_create(
        [
            Balance(campaign_id=campaign, holder=holder, thing=ref, amount=amount)
            for holder in holders
            if holder not in present
        ]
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
