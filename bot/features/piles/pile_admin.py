"""/pile: finding piles again, and what a game master does with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.bookkeeping import receipt_reader
from bot.bookkeeping.receipt_reader import Record
from bot.errors import Refusal
from bot.features.piles import claims, pile_state
from bot.loot.things import HELD_KINDS
from bot.phrases import Phrase, load_words, shorten, versions
from bot.runtime import people
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.suggestions import Suggestion, best
from bot.runtime.unit_of_work import Scene, reads, writes
from bot.storage import holders
from bot.storage.handles import Handle
from bot.storage.ledger import batches
from bot.storage.models import Pile


@dataclass(frozen=True)
class Listed:
    number: int
    title: str
    draft: bool
    lines: int
    party: Sequence[Who]
    at: datetime


async def _listed(scene: Scene) -> list[Listed]:
    """The piles with something left and, for those who may roll loot, the drafts; newest first."""
    left = await pile_state.lines_left(scene)
    ours = Pile.filter(campaign_id=scene.id)
    queries = [ours.filter(number__in=batch) for batch in batches(left.keys())]
    if scene.may(Guard.LOOT):
        queries.append(ours.filter(state="draft"))
    # A pile's contents can be large, so only the columns that a list shows are read.
    columns = ("id", "token", "number", "title", "state", "party", "receipt__at")
    piles = [pile for query in queries for pile in await query.values(*columns)]
    members = await people.members_by_id(scene.id, (member for pile in piles for member in pile["party"]))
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


async def _named(scene: Scene, typed: str | None) -> Listed:
    """Find a pile by its number or title or, with nothing typed, the newest. Refuse one that is not listed."""
    word = (typed or "").strip().casefold()
    piles = await _listed(scene)
    number = re.match(r"#?([0-9]{1,12})\b", word)
    by_number = [each for each in piles if number and int(number[1]) == each.number]
    by_title = [each for each in piles if not word or word in (name.casefold() for name in versions(each.title))]
    # A title may begin with a number, as "2 goblins" does.
    if found := (by_number + by_title if number and number[0] == word else by_title + by_number):
        return found[0]
    raise Refusal("unknown_pile", "There is no such pile here now. /pile list shows those that are open.")


named = reads(Guard.ANYONE)(_named)


@reads(Guard.ANYONE)
async def suggest(scene: Scene, typed: str, guard: Guard) -> list[Suggestion]:
    scene.require(guard)
    details = (
        (
            each,
            Phrase("secret draft {number}", number=each.number)
            if each.draft
            else Phrase("pile {number}", number=each.number),
        )
        for each in await _listed(scene)
    )
    return best((Suggestion(str(each.number), each.title, detail) for each, detail in details), typed)


@reads(Guard.LOOT)
async def suggest_lines(scene: Scene, pile: str | None, typed: str) -> list[Suggestion]:
    table = await claims.open_table(scene, (await _named(scene, pile)).number)
    return best(
        (Suggestion(str(each.line), each.thing.for_players().name, each.left) for each in table.stacks if each.left),
        typed,
    )


@writes(Guard.LOOT)
async def assign(
    scene: Scene, pile: str, line: str, to: Sequence[Person], amount: int | None, character: str | None
) -> Record:
    """To anyone, whatever the party and the line's conditions."""
    if len(to) != 1:
        raise Refusal("one_member", "Name exactly one member.")
    table, word = await claims.open_table(scene, (await _named(scene, pile)).number), line.strip().casefold()
    matches = [
        each
        for each in table.stacks
        if word in {str(each.line), *(name.casefold() for name in versions(each.thing.for_players().name))}
    ]
    if not matches:
        raise Refusal("unknown_line", "That pile has no line {line}.", line=shorten(line))
    stack = max(matches, key=lambda each: each.left > 0)
    count, [member] = claims.check_free(stack, amount), await people.members(scene.id, to)
    receiver = await (
        people.character_named(member, character) if character else pile_state.character_at(table.pile, member)
    )
    entry = await claims.start_entry(scene, table, "assign")
    await claims.hand_over(entry, member, receiver, [(stack, count)])
    await claims.post(entry, table)
    return await receipt_reader.public_record(scene, entry.receipt)


@writes(Guard.LOOT)
async def close(scene: Scene, number: int, *, discard: bool) -> Record:
    table = await claims.open_table(scene, number)
    entry = await claims.start_entry(scene, table, "close")
    entry.line()
    for stack in table.stacks:
        kept = stack.thing.kind in HELD_KINDS and not discard
        entry.move(stack.thing, stack.holder, holders.STASH if kept else holders.SOURCE, stack.left)
    await Pile.filter(id=table.pile.id).update(state="closed")
    await claims.post(entry, table)
    return await receipt_reader.public_record(scene, entry.receipt)
