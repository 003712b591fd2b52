"""Odds by calculation. It walks the roller's tree and asks the roller's chooser, one branch after another."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction

from bot.dice import Dice
from bot.loot.choice import Chooser, card_mark, scope_for, seen_mark
from bot.loot.odds.outcomes import FRESH, Number, Outcome, Outcomes, Reward, State, mix_into, nothing, with_marks
from bot.loot.odds.visits import deck_mark
from bot.loot.roll import only_one
from bot.loot.stock import Mark, Stock
from bot.loot.things import NOTHING, Thing
from bot.loot.tree import Pool, Row

MAX_STEPS = 200_000  # operations on fractions, counted by their length
MAX_BITS = 8_000  # of a denominator
_ONE = Fraction(1)


class OverBudget(Exception):
    pass


def reward_of(thing: Thing) -> Reward:
    return Reward(thing.kind, thing.key, thing.name, thing.cover)


class Calculation:
    """A state holds the marks taken so far in the roll, of those `tracked`."""

    def __init__(self, chooser: Chooser, stock: Stock, tracked: Collection[Mark]) -> None:
        self.exact = True
        self.things: dict[Reward, Thing] = {}
        self._chooser, self._stock, self._tracked = chooser, stock, tracked
        self._known: dict[tuple[Pool, State, str], Outcomes] = {}
        self._steps = 0

    def outcome(self, pool: Pool, only: Collection[int] | None = None) -> Outcome:
        total = Outcome(Fraction(0), Fraction(0))
        for part in self._roll(pool, FRESH, "", only).values():
            total.add(part, _ONE)
        return total

    def _pool(self, pool: Pool, state: State, scope: str) -> Outcomes:
        if (pool, state, scope) not in self._known:
            self._known[pool, state, scope] = self._roll(pool, state, scope, None)
        return self._known[pool, state, scope]

    def _roll(self, pool: Pool, state: State, scope: str, only: Collection[int] | None) -> Outcomes:
        self._spend(len(pool.rows))
        if pool.mode == "each":
            return self._all_of(pool, range(len(pool.rows)), state, scope, 0)
        choice = self._chooser.choice(pool, self._stock.fork(state), scope, only)
        weight = sum(band.weight for band in choice.bands)
        result: Outcomes = {}
        for band in choice.bands:
            self._mix(result, self._all_of(pool, band.rows, state, scope, choice.round), Fraction(band.weight, weight))
        return result or nothing(state)

    def _all_of(self, pool: Pool, rows: Sequence[int], state: State, scope: str, round_: int) -> Outcomes:
        result = self._try(pool, pool.rows[rows[0]], state, scope, round_) if rows else nothing(state)
        for row in rows[1:]:
            result = self._followed(result, lambda now, row=row: self._try(pool, pool.rows[row], now, scope, round_))  # type: ignore[misc]
        return result

    def _try(self, pool: Pool, row: Row, state: State, scope: str, round_: int) -> Outcomes:
        seen = [seen_mark(scope, row)] if scope and not pool.address.startswith("box:") else []
        if row.conditional or seen:
            stock = self._stock.fork(state)
            if not self._chooser.can_win(row, stock) or any(map(stock.used, seen)):
                return nothing(state)
        if pool.mode == "deck" and deck_mark(pool) in self._tracked:
            state = with_marks(state, [card_mark(pool, row, round_)])
        amounts = [row.entry.amount, *([row.entry.coins.amount] if row.entry.coins else [])]
        chance, drawn = row.entry.chance, with_marks(state, seen)
        paying = chance
        for dice in amounts:
            paying *= self._above_zero(dice)
        won = with_marks(drawn, (mark for mark, _ in self._chooser.limits(row) if mark in self._tracked))
        if paying == 1:
            return self._won(row, amounts[-1], won, scope)
        result: Outcomes = {}
        self._mix(result, nothing(state if pool.mode == "each" else drawn), 1 - chance)
        self._mix(result, nothing(drawn), chance - paying)
        if paying:
            self._mix(result, self._won(row, amounts[-1], won, scope), paying)
        return result

    def _above_zero(self, dice: Dice) -> Fraction:
        if dice.low > 0 or dice.high <= 0:
            return Fraction(dice.low > 0)
        odds = dice.distribution
        self.exact &= odds.exact
        return Fraction(sum(weight for total, weight in odds.weights.items() if total > 0), odds.total)

    def _won(self, row: Row, amount: Dice, state: State, scope: str) -> Outcomes:
        """Given that the amount is above zero."""
        if row.inner:
            counts = {count: weight for count, weight in amount.distribution.weights.items() if count > 0}
            self.exact &= amount.distribution.exact
            return self._repeated(row, row.inner, counts, state, scope)
        if row.thing is None or row.thing is NOTHING:
            return nothing(state)
        mean = _ONE
        if not only_one(row.thing):
            mean, exact = mean_above_zero(amount)
            mean /= self._above_zero(amount)
            self.exact &= exact
        reward = reward_of(row.thing)
        self.things.setdefault(reward, row.thing)
        return {state: Outcome(_ONE, Fraction(0), mean * (row.thing.worth or 0), {reward: _ONE}, {reward: mean})}

    def _repeated(self, row: Row, pool: Pool, counts: Mapping[int, int], state: State, scope: str) -> Outcomes:
        inner = scope_for(row, scope)
        result: Outcomes = {}
        running, weight = self._pool(pool, state, inner), sum(counts.values())
        if len(counts) == 1 and 1 in counts and not row.entry.distinct:
            return running
        for count in range(1, max(counts) + 1):
            if count > 1:
                running = self._followed(running, lambda now: self._pool(pool, now, inner))
            if count in counts:
                self._mix(
                    result, running, Fraction(counts[count], weight), forgetting=inner if row.entry.distinct else ""
                )
        return result

    def _followed(self, first: Outcomes, second: Callable[[State], Outcomes]) -> Outcomes:
        result: Outcomes = {}
        for state, before in first.items():
            for end, after in second(state).items():
                both = before.then(after)
                self._spend(3 + 3 * len(after.hits) + len(before.hits) // (40 if after.mass == 1 else 1), both)
                if end in result:
                    self._mix(result, {end: both}, _ONE)
                else:
                    result[end] = both
        return result

    def _mix(self, total: Outcomes, part: Outcomes, share: Number, forgetting: str = "") -> None:
        if not share:
            return
        for state, outcome in part.items():
            self._spend(2 + 2 * len(outcome.hits), outcome)
            kept = frozenset(pair for pair in state if pair[0][:2] != ("seen", forgetting)) if forgetting else state
            mix_into(total, [(kept, outcome)], share)

    def _spend(self, steps: int, outcome: Outcome | None = None) -> None:
        figures = [outcome.mass, outcome.empty, next(reversed(outcome.hits.values()), _ONE)] if outcome else []
        bits = max((each.denominator.bit_length() for each in figures if isinstance(each, Fraction)), default=0)
        self._steps += steps * (1 + bits // 400)
        if self._steps > MAX_STEPS or bits > MAX_BITS:
            raise OverBudget


def mean_above_zero(amount: Dice) -> tuple[Fraction, bool]:
    """The mean of an amount, where zero or less gives nothing, and whether it is exact."""
    if amount.low >= 0:
        return amount.mean, amount.exact_mean is not None
    odds = amount.distribution
    return Fraction(sum(value * weight for value, weight in odds.weights.items() if value > 0), odds.total), odds.exact
