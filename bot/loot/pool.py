"""Pools and their rows: the one kind of node that the roller, the odds and the checks all walk."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from bot.catalog.entries import Entry
from bot.catalog.tables import Band
from bot.dice import Dice
from bot.loot.stock import Mark
from bot.loot.things import Thing


@dataclass(frozen=True, eq=False)
class Row:
    """An entry, which gives either a `thing` or a roll of an inner pool.

    `card` names it within its pool, so that a deck can remember it. `limits` has each mark that a win takes from the
    stock, with the most times that the mark can be taken.
    """

    entry: Entry
    address: str
    card: str
    limits: tuple[tuple[Mark, int], ...]
    thing: Thing | None
    link: Callable[[], "Pool"] | None

    @cached_property
    def inner(self) -> "Pool | None":
        return self.link() if self.link else None

    @cached_property
    def conditional(self) -> bool:
        """Whether it can be left out of a draw."""
        if self.limits or self.entry.when:
            return True
        inner = self.inner if self.entry.any or self.entry.all else None
        return inner is not None and all(row.conditional for row in inner.rows)


@dataclass(frozen=True, eq=False)
class Pool:
    """Rows that are all given (in mode `each`), or that a roll chooses among by `bands`. Only tables have a `name`."""

    address: str
    mode: str
    rows: tuple[Row, ...]
    bands: tuple[Band, ...] = ()
    name: str = ""
    die: Dice | None = None
    reshuffle: bool = True

    @cached_property
    def conditional(self) -> bool:
        return self.mode == "deck" or any(row.conditional for row in self.rows)

    @cached_property
    def running_weights(self) -> list[int]:
        return list(accumulate(band.weight for band in self.bands))

    def reachable(self, seen: set["Pool"] | None = None) -> Iterator["Pool"]:
        """Yield this pool and all that it can lead to, once each. Pools in `seen` are skipped, and the rest join it."""
        seen = set() if seen is None else seen
        waiting = [] if self in seen else [self]
        seen.add(self)
        while waiting:
            pool = waiting.pop()
            yield pool
            for row in pool.rows:
                if row.inner and row.inner not in seen:
                    seen.add(row.inner)
                    waiting.append(row.inner)

    def things(self, seen: set["Pool"] | None = None) -> Iterator[Thing]:
        """Yield the thing of every row of the pools that are `reachable`."""
        return (row.thing for pool in self.reachable(seen) for row in pool.rows if row.thing)

    @cached_property
    def tested(self) -> frozenset[str]:
        """The facts that a roll of this pool may test."""
        tests = (row.entry.when for pool in self.reachable() for row in pool.rows)
        return frozenset(fact for when in tests if when for fact in when.model_fields_set)

    @cached_property
    def roles(self) -> list[str]:
        """The roles that a roll of this pool may give."""
        return list(dict.fromkeys(thing.name for thing in self.things() if thing.kind == "role"))

    @cached_property
    def scarce(self) -> bool:
        """Whether a roll depends on the stock, or changes it."""
        return any(pool.mode == "deck" or any(row.limits for row in pool.rows) for pool in self.reachable())
