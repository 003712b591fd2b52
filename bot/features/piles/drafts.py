"""Secret rolls. A draft holds the stock that it drew, and nothing of it exists for players until it is revealed."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.bookkeeping.receipt_writer import Entry
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.features.piles.payout import Dropped, next_pile_number, pay_out
from bot.features.piles.pending import Plan
from bot.loot import revise
from bot.loot.haul import Find
from bot.phrases import dump_words
from bot.runtime import parties, people
from bot.runtime.people import Who
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Scene, reads, writes
from bot.storage import holds
from bot.storage.models import Pile


@dataclass(frozen=True)
class ShownDraft:
    """`revision` changes with every edit, so that a press on an old copy cannot hit the wrong line."""

    number: int
    revision: int
    title: str
    lines: Sequence[tuple[Who | None, Find]]
    skipped: Sequence[Who]


async def locked_out(scene: Scene, plan: Plan, members: Sequence[int]) -> list[int]:
    """Those of `members` whom the box has already paid. If that is all of them, there is nothing to roll."""
    locked = await holds.locked_out(scene.id, plan.target, members, scene.now) if plan.lockout and members else []
    if members and len(locked) == len(members):
        names = [member.name for member in (await people.members_by_id(scene.id, locked)).values()][:20]
        raise Refusal(
            "locked_out", "{box} has already paid {names}. /gm unlock clears that.", box=plan.title, names=names
        )
    return locked


async def keep(scene: Scene, plan: Plan) -> ShownDraft:
    entry = await Entry.start(scene, "draft", visibility="nobody")
    pile = await Pile.create(
        campaign_id=scene.id,
        number=await next_pile_number(scene),
        receipt_id=entry.receipt.id,
        state="draft",
        title={"words": dump_words(plan.title)},
        party=plan.party or [share.member for share in plan.shares if share.member],
        content=plan.dump(),
    )
    return await _held_and_shown(scene, pile, plan)


async def _held_and_shown(scene: Scene, pile: Pile, plan: Plan) -> ShownDraft:
    await holds.release(pile.receipt_id)
    for share in plan.shares:
        await holds.take(scene.id, pile.receipt_id, 0, share.member, share.haul.marks, revealed=False)
    return await _shown(scene, pile, plan)


async def _shown(scene: Scene, pile: Pile, plan: Plan) -> ShownDraft:
    members = await people.members_by_id(scene.id, [*plan.skipped, *(share.member for share in plan.shares)])
    characters = await people.characters_by_id(scene.id, (share.character for share in plan.shares))
    lines = [
        (
            people.who(members[share.member], characters[share.character or 0]) if share.member else None,
            find if scene.is_gm else find.for_players(),
        )
        for share in plan.shares
        for find in share.haul.finds
    ]
    return ShownDraft(
        pile.handle, len(plan.rerolls), plan.title, lines, [people.who(members[each]) for each in plan.skipped]
    )


async def _draft(scene: Scene, number: int, revision: int | None = None) -> tuple[Pile, Plan]:
    pile = await Pile.filter(campaign_id=scene.id, number=number, state="draft").first()
    if pile is None:
        raise Refusal("stale", "That draft has already been revealed or discarded.")
    plan = Plan.load(pile.content)
    if revision not in {None, len(plan.rerolls)}:
        raise Refusal("stale", "That draft has changed since this copy was shown. Bring it up again with /pile show.")
    return pile, plan


@reads(Guard.LOOT)
async def show(scene: Scene, number: int) -> ShownDraft:
    return await _shown(scene, *await _draft(scene, number))


@writes(Guard.LOOT)
async def change(scene: Scene, number: int, revision: int, line: int, *, reroll: bool) -> ShownDraft:
    pile, plan = await _draft(scene, number, revision)
    share, position = [(share, position) for share in plan.shares for position in range(len(share.haul.finds))][line]
    plan.rerolls.append({"how": "reroll" if reroll else "drop", "finds": [share.haul.finds[position].dump()]})
    if reroll:
        seed, stock = scene.call.core.seeds(), await holds.stock(scene.id, share.member)
        share.haul = revise.rerolled(scene.catalog, share.haul, position, share.facts, stock, SeededSource(seed))
        share.seeds.append(str(seed))
    else:
        share.haul = revise.dropped(share.haul, position)
    await Pile.filter(id=pile.id).update(content=plan.dump())
    return await _held_and_shown(scene, pile, plan)


async def _end(pile: Pile) -> None:
    await holds.release(pile.receipt_id)
    await Pile.filter(id=pile.id).update(state="ended", content={})  # the row stays, so its number is never reused


@writes(Guard.LOOT)
async def reveal(scene: Scene, number: int, revision: int) -> Dropped:
    pile, plan = await _draft(scene, number, revision)
    await _end(pile)
    locked = await locked_out(scene, plan, [share.member for share in plan.shares if share.member])
    plan.shares, plan.skipped = [share for share in plan.shares if share.member not in locked], plan.skipped + locked
    plan.party = plan.party or await parties.party_for(scene, ())
    return await pay_out(scene, plan)


@writes(Guard.LOOT)
async def discard(scene: Scene, number: int) -> None:
    await _end((await _draft(scene, number))[0])
