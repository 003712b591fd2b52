"""Paying out a roll: into bags, into piles, or to need or greed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.bookkeeping.receipt_writer import ReceiptWriter
from bot.catalog.values import ENDLESS
from bot.features.piles import pile_state, results, votes
from bot.features.piles.pending import PendingRoll, Share
from bot.features.piles.pile_state import ShownLine, ShownPile
from bot.features.piles.results import Rolled, RolledShare
from bot.features.piles.votes import ShownVote
from bot.loot.haul import Find, stacked
from bot.phrases import dump_words
from bot.runtime import people
from bot.runtime.unit_of_work import UnitOfWork
from bot.storage import holders, stock_uses
from bot.storage.documents import LineDetail, PileContent
from bot.storage.models import Pile


@dataclass(frozen=True)
class Dropped:
    """A roll for members has a receipt; a roll for the party has only its pile."""

    receipt: Rolled | None
    piles: Sequence[ShownPile]
    votes: Sequence[ShownVote] = ()


async def next_pile_number(uow: UnitOfWork) -> int:
    last = await Pile.filter(campaign_id=uow.id).order_by("-number").limit(1).values_list("number")
    return int(last[0][0]) + 1 if last else 1


def as_lines(finds: Iterable[Find]) -> list[list[Find]]:
    """Equal things stack, unless different conditions apply to taking them."""
    lines: dict[object, list[Find]] = {}
    for find in finds:
        if find.thing.handling.takeable:
            lines.setdefault((find.thing.ref, find.gates), []).append(find)
    return list(lines.values())


async def new_pile(
    writer: ReceiptWriter, title: str, party: Sequence[int], lines: Sequence[Sequence[Find]], more: PileContent
) -> Pile:
    """Store a pile, with `more` in its content. The caller moves the things onto its lines."""
    uow = writer.uow
    content = PileContent(
        notes=[], receipt=writer.receipt.number, lines=[[find.dump() for find in line] for line in lines]
    )
    return await Pile.create(
        campaign_id=uow.id,
        number=await next_pile_number(uow),
        receipt_id=writer.receipt.id,
        state="open",
        title={"words": dump_words(title)},
        party=list(party),
        content=content | more,
    )


async def _as_dropped(uow: UnitOfWork, pile: Pile, finds: Sequence[Find]) -> ShownPile:
    """Show a new pile from the finds that it was made of, since reading thousands back would hold the write lock."""
    lines = [
        ShownLine(
            line=number,
            thing=same[0].thing.for_players(),
            left=sum(find.amount for find in same),
            finds=[find.for_players() for find in same],
            gates=same[0].gates,
            claims=[],
            voting=False,
        )
        for number, same in enumerate(as_lines(finds), 1)
    ]
    return await pile_state.shown_with(uow, pile, lines)


def _fill(writer: ReceiptWriter, pile: int, line: int, finds: Sequence[Find]) -> None:
    writer.move(finds[0].thing, holders.SOURCE, holders.pile(pile, line), sum(find.amount for find in finds))


def _record(share: Share, finds: Iterable[Find]) -> LineDetail:
    seed, *reroll_seeds = share.seeds
    return {
        "seed": seed,
        "reroll_seeds": reroll_seeds,
        "facts": share.facts.dump(),
        "finds": [find.dump() for find in finds],
    }


async def pay_out(uow: UnitOfWork, pending: PendingRoll) -> Dropped:
    writer = await ReceiptWriter.start(
        uow,
        "loot",
        target=pending.target,
        title=dump_words(pending.title),
        tested=pending.tested,
        skipped=pending.skipped,
        rerolls=pending.rerolls,
        rolled_with=pending.digest,
    )
    if pending.shares[0].member is None:
        pile = await drop_pile(writer, pending)
        await writer.post()
        return Dropped(None, [await _as_dropped(uow, pile, pending.shares[0].haul.finds)])
    return await _pay_members(writer, pending)


async def drop_pile(writer: ReceiptWriter, pending: PendingRoll) -> Pile:
    """Each line of the pile is a line of the receipt, so that one can be undone alone."""
    uow = writer.uow
    [share] = pending.shares
    lines = as_lines(share.haul.finds)
    notes = [find for find in share.haul.finds if not find.thing.handling.takeable]
    for member in (await people.members_by_id(uow.id, pending.party)).values():
        await people.active_character(member)  # so that one made later does not get this loot
    shown = PileContent(
        notes=[find.dump() for find in notes],
        facts=share.facts.dump(),
        tested=pending.tested,
        changed=len(pending.rerolls),
    )
    pile = await new_pile(writer, pending.title, pending.party, lines, shown)
    under: dict[int, set[int]] = {position: set() for position in range(len(share.haul.marks))}
    for finds in lines:
        line = writer.line(**_record(share, finds))
        _fill(writer, pile.number, line, finds)
        for position in (position for find in finds for position in find.held):
            under[position].add(line)
    if not lines:
        writer.line(**_record(share, notes))
    for find in stacked(notes):
        writer.mention(find)
    for mark, above in zip(share.haul.marks, under.values(), strict=True):
        # Stock that lies behind one line is freed by undoing that line. The rest is the whole receipt's, on line 0.
        writer.take_stock([mark], line=next(iter(above)) if len(above) == 1 else 0)
    return pile


async def _pay_members(writer: ReceiptWriter, pending: PendingRoll) -> Dropped:
    uow = writer.uow
    members = await people.members_by_id(uow.id, (share.member for share in pending.shares))
    characters = await people.characters_by_id(uow.id, (share.character for share in pending.shares))
    sharing = pending.shared_equipment and len(pending.shares) > 1
    equipment = [find for share in pending.shares for find in share.haul.finds if sharing and find.thing.slot]
    common = None
    if equipment:
        common = await new_pile(
            writer, pending.title, [share.member or 0 for share in pending.shares], [[find] for find in equipment], {}
        )
    piles = []
    rolled = []
    placed = 0
    for share in pending.shares:
        member = members[share.member or 0]
        character = characters[share.character or 0]
        own = [find for find in share.haul.finds if not (sharing and find.thing.slot)]
        line = writer.line(member, character, **_record(share, own))
        rolled.append(RolledShare(people.who(member, character), [find.for_players() for find in own], share.facts))
        for find in (find for find in share.haul.finds if common and find.thing.slot):
            placed += 1
            _fill(writer, common.number if common else 0, placed, [find])
        if uow.config.delivery == "piles" and (lines := as_lines(own)):
            piles.append(await new_pile(writer, pending.title, [member.id], lines, {"character": character.id}))
            for number, finds in enumerate(lines, 1):
                _fill(writer, piles[-1].number, number, finds)
            await writer.deliver((find for find in own if not find.thing.handling.takeable), member, character)
        else:
            await writer.deliver(own, member, character)
        writer.take_stock(share.haul.marks)
        if pending.lockout:
            until = None if pending.lockout == ENDLESS else uow.now + timedelta(seconds=pending.lockout)
            await stock_uses.lock_out(uow.id, writer.receipt.id, line, member.id, pending.target, until)
    await writer.post()
    started = []
    if common:
        state = await pile_state.state_of(uow, common)
        started = [await votes.shown(uow, await votes.open_vote(uow, state, line)) for line in state.lines]
    shown = [await pile_state.shown(uow, pile) for pile in (*piles, *([common] if common else ()))]
    return Dropped(await results.rolled(uow, writer.receipt, rolled), shown, started)
