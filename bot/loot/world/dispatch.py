"""Scattering loot over the world's places, one rule after another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from typing import TypeVar

from bot.catalog.catalog import Catalog
from bot.catalog.problems import Invalid
from bot.catalog.selectors import Selector, parse_selector, parse_source
from bot.catalog.world import Holding, Rule
from bot.dice import RandomSource
from bot.errors import Refusal
from bot.loot.tree import Tree
from bot.loot.world.gifts import Gift, item_gift, table_gift
from bot.loot.world.occupancy import Occupancy
from bot.loot.world.place_index import PlaceIndex, nth_place, union
from bot.loot.world.placement import Dispatch, Placement, Removal, Skipped, own_token
from bot.phrases import Phrase

MAX_PLACEMENTS = 50_000
T = TypeVar("T")


def dispatch(catalog: Catalog, source: RandomSource) -> Dispatch:
    """Apply every rule in order. The same catalog and the same numbers from `source` give the same result."""
    dispatcher = _Dispatcher(catalog, source)
    occurrences: Counter[str] = Counter()
    for position, rule in catalog.world.rules.items():
        name = rule.key
        if name is None:  # not its position, so that adding another rule does not bring back what was found
            gives = f"item:{rule.item}" if rule.item else f"table:{rule.table}" if rule.table else f"group:{rule.group}"
            occurrences[gives] += 1
            name = f"{gives}@{occurrences[gives]}"
        dispatcher.apply(position + 1, name, rule)
    return dispatcher.result()


def _no_target() -> Invalid:
    return Invalid("No place that matches its target can take it.")


class _Dispatcher:
    """Applies rules one by one. A rule that raises `Invalid` is skipped, so it must do so before any change."""

    def __init__(self, catalog: Catalog, source: RandomSource) -> None:
        self._catalog = catalog
        self._source = source
        self._index = PlaceIndex(catalog)
        self._held = Occupancy(catalog, self._index)
        self._owned = set(self._held.holders)
        self._placed_uniques: set[str] = set()
        self._table_gift = cache(partial(table_gift, Tree.of(catalog)))
        self._placements: list[Placement] = []
        self._removals: list[Removal] = []
        self._skipped: list[Skipped] = []
        self._number = 0

    def result(self) -> Dispatch:
        rivals = Counter((each.target, each.contest) for each in self._placements if each.contest)
        placements = tuple(
            replace(each, contest="") if each.contest and rivals[each.target, each.contest] == 1 else each
            for each in self._placements
        )
        return Dispatch(placements, tuple(self._removals), tuple(self._skipped))

    def apply(self, number: int, name: str, rule: Rule) -> None:
        self._number = number
        try:
            gifts = self._gifts(rule)
            selector = parse_selector(rule.target or "?")
            targets = self._index.matching(selector.terms)
            if rule.when and rule.when.tier:
                targets &= self._index.of_tiers(rule.when.tier)
            if rule.source:
                self._move(rule, gifts, selector, targets)
            else:
                self._scatter(rule, name, gifts, selector, targets)
        except Invalid as invalid:
            self._skipped.append(Skipped(number, rule.item or rule.table or rule.group or "", invalid.phrase))

    def _gifts(self, rule: Rule) -> list[Gift]:
        if rule.table:
            if rule.equip == "yes" and not self._table_gift(rule.table).slot:
                raise Invalid("To be equipped, all that “{table}” gives must be worn in one slot.", table=rule.table)
            return [self._table_gift(rule.table)]
        keys = [rule.item] if rule.item else self._index.group_items(rule.group or "")
        if not keys:
            raise Invalid("The group “{key}” has no items.", key=rule.group)
        return [item_gift(self._catalog, key) for key in keys]

    def _scatter(self, rule: Rule, name: str, gifts: list[Gift], selector: Selector, targets: int) -> None:
        self._try_chance(rule)
        takers = {gift: targets & self._takers(rule, gift, 1) for gift in gifts if self._can_create(gift)}
        if not takers:
            raise Invalid("It is unique, and the world already has it.")
        if not (free := union(takers.values())):
            raise _no_target()
        placed = 0
        options = list(takers)
        for _ in range(self._how_many(selector, free.bit_count())):
            if not free:
                break
            at = self._pick(self._held.least_served(free))
            free &= ~(1 << at)
            if (amount := rule.amount.roll(self._source).total) < 1:
                continue
            gift = next(each for each in self._shuffled(options) if takers[each] >> at & 1)
            placed += 1
            self._place(rule, gift, at, 1 if gift.unique else amount, f"{name}#{placed}")
            if gift.unique:
                options.remove(gift)
                del takers[gift]
                free &= union(takers.values())
        if not placed:
            raise Invalid("Its count or its amount came up as zero.")

    def _move(self, rule: Rule, gifts: list[Gift], selector: Selector, targets: int) -> None:
        origin = parse_source(rule.source or "")
        sources = self._index.matching(origin.terms)
        every = origin.terms[0].name == "*"
        replacement = item_gift(self._catalog, rule.replace_with) if rule.replace_with else None
        self._try_chance(rule)
        items = {gift.key: gift for gift in gifts if gift.kind == "item"}
        if not (sources := sources & union(self._held.holders[key] for key in items)):
            raise Invalid("Its source, {source}, does not have it.", source=rule.source)
        origins = [nth_place(sources, n) for n in range(sources.bit_count())] if every else [self._pick(sources)]
        holdings = [(at, items[key]) for at in origins for key in self._held.own[at] if key in items]
        if not (holdings := [(at, gift) for at, gift in holdings if gift.key not in self._placed_uniques]):
            raise Invalid("It is unique, and the world already has it.")
        wanted = len(holdings) if every else self._how_many(selector, targets.bit_count())
        moved = 0
        if targets and not wanted:
            raise Invalid("Its count or its amount came up as zero.")
        for at, gift in self._shuffled(holdings):
            if moved < wanted and self._move_one(rule, gift, at, targets, replacement):
                moved += 1
        if not moved:
            raise _no_target()

    def _move_one(self, rule: Rule, gift: Gift, origin: int, targets: int, replacement: Gift | None) -> bool:
        holding = self._held.own[origin].get(gift.key)  # gone if an earlier move took over its slot
        if holding is None or gift.key in self._placed_uniques:
            return False
        stacks = gift.stacks(holding.amount)
        if not (free := targets & ~(1 << origin) & self._takers(rule, gift, stacks)):
            return False
        at = self._pick(self._held.least_served(free))
        place = self._index.ids[origin]
        self._remove(origin, gift.key)
        self._place(rule, gift, at, holding.amount, own_token(place, gift.key), place)
        if replacement:
            self._leave(replacement, origin, holding)
        return True

    def _leave(self, gift: Gift, at: int, holding: Holding) -> None:
        """Put a replacement where a holding was. It ignores the rule's `when`, because the holding is always gone."""
        place = self._index.ids[at]
        if not self._can_create(gift) or not self._held.carriers(gift, 1) >> at & 1:
            reason = Phrase("The item was moved, but {place} cannot be given its replacement.", place=place)
            self._skipped.append(Skipped(self._number, gift.key, reason))
            return
        same_slot = holding.equipped and gift.slot == self._catalog.items[holding.item].slot
        equipped = same_slot and bool(self._held.wearers(gift, 1) >> at & 1)
        tokens = (f"{own_token(place, holding.item)}#replacement",)
        self._add(
            at, gift, Placement(self._number, gift.kind, gift.key, place, 1, tokens, None, equipped, holding.steal)
        )

    def _place(self, rule: Rule, gift: Gift, at: int, amount: int, token: str, source: str | None = None) -> None:
        stacks = gift.stacks(amount) if source else 1
        equipped = self._decide(rule.equip) and bool(self._held.wearers(gift, stacks) >> at & 1)
        placement = Placement(
            rule=self._number,
            kind=gift.kind,
            key=gift.key,
            target=self._index.ids[at],
            amount=amount,
            tokens=(token,),
            source=source,
            equipped=equipped,
            stealable=self._decide(rule.steal),
            when=rule.when,
        )
        self._add(at, gift, placement)

    def _add(self, at: int, gift: Gift, placement: Placement) -> None:
        if len(self._placements) >= MAX_PLACEMENTS:
            raise Refusal(
                "dispatch_too_large",
                "Rule {rule} takes this dispatch past {limit} placements, so it was stopped. Nothing changed.",
                rule=self._number,
                limit=MAX_PLACEMENTS,
            )
        slot = (gift.slot or "") if placement.equipped else ""
        if worn := self._held.worn.get((at, slot)):
            self._remove(at, worn)
        if gift.unique:
            self._placed_uniques.add(gift.key)
        amount = self._held.put(at, gift, placement.amount, equipped=placement.equipped)
        changed = slot or amount != placement.amount
        self._placements.append(replace(placement, amount=amount, contest=slot) if changed else placement)

    def _remove(self, at: int, item: str) -> None:
        self._held.take_away(at, item)
        self._removals.append(Removal(self._number, self._index.ids[at], item))

    def _takers(self, rule: Rule, gift: Gift, stacks: int) -> int:
        carriers = self._held.carriers(gift, stacks)
        if rule.equip != "yes":
            return carriers
        return carriers & ~self._held.creatures | self._held.wearers(gift, stacks)

    def _can_create(self, gift: Gift) -> bool:
        return not gift.unique or not (gift.key in self._owned or gift.key in self._placed_uniques)

    def _try_chance(self, rule: Rule) -> None:
        if rule.chance < 1 and self._source.below(rule.chance.denominator) >= rule.chance.numerator:
            raise Invalid("Its chance did not come up.")

    def _how_many(self, selector: Selector, available: int) -> int:
        count = selector.how_many
        if isinstance(count, Fraction):
            return max(1, int(count * available + Fraction(1, 2))) if count else 0
        return count.low + self._source.below(count.high - count.low + 1)

    def _decide(self, answer: str) -> bool:
        return self._source.below(2) == 1 if answer == "random" else answer == "yes"

    def _pick(self, mask: int) -> int:
        return nth_place(mask, self._source.below(mask.bit_count()))

    def _shuffled(self, things: Sequence[T]) -> Iterator[T]:
        """Shuffle lazily, since the caller usually needs only the first."""
        swapped: dict[int, int] = {}
        for left in range(len(things), 0, -1):
            drawn = self._source.below(left)
            yield things[swapped.get(drawn, drawn)]
            swapped[drawn] = swapped.get(left - 1, left - 1)
