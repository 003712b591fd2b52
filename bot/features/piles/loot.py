"""/loot: roll a box or a table, for a pile or for each of some members."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.errors import Refusal
from bot.features.piles import drafts
from bot.features.piles.drafts import ShownDraft
from bot.features.piles.payout import Dropped, pay_out
from bot.features.piles.pending import PendingRoll, Share
from bot.loot.pool import Pool
from bot.runtime import parties, people, rolling
from bot.runtime.people import Person
from bot.runtime.permissions import Guard
from bot.runtime.rolling import NOTHING_GIVEN, Given
from bot.runtime.unit_of_work import UnitOfWork, writes
from bot.storage.models import Character, Member

MAX_RECIPIENTS = 100
MAX_COUNT = 100


@dataclass(frozen=True)
class Order:
    """What /loot was asked for."""

    name: str
    to: Sequence[Person] = ()
    party: Sequence[Person] = ()
    count: int = 1
    given: Given = NOTHING_GIVEN
    character: str | None = None
    secret: bool = False


@writes(Guard.LOOT)
async def roll_loot(uow: UnitOfWork, order: Order) -> Dropped | ShownDraft:
    """Roll a box or a table for a pile or for each member named, and pay it out or keep it as a secret draft.

    Refuses an unknown name, options that conflict, a missing level, a lockout on all, and rolls that together
    pass the budget.
    """
    _check(order)
    catalog = uow.catalog
    target = catalog.find(order.name, catalog.targets(("box", "table")))
    box = catalog.boxes[target.key] if target.kind == "box" else None
    pool = await rolling.pool_of(uow, target)
    pending = PendingRoll(
        str(target),
        catalog.definition(target).name,
        catalog.digest,
        sorted(pool.tested),
        [] if order.to else await parties.party_for(uow, order.party),
        box.lockout if box else None,
        bool(box and box.shared_equipment),
    )
    members = await people.members(uow.id, order.to)
    pending.skipped = await drafts.locked_out(uow, pending, [member.id for member in members])
    recipients = [
        (person, member, await people.character_named(member, order.character))
        for person, member in zip(order.to, members, strict=True)
        if member.id not in pending.skipped
    ]
    pending.shares = await _roll_shares(uow, pool, order, recipients)
    return await (drafts.keep(uow, pending) if order.secret else pay_out(uow, pending))


def _check(order: Order) -> None:
    if not 1 <= order.count <= MAX_COUNT:
        raise Refusal("bad_count", "You can roll from 1 to {limit} times at once.", limit=MAX_COUNT)
    if order.to and order.party:
        raise Refusal("to_and_party", "Give either “to”, for a roll each, or “party”, for one pile to share.")
    if order.character and len(order.to) != 1:
        raise Refusal("one_member", "With a character, name exactly one member in “to”.")
    people.check_count(order.to or order.party, MAX_RECIPIENTS)


async def _roll_shares(
    uow: UnitOfWork, pool: Pool, order: Order, recipients: Sequence[tuple[Person, Member, Character]]
) -> list[Share]:
    """Roll for each recipient or, with none, once for a pile."""
    subjects = [(person, character) for person, _, character in recipients]
    facts = await rolling.facts_for_each(uow, subjects or [(None, None)], order.given)
    if "level" in pool.tested and not all(each.level_from for each in facts):
        raise Refusal(
            "level_needed",
            "What this gives depends on the level. Roll it again with the level option, or set one with /game start.",
        )
    if not recipients:
        roll = await rolling.prepare(uow, facts[0], None, pool)
        [haul] = await rolling.hauls_of([roll], pool, order.count)
        return [Share(None, None, roll.facts, [str(roll.seed)], haul)]
    rolls = await rolling.prepare_each(uow, facts, [member for _, member, _ in recipients], pool)
    hauls = await rolling.hauls_of(rolls, pool, order.count)
    return [
        Share(member.id, character.id, roll.facts, [str(roll.seed)], haul)
        for (_, member, character), roll, haul in zip(recipients, rolls, hauls, strict=True)
    ]
