"""Pity over nested tables: a roll that is narrowed so that it is sure to give something rare enough."""

from dataclasses import replace
from fractions import Fraction

from bot.catalog.catalog import Catalog
from bot.catalog.crates import Crate
from bot.catalog.entries import BLANK, Entry
from bot.catalog.fields import ONE
from bot.catalog.tables import weighted_bands
from bot.dice import Dice
from bot.dice.tree import Number, Operation
from bot.effort import exert
from bot.loot.choice import Chooser
from bot.loot.pool import Pool, Row
from bot.loot.stock import Stock

_DEEPEST = 20
_ONE_ROLL = BLANK.model_copy(update={"table": "pity"})


def is_open_ended(catalog: Catalog, reward: Entry) -> bool:
    """Whether a reward has no rarity of its own, and so goes by what it turns out to give."""
    return reward.rolls_further and catalog.rarity_of(reward) is None


class Narrower:
    """Narrows rows for one recipient and one state of the stock."""

    def __init__(self, catalog: Catalog, crate: Crate, floor: str, chooser: Chooser, stock: Stock) -> None:
        self._catalog = catalog
        self._crate = crate
        self._floor = floor
        self._chooser = chooser
        self._stock = stock
        self._done: dict[Pool, Pool | None] = {}

    def rewards(self, pool: Pool) -> Pool:
        """Copy a crate's pool, with each reward that could turn out rare enough made sure to. Others are the same."""
        rows = (self._row(row, 0) or row if is_open_ended(self._catalog, row.entry) else row for row in pool.rows)
        return replace(pool, rows=tuple(rows))

    def _row(self, row: Row, depth: int) -> Row | None:
        """Make a row give something rare enough at its first try, or return None if it never could."""
        exert(5)
        if not (row.entry.can_give and self._chooser.can_win(row, self._stock)):
            return None
        if row.inner is None:
            is_rare = self._catalog.is_at_least(self._crate, row.entry, self._floor)
            return replace(row, entry=row.entry.model_copy(update={"chance": Fraction(1)})) if is_rare else None
        if depth > _DEEPEST or (sure := self._pool(row.inner, depth)) is None:
            return None
        if row.entry.amount.high > 1:  # The other rolls are made as usual.
            rest = _ONE_ROLL.model_copy(update={"amount": Dice(Operation("-", row.entry.amount.tree, Number(1)))})
            sure = Pool(row.address, "each", (_roll_of(sure, _ONE_ROLL, row), _roll_of(row.inner, rest, row)))
        once = row.entry.model_copy(update={"chance": Fraction(1), "amount": ONE, "distinct": False})
        return replace(row, entry=once, link=lambda: sure)

    def _pool(self, pool: Pool, depth: int) -> Pool | None:
        if pool not in self._done:
            self._done[pool] = None  # A table that calls itself has nothing new to offer the second time.
            drawable = set(map(id, self._chooser.candidates(pool, self._stock)))
            sure = {at: self._row(row, depth + 1) for at, row in enumerate(pool.rows) if id(row) in drawable}
            rare = {at: row for at, row in sure.items() if row}
            self._done[pool] = (_one_of_each if pool.mode == "each" else _only)(pool, rare) if rare else None
        return self._done[pool]


def _roll_of(pool: Pool, entry: Entry, parent: Row) -> Row:
    return Row(entry, parent.address, parent.card, (), None, lambda: pool)


def _only(pool: Pool, rare: dict[int, Row]) -> Pool:
    """Keep a table's outcomes that have a rare row, with the odds that they had among themselves."""
    rows = tuple(rare.get(at, row) for at, row in enumerate(pool.rows))
    return replace(pool, rows=rows, bands=tuple(band for band in pool.bands if not rare.keys().isdisjoint(band.rows)))


def _one_of_each(pool: Pool, rare: dict[int, Row]) -> Pool:
    """Choose one rare row of an `each` pool, by their chances, to be certain. The others are rolled as usual."""
    variants = (replace(pool, rows=(*pool.rows[:at], row, *pool.rows[at + 1 :])) for at, row in rare.items())
    exert(len(rare) * len(pool.rows) // 50)
    rows = tuple(_roll_of(variant, _ONE_ROLL, row) for variant, row in zip(variants, rare.values(), strict=True))
    return Pool(pool.address, "one", rows, weighted_bands([pool.rows[at].entry.chance for at in rare]))
