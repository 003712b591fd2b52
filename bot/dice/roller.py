"""A tree, compiled to a function that throws its dice."""

import operator
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from bot.dice.limits import MAX_THROWS
from bot.dice.tree import Clamp, Explode, Keep, Node, Number, Pool, Reroll
from bot.errors import Refusal

OPERATORS: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
Fate = Literal["kept", "exploded", "dropped", "rerolled"]


class Face(NamedTuple):
    value: int
    fate: Fate

    @property
    def counts(self) -> bool:
        return self.fate in {"kept", "exploded"}


class Throw(NamedTuple):
    """Every die of one pool, in the order thrown. `fates` holds the positions that were not simply kept."""

    notation: str
    values: list[int]
    fates: Mapping[int, Fate]

    @property
    def faces(self) -> list[Face]:
        return [Face(value, self.fates.get(index, "kept")) for index, value in enumerate(self.values)]


Below = Callable[[int], int]
Program = Callable[[Below, list[Throw]], int]
_ALL_KEPT: Mapping[int, Fate] = {}
new_tuple = tuple.__new__  # skips a named tuple's constructor, which costs more than throwing a die


def too_many_throws() -> Refusal:
    return Refusal("dice_limit", "Those rerolls and explosions would pass {limit} dice.", limit=MAX_THROWS)


def compile_tree(node: Node) -> Program:
    if isinstance(node, Number):
        value = node.value
        return lambda _below, _throws: value
    if isinstance(node, Pool):
        return _compile_pool(node)
    left, right = compile_tree(node.left), compile_tree(node.right)
    combine = OPERATORS[node.operator]
    if isinstance(node.right, Number):
        constant = node.right.value
        return lambda below, throws: combine(left(below, throws), constant)
    return lambda below, throws: combine(left(below, throws), right(below, throws))


def _compile_pool(pool: Pool) -> Program:
    notation, faces, sides, dice = pool.notation, pool.faces, len(pool.faces), range(pool.count)

    def single(below: Below, throws: list[Throw]) -> int:
        value = faces[below(sides)]
        throws.append(new_tuple(Throw, (notation, [value], _ALL_KEPT)))
        return value

    def plain(below: Below, throws: list[Throw]) -> int:
        values = []
        total = 0
        for _ in dice:  # for a few dice, a comprehension and a sum cost more than throwing them
            values.append(value := faces[below(sides)])
            total += value
        throws.append(new_tuple(Throw, (notation, values, _ALL_KEPT)))
        return total

    def modified(below: Below, throws: list[Throw]) -> int:
        values = [faces[below(sides)] for _ in dice]
        fates: dict[int, Fate] = {}
        live = list(dice)
        for modifier in pool.modifiers:
            if isinstance(modifier, Keep):
                live.sort(key=values.__getitem__)
                start, stop = modifier.window(len(live))
                for index in live[:start] + live[stop:]:
                    fates[index] = "dropped"
                live = live[start:stop]
            elif isinstance(modifier, Clamp):
                for index in live:
                    values[index] = modifier.apply(values[index])
            else:
                room = MAX_THROWS - sum(len(throw.values) for throw in throws)
                live = _throw_again(modifier, live, values, fates, lambda: faces[below(sides)], room)
        throws.append(new_tuple(Throw, (notation, values, fates)))
        return sum(map(values.__getitem__, live))

    match pool.modifiers:
        case ():
            return single if pool.count == 1 else plain
        case (Keep() as keep,):
            return _compile_keep(pool, keep)
    return modified


def _compile_keep(pool: Pool, keep: Keep) -> Program:
    """Compile a pool whose only modifier is a keep. This common case is faster, since the kept ranks are known."""
    notation, faces, sides, dice = pool.notation, pool.faces, len(pool.faces), range(pool.count)
    start, stop = keep.window(pool.count)
    dropped = (*dice[:start], *dice[stop:])

    def kept(below: Below, throws: list[Throw]) -> int:
        values = [faces[below(sides)] for _ in dice]
        order = sorted(dice, key=values.__getitem__)
        total = sum(values)
        fates: dict[int, Fate] = {}
        for rank in dropped:
            fates[order[rank]] = "dropped"
            total -= values[order[rank]]
        throws.append(new_tuple(Throw, (notation, values, fates)))
        return total

    return kept


def _throw_again(
    rule: Reroll | Explode,
    live: list[int],
    values: list[int],
    fates: dict[int, Fate],
    throw: Callable[[], int],
    room: int,
) -> list[int]:
    """Apply a reroll or an explosion, and return the positions that still count."""
    exploding = isinstance(rule, Explode)
    after = []
    for index in live:
        while values[index] in rule.on and not (exploding and index in fates):
            if len(values) >= room:
                raise too_many_throws()
            fates[index] = "exploded" if exploding else "rerolled"
            if exploding:
                after.append(index)
            index = len(values)
            values.append(throw())
            if isinstance(rule, Reroll) and rule.once:
                break
        after.append(index)
    return after
