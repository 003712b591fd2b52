"""The algebra of odds: how the outcomes of parts add up to the outcome of a whole."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from bot.loot.stock import Mark

Number = Fraction | float
State = frozenset[tuple[Mark, int]]
FRESH: State = frozenset()


class Reward(NamedTuple):
    """What the odds count as one thing. Copies that differ only in level or value are counted together."""

    kind: str
    key: str
    name: str
    cover: str = ""


@dataclass(slots=True)
class Outcome:
    """Some of the ways that a roll can go, of total probability `mass`.

    Every other figure is also a share of the whole: the chance of these ways and of no reward at all (`empty`),
    or of at least one of a reward (`hits`); and the amounts and worth, summed over these ways.
    """

    mass: Number
    empty: Number
    worth: Number = Fraction(0)
    hits: dict[Reward, Number] = field(default_factory=dict)
    means: dict[Reward, Number] = field(default_factory=dict)

    def add(self, other: "Outcome", share: Number) -> None:
        """Take in `share` of another outcome, which excludes this one."""
        self.mass += other.mass * share
        self.empty += other.empty * share
        self.worth += other.worth * share
        for mine, theirs in ((self.hits, other.hits), (self.means, other.means)):
            for reward, value in theirs.items():
                mine[reward] = mine[reward] + value * share if reward in mine else value * share

    def then(self, other: "Outcome") -> "Outcome":
        """Combine this outcome with an independent one that follows it."""
        hits, means = _scaled(self.hits, other.mass), _scaled(self.means, other.mass)
        for reward, hit in other.hits.items():
            # It appears in the second part when it has not in the first.
            hits[reward] = hits.get(reward, 0) + (self.mass - self.hits.get(reward, 0)) * hit
            means[reward] = means.get(reward, 0) + self.mass * other.means[reward]
        return Outcome(
            self.mass * other.mass,
            self.empty * other.empty,
            self.worth * other.mass + self.mass * other.worth,
            hits,
            means,
        )


Outcomes = dict[State, Outcome]


def _scaled(values: Mapping[Reward, Number], factor: Number) -> dict[Reward, Number]:
    return dict(values) if factor == 1 else {reward: value * factor for reward, value in values.items()}


def nothing(state: State) -> Outcomes:
    return {state: Outcome(Fraction(1), Fraction(1))}


def mix_into(total: Outcomes, part: Iterable[tuple[State, Outcome]], share: Number) -> None:
    for state, outcome in part:
        total.setdefault(state, Outcome(Fraction(0), Fraction(0))).add(outcome, share)


def with_marks(state: State, marks: Iterable[Mark]) -> State:
    counts = dict(state)
    for mark in marks:
        counts[mark] = counts.get(mark, 0) + 1
    return frozenset(counts.items())
