"""/loot: roll a box or a table, for a pile or for each of some members."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.catalog.catalog import Target
from bot.errors import Refusal
from bot.features.piles import drafts
from bot.features.piles.drafts import ShownDraft
from bot.features.piles.payout import Dropped, pay_out
from bot.features.piles.pending import PendingRoll, Share
from bot.loot.roll import MAX_RESULTS, too_large
from bot.loot.tree import Tree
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

    Refuses an unknown name, options that conflict, a missing level, a lockout on all, and a roll past the budget.
    """
    _check(order)
    catalog = uow.catalog
    target = catalog.find(order.name, catalog.targets(("box", "table")))
    box = catalog.boxes[target.key] if target.kind == "box" else None
    pending = PendingRoll(
        str(target),
        catalog.definition(target).name,
        catalog.digest,
        sorted(Tree.of(catalog).pool(target).tested),
        [] if order.to else await parties.party_for(uow, order.party),
        box.lockout if box else None,
        bool(box and box.shared_equipment),
    )
    members = await people.members(uow.id, order.to)
    pending.skipped = await drafts.locked_out(uow, pending, [member.id for member in members])
    for person, member in zip(order.to, members, strict=True):
        if member.id not in pending.skipped:
            await _roll_share(
                uow, pending, target, order, (person, member, await people.character_named(member, order.character))
            )
    if not order.to:
        await _roll_share(uow, pending, target, order, (None, None, None))
    return await (drafts.keep(uow, pending) if order.secret else pay_out(uow, pending))


def _check(order: Order) -> None:
    if not 1 <= order.count <= MAX_COUNT:
        raise Refusal("bad_count", "You can roll from 1 to {limit} times at once.", limit=MAX_COUNT)
    if order.to and order.party:
        raise Refusal("to_and_party", "Give either “to”, for a roll each, or “party”, for one pile to share.")
    if order.character and len(order.to) != 1:
        raise Refusal("one_member", "With a character, name exactly one member in “to”.")
    people.check_count(order.to or order.party, MAX_RECIPIENTS)


async def _roll_share(
    uow: UnitOfWork,
    pending: PendingRoll,
    target: Target,
    order: Order,
    recipient: tuple[Person | None, Member | None, Character | None],
) -> None:
    person, member, character = recipient
    pool = Tree.of(uow.catalog).pool(target)
    facts = await rolling.facts_for(uow, person, character, order.given)
    if "level" in pool.tested and not facts.level_from:
        raise Refusal(
            "level_needed",
            "What this gives depends on the level. Roll it again with the level option, or set one with /game start.",
        )
    # The earlier shares are not stored yet, and have taken from the campaign's stock.
    taken = ((mark, 1) for share in pending.shares for mark in share.haul.marks if mark.kind != "player")
    roll = await rolling.prepare(uow, facts, member, pool)
    haul = replace(roll, stock=roll.stock.fork(taken)).of(pool, order.count)
    pending.shares.append(
        Share(member.id if member else None, character.id if character else None, facts, [str(roll.seed)], haul)
    )
    if sum(len(share.haul.finds) for share in pending.shares) > MAX_RESULTS:
        raise too_large()
