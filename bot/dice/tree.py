"""The immutable tree that notation is parsed into."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Number:
    value: int


@dataclass(frozen=True, slots=True)
class Keep:
    """Keeps, or with `drop` discards, the `count` highest or lowest dice."""

    count: int
    highest: bool
    drop: bool

    def window(self, dice: int) -> tuple[int, int]:
        """The slice of `dice` dice, sorted from low to high, that stays."""
        kept = max(0, dice - self.count) if self.drop else min(dice, self.count)
        return (dice - kept, dice) if self.highest != self.drop else (0, kept)


@dataclass(frozen=True, slots=True)
class Reroll:
    on: range
    once: bool


@dataclass(frozen=True, slots=True)
class Explode:
    on: range


@dataclass(frozen=True, slots=True)
class Clamp:
    bound: int
    minimum: bool

    def apply(self, value: int) -> int:
        return max(value, self.bound) if self.minimum else min(value, self.bound)


Modifier = Keep | Reroll | Explode | Clamp


@dataclass(frozen=True, slots=True)
class Pool:
    """A group of `count` dice that each show one of `faces`, which are in rising order."""

    notation: str
    count: int
    faces: range | tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()

    def matching(self, on: range) -> int:
        """How many faces lie in `on`."""
        if isinstance(self.faces, range):
            return len(range(max(on.start, self.faces.start), min(on.stop, self.faces.stop)))
        return sum(face in on for face in self.faces)


@dataclass(frozen=True, slots=True)
class Operation:
    operator: Literal["+", "-", "*", "/"]
    left: "Node"
    right: "Node"


Node = Number | Pool | Operation


def pools(node: Node) -> list[Pool]:
    if isinstance(node, Operation):
        return pools(node.left) + pools(node.right)
    return [node] if isinstance(node, Pool) else []
