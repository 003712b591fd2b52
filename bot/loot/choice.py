"""Which rows can come up, given the facts and the stock. The roller draws from this, and the odds add it up."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.catalog.tables import Band
from bot.loot.facts import Facts
from bot.loot.pool import Pool, Row
from bot.loot.stock import Mark, Stock

Reason = Literal["conditions", "used_up", "deck_empty", "no_repeats"]


class Choice(NamedTuple):
    """The bands that can be drawn, the round that a deck's card would be drawn in, and why there are none."""

    bands: Sequence[Band]
    round: int = 0
    reason: Reason | None = None


@dataclass(frozen=True)
class Chooser:
    facts: Facts
    difficulties: Sequence[str]

    def can_win(self, row: Row, stock: Stock) -> bool:
        if not row.conditional:
            return True
        if not self._allowed(row) or any(stock.used(mark) >= most for mark, most in self.limits(row)):
            return False
        inner = row.inner if row.entry.any or row.entry.all else None
        return inner is None or any(self.can_win(each, stock) for each in inner.rows)

    def can_pay(self, row: Row, stock: Stock) -> bool:
        """Whether a row could give something at any depth, so that a key is never spent for certain on nothing."""
        seen = {row}
        waiting = [row]
        while waiting:
            each = waiting.pop()
            if not (self.can_win(each, stock) and each.entry.can_give):
                continue
            if each.thing and each.thing.kind != "nothing":
                return True
            if each.inner:
                fresh = [inner for inner in self.candidates(each.inner, stock) if inner not in seen]
                seen.update(fresh)
                waiting += fresh
        return False

    def candidates(self, pool: Pool, stock: Stock) -> Sequence[Row]:
        if pool.mode == "each":
            return pool.rows
        return [pool.rows[row] for band in self.choice(pool, stock).bands for row in band.rows]

    def limits(self, row: Row) -> Sequence[tuple[Mark, int]]:
        """List the limits that apply while rolling. In a pile, a player's limit applies only when they take."""
        if self.facts.pile:
            return [limit for limit in row.limits if limit[0].kind != "player"]
        return row.limits

    def choice(self, pool: Pool, stock: Stock, scope: str = "", only: Collection[int] | None = None) -> Choice:
        """Work out what a draw can give now, among `only` some rows if given. `scope` names a `distinct` roll."""
        if not (pool.conditional or scope or only is not None) and pool.bands:
            return Choice(pool.bands)
        rows = {at for at, row in enumerate(pool.rows) if (only is None or at in only) and self.can_win(row, stock)}
        if not (bands := _keeping(pool.bands, rows)):
            return Choice((), reason=self.why_none(pool))
        if scope:
            rows = {at for at in rows if not stock.used(seen_mark(scope, pool.rows[at]))}
            if not (bands := _keeping(bands, rows)):
                return Choice((), reason="no_repeats")
        if pool.mode != "deck":
            return Choice(bands)
        current = stock.round(pool.address)
        if left := _keeping(bands, {at for at in rows if not stock.used(card_mark(pool, pool.rows[at], current))}):
            return Choice(left, current)
        return Choice(bands, current + 1) if pool.reshuffle else Choice((), reason="deck_empty")

    def why_none(self, pool: Pool) -> Reason:
        limited = any(self._allowed(row) and (row.limits or row.entry.any) for row in pool.rows)
        return "used_up" if limited else "conditions"

    def _allowed(self, row: Row) -> bool:
        return row.entry.when is None or self.facts.passes(row.entry.when, self.difficulties)


def _keeping(bands: Sequence[Band], rows: Collection[int]) -> list[Band]:
    kept = ((band, tuple(row for row in band.rows if row in rows)) for band in bands)
    return [Band(band.weight, left, band.faces) for band, left in kept if left]


def card_mark(pool: Pool, row: Row, round_: int) -> Mark:
    return Mark("card", pool.address, row.card, round_)


def seen_mark(scope: str, row: Row) -> Mark:
    return Mark("seen", scope, row.address)


def scope_for(row: Row, scope: str, depth: int = 0) -> str:
    """The `distinct` scope for a row's inner pool. It reaches through a box to its tables, and no further."""
    if row.entry.distinct:
        return f"{row.address}@{depth}"
    return scope if row.address.startswith("box:") else ""
