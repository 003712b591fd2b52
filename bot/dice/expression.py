"""A checked expression, ready to roll."""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from bot.dice.bounds import bounds, check_work
from bot.dice.distribution import SAMPLED_THROWS, Distribution, closed_mean, sampled, solve
from bot.dice.parser import parse
from bot.dice.roller import Program, Throw, compile_tree, new_tuple
from bot.dice.source import RandomSource
from bot.dice.tree import Node, Number, Operation, Pool, pools


class Rolled(NamedTuple):
    notation: str
    total: int
    throws: list[Throw]


class Dice:
    """A dice expression. `low` and `high` bound its total, and `count` is its number of dice before any reroll."""

    def __init__(self, tree: Node, notation: str | None = None) -> None:
        check_work(tree)
        self.tree = tree
        self.notation = notation or _notation(tree)
        self.low, self.high = bounds(tree)
        self.count = sum(pool.count for pool in pools(tree))

    def __reduce__(self) -> tuple[Callable[[Node, str], "Dice"], tuple[Node, str]]:
        return _restored, (self.tree, self.notation)

    @cached_property
    def _program(self) -> Program:
        return compile_tree(self.tree)

    @staticmethod
    @lru_cache(maxsize=2048)
    def parse(text: str) -> "Dice":
        return Dice(parse(text))

    @staticmethod
    def between(low: int, high: int) -> "Dice":
        """Any whole number from `low` to `high`, evenly."""
        if low == high:
            return Dice(Number(low))
        notation = f"{low}-{high}"
        return Dice(Pool(notation, 1, range(low, high + 1)), notation)

    def roll(self, source: RandomSource) -> Rolled:
        throws: list[Throw] = []
        return new_tuple(Rolled, (self.notation, self._program(source.below, throws), throws))

    @cached_property
    def computed(self) -> Distribution | None:
        """The distribution if it can be calculated, without falling back on a sample."""
        return solve(self.tree).distribution

    @cached_property
    def distribution(self) -> Distribution:
        return self.computed or sampled(self.tree)

    @cached_property
    def weights_up_to(self) -> dict[int, int]:
        """For each total, the weight of it and of all below it."""
        weights = self.distribution.weights
        return dict(zip(weights, accumulate(weights.values()), strict=True))

    @cached_property
    def exact_mean(self) -> Fraction | None:
        mean = closed_mean(self.tree)
        if mean is None and self.computed and self.computed.exact:
            return self.computed.mean
        return mean

    @property
    def mean(self) -> Fraction:
        """The mean total, which is an estimate when `exact_mean` is None."""
        return self.distribution.mean if self.exact_mean is None else self.exact_mean

    @cached_property
    def has_easy_mean(self) -> bool:
        """Whether the mean of the totals above zero is known without the distribution."""
        return self.high <= 0 or (self.low > 0 and closed_mean(self.tree) is not None)

    @cached_property
    def effort(self) -> int:
        """The work and memory that its distribution takes, by calculation or else by a sample."""
        distribution, effort = solve(self.tree)
        return effort if distribution else effort + SAMPLED_THROWS

    def __repr__(self) -> str:
        return f"Dice({self.notation!r})"


@lru_cache(maxsize=2048)
def _restored(tree: Node, notation: str) -> Dice:
    """Unpickle dice, so that catalogs from other processes share the usual ones."""
    return Dice(tree, notation)


def _notation(node: Node, binding: int = 0) -> str:
    if not isinstance(node, Operation):
        return node.notation if isinstance(node, Pool) else str(node.value)
    own = 1 if node.operator in "+-" else 2
    left = "" if node.operator == "-" and node.left == Number(0) else _notation(node.left, own)
    text = f"{left}{node.operator}{_notation(node.right, own + 1)}"
    return f"({text})" if own < binding else text
