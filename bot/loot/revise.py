"""Changing one result of a roll: dropping it, or rolling it again."""

from dataclasses import replace

from bot.catalog.catalog import Catalog
from bot.dice import RandomSource
from bot.errors import Refusal
from bot.loot.facts import Facts
from bot.loot.haul import Find, Haul
from bot.loot.pool import Pool
from bot.loot.roll import Roller, gates_of
from bot.loot.stock import Stock
from bot.loot.tree import Tree


def dropped(haul: Haul, position: int) -> Haul:
    return _spliced(haul, position, Haul(()))


def rerolled(
    catalog: Catalog,
    haul: Haul,
    position: int,
    facts: Facts,
    stock: Stock,
    source: RandomSource,
    *,
    typed: Pool | None = None,
) -> Haul:
    """Roll again the table that chose this result or, where none chose, its amount.

    `stock` still counts the old result, so a unique or a card does not come straight back. `typed` is the pool of
    a parcel, which the catalog does not have.
    """
    old = haul.finds[position]
    located = Tree.of(catalog).locate(old.origin, typed)
    if located is None:
        raise Refusal(
            "pack_changed", "The table behind that line has changed since it was rolled. Drop the line instead."
        )
    pool, row = located
    roller = Roller(catalog, facts, stock, source)
    choosing = row is None or pool.mode != "each"
    if row is None or choosing:
        roller.roll(pool)
    else:
        roller.give(row)
    own_marks = {mark for mark, _ in row.limits} if row else set()
    own_gates = gates_of(row, 0) if row and facts.pile else ()
    above = replace(
        old,
        path=old.path[:-1] if choosing and pool.name else old.path,
        held=tuple(
            at for at in old.held if haul.marks[at] not in own_marks and haul.marks[at][:2] != ("card", pool.address)
        ),
        gates=old.gates[: len(old.gates) - len(own_gates)],
    )
    fresh = roller.haul()
    wins = 1 + max((gate.win for find in haul.finds for gate in find.gates), default=0)
    finds = tuple(_beneath(above, find, len(haul.marks), wins) for find in fresh.finds)
    return _spliced(haul, position, Haul(finds, fresh.marks))


def _beneath(above: Find, find: Find, marks: int, wins: int) -> Find:
    gates = tuple(gate._replace(win=gate.win + wins) if gate.mark else gate for gate in find.gates)
    return replace(
        find,
        path=above.path + find.path,
        held=(*above.held, *(at + marks for at in find.held)),
        gates=above.gates + gates,
    )


def _spliced(haul: Haul, position: int, fresh: Haul) -> Haul:
    """Put other finds in one's place, and release the stock that only it held."""
    finds = (*haul.finds[:position], *fresh.finds, *haul.finds[position + 1 :])
    marks = (*haul.marks, *fresh.marks)
    released = set(haul.finds[position].held) - {at for find in finds for at in find.held}
    kept = {old: new for new, old in enumerate(at for at in range(len(marks)) if at not in released)}
    return Haul(
        tuple(replace(find, held=tuple(kept[at] for at in find.held)) for find in finds),
        tuple(marks[at] for at in kept),
    )
