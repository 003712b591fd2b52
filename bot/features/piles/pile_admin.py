"""/pile: finding piles again, and what a game master does with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.bookkeeping import receipt_reader
from bot.bookkeeping.receipt_reader import Record
from bot.errors import Refusal
from bot.features.piles import claims, pile_state
from bot.phrases import Phrase, load_words, shorten, versions
from bot.runtime import people
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.suggestions import Suggestion, best
from bot.runtime.unit_of_work import UnitOfWork, reads, writes
from bot.storage import holders
from bot.storage.handles import Handle
from bot.storage.ledger import batches
from bot.storage.models import Pile


@dataclass(frozen=True)
class Listed:
    number: Handle
    title: str
    draft: bool
    lines: int
    party: Sequence[Who]
    at: datetime


async def _listed(uow: UnitOfWork) -> list[Listed]:
    """The piles with something left and, for those who may roll loot, the drafts; newest first."""
    left = await pile_state.lines_left(uow)
    ours = Pile.filter(campaign_id=uow.id)
    queries = [ours.filter(number__in=batch) for batch in batches(left.keys())]
    if uow.may(Guard.LOOT):
        queries.append(ours.filter(state="draft"))
    # A pile's contents can be large, so only the columns that a list shows are read.
    columns = ("id", "token", "number", "title", "state", "party", "receipt__at")
    piles = [pile for query in queries for pile in await query.values(*columns)]
    members = await people.members_by_id(uow.id, (member for pile in piles for member in pile["party"]))
    return [
        Listed(
            Handle.of_row(pile["number"], pile["id"], pile["token"]),
            load_words(pile["title"]["words"]),
            pile["state"] == "draft",
            left[pile["number"]],
            [people.who(members[each]) for each in pile["party"]],
            pile["receipt__at"],
        )
        for pile in sorted(piles, key=lambda pile: -pile["number"])
    ]


listed = reads(Guard.ANYONE)(_listed)


async def _named(uow: UnitOfWork, typed: str | None) -> Listed:
    """Find a pile by its number or title or, with nothing typed, the newest. Refuse one that is not listed."""
    word = (typed or "").strip().casefold()
    piles = await _listed(uow)
    number = re.match(r"#?([0-9]{1,12})\b", word)
    by_number = [each for each in piles if number and int(number[1]) == each.number]
    by_title = [each for each in piles if not word or word in (name.casefold() for name in versions(each.title))]
    # A title may begin with a number, as "2 goblins" does.
    if found := (by_number + by_title if number and number[0] == word else by_title + by_number):
        return found[0]
    raise pile_state.no_such_pile()


named = reads(Guard.ANYONE)(_named)


@reads(Guard.ANYONE)
async def suggest(uow: UnitOfWork, typed: str, guard: Guard) -> list[Suggestion]:
    """Suggest the open piles and drafts. Refuses a caller whom `guard` does not allow."""
    uow.require(guard)
    options = []
    for each in await _listed(uow):
        if each.draft:
            detail = Phrase("secret draft {number}", number=each.number)
        else:
            detail = Phrase("pile {number}", number=each.number)
        options.append(Suggestion(str(each.number), each.title, detail))
    return best(options, typed)


@reads(Guard.LOOT)
async def suggest_lines(uow: UnitOfWork, pile: str | None, typed: str) -> list[Suggestion]:
    """Suggest the lines of a pile that have something left."""
    state = await claims.open_pile(uow, (await _named(uow, pile)).number)
    lines = [each for each in state.lines if each.left]
    return best((Suggestion(str(each.line), each.thing.for_players().name, each.left) for each in lines), typed)


@writes(Guard.LOOT)
async def assign(
    uow: UnitOfWork, pile: str, line: str, to: Sequence[Person], amount: int | None, character: str | None
) -> Record:
    """Hand a line to one member, whatever the party and the line's conditions.

    Refuses an unknown or closed pile, an unknown line, and more than is left.
    """
    if len(to) != 1:
        raise Refusal("one_member", "Name exactly one member.")
    state = await claims.open_pile(uow, (await _named(uow, pile)).number)
    word = line.strip().casefold()
    names = {each.line: map(str.casefold, versions(each.thing.for_players().name)) for each in state.lines}
    matches = [each for each in state.lines if word == str(each.line) or word in names[each.line]]
    if not matches:
        raise Refusal("unknown_line", "That pile has no line {line}.", line=shorten(line))
    pile_line = max(matches, key=lambda each: each.left > 0)
    count = claims.check_free(pile_line, amount)
    [member] = await people.members(uow.id, to)
    receiver = await (
        people.character_named(member, character) if character else pile_state.character_at(state.pile, member)
    )
    writer = await claims.start_receipt(uow, state, "assign")
    await claims.hand_over(writer, member, receiver, [(pile_line, count)])
    await writer.post()
    return await receipt_reader.public_record(uow, writer.receipt)


@writes(Guard.LOOT)
async def close(uow: UnitOfWork, number: int, *, discard: bool) -> Record:
    """Close a pile, and send what is left to the stash or `discard` it. Refuses one that is already closed."""
    state = await claims.open_pile(uow, number)
    writer = await claims.start_receipt(uow, state, "close")
    writer.line()
    for pile_line in state.lines:
        kept = pile_line.thing.handling.holder and not discard
        writer.move(pile_line.thing, pile_line.holder, holders.STASH if kept else holders.SOURCE, pile_line.left)
    await Pile.filter(id=state.pile.id).update(state="closed")
    await writer.post()
    return await receipt_reader.public_record(uow, writer.receipt)
