"""Paying out a roll: into bags, into piles, or to need or greed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from bot.bookkeeping.receipt_writer import Entry
from bot.catalog.values import ENDLESS
from bot.features.piles import pile_state, results, votes
from bot.features.piles.pending import Plan, Share
from bot.features.piles.pile_state import ShownPile
from bot.features.piles.results import Rolled
from bot.features.piles.votes import ShownVote
from bot.loot.haul import Find, stacked
from bot.phrases import dump_words
from bot.runtime import people
from bot.runtime.unit_of_work import Scene
from bot.storage import holders, holds
from bot.storage.models import Pile

_UNTAKEABLE = frozenset({"text", "nothing"})


@dataclass(frozen=True)
class Dropped:
    """A roll for members has a receipt; a roll for the party has only its pile."""

    receipt: Rolled | None
    piles: Sequence[ShownPile]
    votes: Sequence[ShownVote] = ()


async def next_pile_number(scene: Scene) -> int:
    last = await Pile.filter(campaign_id=scene.id).order_by("-number").limit(1).values_list("number")
    return int(last[0][0]) + 1 if last else 1


def as_lines(finds: Iterable[Find]) -> list[list[Find]]:
    """Equal things stack, unless different conditions apply to taking them."""
    lines: dict[object, list[Find]] = {}
    for find in finds:
        if find.thing.kind not in _UNTAKEABLE:
            lines.setdefault((find.thing.ref, find.gates), []).append(find)
    return list(lines.values())


async def new_pile(
    entry: Entry, title: str, party: Sequence[int], lines: Sequence[Sequence[Find]], **content: Any
) -> Pile:
    """The pile alone: the caller moves the things onto its lines."""
    scene = entry.scene
    content = {
        "notes": [],
        **content,
        "receipt": entry.receipt.number,
        "lines": [[find.dump() for find in line] for line in lines],
    }
    return await Pile.create(
        campaign_id=scene.id,
        number=await next_pile_number(scene),
        receipt_id=entry.receipt.id,
        state="open",
        title={"words": dump_words(title)},
        party=list(party),
        content=content,
    )


def _fill(entry: Entry, pile: int, line: int, finds: Sequence[Find]) -> None:
    entry.move(finds[0].thing, holders.SOURCE, holders.pile(pile, line), sum(find.amount for find in finds))


def _record(share: Share, finds: Iterable[Find]) -> dict[str, Any]:
    seed, *reroll_seeds = share.seeds
    return {
        "seed": seed,
        "reroll_seeds": reroll_seeds,
        "facts": share.facts.dump(),
        "finds": [find.dump() for find in finds],
    }


async def pay_out(scene: Scene, plan: Plan) -> Dropped:
    entry = await Entry.start(
        scene,
        "loot",
        target=plan.target,
        title=dump_words(plan.title),
        tested=plan.tested,
        skipped=plan.skipped,
        rerolls=plan.rerolls,
        rolled_with=plan.digest,
    )
    if plan.shares[0].member is None:
        pile = await drop_pile(entry, plan)
        await entry.post()
        return Dropped(None, [await pile_state.shown(scene, pile)])
    return await _pay_members(entry, plan)


async def drop_pile(entry: Entry, plan: Plan) -> Pile:
    """Each line of the pile is a line of the receipt, so that one can be undone alone."""
    scene, [share] = entry.scene, plan.shares
    lines = as_lines(share.haul.finds)
    notes = [find for find in share.haul.finds if find.thing.kind in _UNTAKEABLE]
    for member in (await people.members_by_id(scene.id, plan.party)).values():
        await people.active_character(member)  # so that one made later does not get this loot
    look = {"facts": share.facts.dump(), "tested": plan.tested, "changed": len(plan.rerolls)}
    pile = await new_pile(entry, plan.title, plan.party, lines, notes=[find.dump() for find in notes], **look)
    under: dict[int, set[int]] = {position: set() for position in range(len(share.haul.marks))}
    for finds in lines:
        line = entry.line(**_record(share, finds))
        _fill(entry, pile.number, line, finds)
        for position in (position for find in finds for position in find.held):
            under[position].add(line)
    if not lines:
        entry.line(**_record(share, notes))
    for find in stacked(notes):
        entry.mention(find)
    owners = [next(iter(above)) if len(above) == 1 else 0 for above in under.values()]  # line 0 is the whole receipt's
    for line in set(owners):
        await holds.take(
            scene.id,
            entry.receipt.id,
            line,
            None,
            (mark for mark, owner in zip(share.haul.marks, owners, strict=True) if owner == line),
        )
    return pile


async def _pay_members(entry: Entry, plan: Plan) -> Dropped:
    scene = entry.scene
    members = await people.members_by_id(scene.id, (share.member for share in plan.shares))
    characters = await people.characters_by_id(scene.id, (share.character for share in plan.shares))
    sharing = plan.shared_equipment and len(plan.shares) > 1
    equipment = [find for share in plan.shares for find in share.haul.finds if sharing and find.thing.slot]
    common = (
        await new_pile(entry, plan.title, [share.member or 0 for share in plan.shares], [[find] for find in equipment])
        if equipment
        else None
    )
    piles, placed = [], 0
    for share in plan.shares:
        member, character = members[share.member or 0], characters[share.character or 0]
        own = [find for find in share.haul.finds if not (sharing and find.thing.slot)]
        line = entry.line(member, character, **_record(share, own))
        for find in (find for find in share.haul.finds if common and find.thing.slot):
            placed += 1
            _fill(entry, common.number if common else 0, placed, [find])
        if scene.rules.delivery == "piles" and (lines := as_lines(own)):
            piles.append(await new_pile(entry, plan.title, [member.id], lines, character=character.id))
            for number, finds in enumerate(lines, 1):
                _fill(entry, piles[-1].number, number, finds)
            await entry.deliver((find for find in own if find.thing.kind in _UNTAKEABLE), member, character)
        else:
            await entry.deliver(own, member, character)
        await holds.take(scene.id, entry.receipt.id, line, member.id, share.haul.marks)
        if plan.lockout:
            until = None if plan.lockout == ENDLESS else scene.now + timedelta(seconds=plan.lockout)
            await holds.lock_out(scene.id, entry.receipt.id, line, member.id, plan.target, until)
    await entry.post()
    table = await pile_state.table_of(scene, common) if common else None
    started = (
        [await votes.shown(scene, await votes.open_vote(scene, table, stack)) for stack in table.stacks]
        if table
        else []
    )
    shown = [await pile_state.shown(scene, pile) for pile in (*piles, *([common] if common else ()))]
    return Dropped(await results.rolled(scene, entry.receipt), shown, started)
