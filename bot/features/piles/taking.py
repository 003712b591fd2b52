"""Taking from a pile, putting back, splitting its coins and stashing the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.bookkeeping.receipt_writer import holder_for
from bot.errors import Refusal
from bot.features.piles import claims, pile_state
from bot.features.piles.claims import Taker
from bot.features.piles.pile_state import ShownPile, Stack, Table
from bot.loot.things import HELD_KINDS, Thing
from bot.runtime import parties, people
from bot.runtime.people import Person
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Scene, reads, writes
from bot.storage import holders
from bot.storage.models import Character


@dataclass(frozen=True)
class WhoShares:
    pile: int


@reads(Guard.ANYONE)
async def show(scene: Scene, number: int) -> ShownPile:
    return await pile_state.shown(scene, await pile_state.find_pile(scene, number))


@writes(Guard.ANYONE)
async def take(scene: Scene, number: int, lines: Sequence[int] | None, amount: int | None = None) -> ShownPile:
    """Take these lines, or with none named all that the caller can."""
    table = await claims.open_table(scene, number)
    taker = await Taker.at(scene, table, await claims.require_party(scene, table), scene.call.user)
    parts = []
    for stack in table.stacks if lines is None else map(table.stack, dict.fromkeys(lines)):
        barred = taker.barred(stack)
        if lines is None and (barred or stack.voting or not stack.left):
            continue
        parts.append((stack, claims.check_free(stack, amount)))
        claims.check_not_voting(stack)
        if barred:
            raise Refusal("not_for_you", "{why}", why=barred)
        taker.count(stack)
    if not parts:
        raise Refusal("already_taken", "Too late: there is nothing left here that you can take.")
    entry = await claims.start_entry(scene, table, "take")
    await claims.hand_over(entry, taker.member, taker.character, parts)
    await claims.post(entry, table)
    return await pile_state.shown(scene, table.pile)


def _returnable(table: Table, member: int) -> list[tuple[Stack, int, int]]:
    """Each line that a member took from, with the character that took it and how many."""
    found = [
        (stack, character or 0, amount)
        for stack in table.stacks
        for (claimant, character), amount in stack.claims.items()
        if claimant == member and stack.thing.kind in HELD_KINDS
    ]
    if not found:
        raise Refusal("nothing_taken", "You have taken nothing from this pile that you could put back.")
    return found


@reads(Guard.ANYONE)
async def taken(scene: Scene, number: int) -> list[tuple[int, Thing, int]]:
    member = await people.find_member(scene.id, scene.call.user.id)
    found = _returnable(await claims.open_table(scene, number), member.id if member else 0)
    return list(
        {stack.line: (stack.line, stack.thing.for_players(), amount) for stack, _, amount in reversed(found)}.values()
    )[::-1]


@writes(Guard.ANYONE)
async def put_back(scene: Scene, number: int, line: int, amount: int | None) -> ShownPile:
    table, member = await claims.open_table(scene, number), await scene.me()
    stack, character_id, most = next(
        (each for each in _returnable(table, member.id) if each[0].line == line), (table.stack(line), 0, 0)
    )
    if not 1 <= (amount or most) <= most:
        raise Refusal("not_enough", "You took {count} of that, so you cannot put back more.", count=most)
    character, entry = await Character.get(id=character_id), await claims.start_entry(scene, table, "put_back")
    entry.line(member, character)
    entry.move(stack.thing, holder_for(stack.thing, character), stack.holder, amount or most)
    await claims.post(entry, table)
    return await pile_state.shown(scene, table.pile)


@writes(Guard.ANYONE)
async def stow(scene: Scene, number: int, line: int | None = None, amount: int | None = None) -> ShownPile:
    """Send a line, or all that is free, to the stash. What is kept for a class or a role would be anyone's there."""
    table = await claims.open_table(scene, number)
    await claims.require_party(scene, table, or_gm=True)
    await parties.require_stash(scene)
    if line is not None:
        claims.check_free(table.stack(line), amount)
        claims.check_not_voting(table.stack(line))
    free = [
        each
        for each in table.stacks
        if line in {None, each.line}
        and each.left
        and each.thing.kind in HELD_KINDS
        and not each.voting
        and (scene.may(Guard.LOOT) or not each.gates)
    ]
    if not free:
        raise Refusal(
            "nothing_to_stash", "Nothing here can go to the stash: it is taken, in a vote, or only for certain people."
        )
    entry = await claims.start_entry(scene, table, "stow")
    entry.line()
    for stack in free:
        entry.move(stack.thing, stack.holder, holders.STASH, amount or stack.left)
    await claims.post(entry, table)
    return await pile_state.shown(scene, table.pile)


@writes(Guard.ANYONE)
async def split(scene: Scene, number: int, among: Sequence[Person] = ()) -> ShownPile | WhoShares:
    """Each denomination is divided evenly, and what is left over goes to the stash."""
    table = await claims.open_table(scene, number)
    await claims.require_party(scene, table, or_gm=True)
    coins = [
        each for each in table.stacks if each.thing.kind == "coins" and each.left and not (each.gates or each.voting)
    ]
    if not coins:
        raise Refusal("no_coins", "There are no coins left here that everyone may share.")
    party = await people.members_by_id(scene.id, table.pile.party)
    members = [party[each] for each in table.pile.party] or await people.members(scene.id, among)
    if not members:
        return WhoShares(table.pile.handle)
    entry = await claims.start_entry(scene, table, "split")
    for member in members:
        shares = ((stack, stack.left // len(members)) for stack in coins)
        await claims.hand_over(entry, member, await pile_state.character_at(table.pile, member), shares)
    if any(stack.left % len(members) for stack in coins):
        entry.line()
        for stack in coins:
            entry.move(stack.thing, stack.holder, holders.STASH, stack.left % len(members))
    await claims.post(entry, table)
    return await pile_state.shown(scene, table.pile)
