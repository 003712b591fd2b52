"""What each place holds as a dispatch goes on, and so which places can take more. Places are bit masks."""

from bisect import bisect_left
from collections import defaultdict

from bot.catalog.catalog import Catalog
from bot.catalog.values import ENDLESS
from bot.catalog.world import Creature, Holding, Shop
from bot.loot.world.gifts import Gift, item_gift
from bot.loot.world.place_index import PlaceIndex, union


class Occupancy:
    def __init__(self, catalog: Catalog, index: PlaceIndex) -> None:
        self.own: list[dict[str, Holding]] = [{} for _ in index.places]
        """What each place still has of its own items. Only these can be moved."""
        self.holders: dict[str, int] = defaultdict(int)
        self.worn: dict[tuple[int, str], str] = {}
        self.creatures = 0
        self._catalog = catalog
        self._open = index.everywhere
        self._room: dict[int, int] = {}
        self._by_room: dict[int, int] = defaultdict(int)
        self._picky = 0
        self._accepting: dict[str | None, int] = defaultdict(int)
        self._wearing: dict[str | None, int] = defaultdict(int)  # under None, those that wear anything
        self._worn_types: dict[str, dict[str | None, int]] = defaultdict(lambda: defaultdict(int))
        self._dressed: dict[str, int] = defaultdict(int)
        self._served: list[int] = []  # the n-th mask has the places that were given more than n things
        for at, place in enumerate(index.places):
            if isinstance(place, Creature):
                self._add_creature(at, place)
            elif isinstance(place, Shop) and place.accepts is not None:
                self._picky |= 1 << at
                for kind in place.accepts:
                    self._accepting[kind] |= 1 << at
            for holding in place.items:
                self._add_holding(at, holding)

    def _add_creature(self, at: int, creature: Creature) -> None:
        self.creatures |= 1 << at
        if creature.summoned:
            self._open &= ~(1 << at)
        if creature.capacity is not None:
            self._room[at] = creature.capacity
            self._by_room[creature.capacity] |= 1 << at
        for slot in (None,) if creature.wears is None else creature.wears:
            self._wearing[slot] |= 1 << at

    def _add_holding(self, at: int, holding: Holding) -> None:
        item = self._catalog.items[holding.item]
        if not item.stackable or holding.item not in self.own[at]:
            self._fill(at, 1 if item.stackable else holding.amount)
        if holding.equipped and item.slot:
            self.worn[at, item.slot] = holding.item
            self._worn_types[item.slot][item.type] |= 1 << at
        if earlier := self.own[at].get(holding.item):  # they share a token, so they move as one
            holding = earlier.model_copy(update={"amount": earlier.amount + holding.amount})
        self.own[at][holding.item] = holding
        self.holders[holding.item] |= 1 << at

    def _fill(self, at: int, stacks: int) -> None:
        if at in self._room:
            self._by_room[self._room[at]] &= ~(1 << at)
            self._room[at] -= stacks
            self._by_room[self._room[at]] |= 1 << at

    def _roomy(self, stacks: int) -> int:
        return ~union(mask for room, mask in self._by_room.items() if room < stacks)

    def carriers(self, gift: Gift, stacks: int) -> int:
        refusing = union(self._picky & ~self._accepting[kind] for kind in gift.types)
        return self._open & ~refusing & self._roomy(stacks)

    def wearers(self, gift: Gift, stacks: int) -> int:
        if not gift.slot:
            return 0
        worn = self._worn_types[gift.slot]
        clashing = union(mask for kind, mask in worn.items() if gift.types != {kind})
        # Taking over a slot, or competing for it, needs no more room.
        taken = (union(worn.values()) | self._dressed[gift.slot]) & (self._roomy(stacks - 1) if stacks > 1 else -1)
        able = self._wearing[None] | self._wearing[gift.slot]
        return self._open & able & ~clashing & (taken | self._roomy(stacks))

    def least_served(self, among: int) -> int:
        level = bisect_left(self._served, True, key=lambda served: bool(among & ~served))
        return among & ~self._served[level] if level < len(self._served) else among

    def take_away(self, at: int, item: str) -> Holding:
        holding = self.own[at].pop(item)
        gift = item_gift(self._catalog, item)
        self.holders[item] &= ~(1 << at)
        self._fill(at, -gift.stacks(holding.amount))
        if gift.slot and self.worn.get((at, gift.slot)) == item:
            del self.worn[at, gift.slot]
            self._worn_types[gift.slot][self._catalog.items[item].type] &= ~(1 << at)
        return holding

    def put(self, at: int, gift: Gift, amount: int, *, equipped: bool) -> int:
        """Give a gift to a place, and return how many of it fit."""
        shared = 0
        if equipped and gift.slot:
            shared = self._dressed[gift.slot] >> at & 1
            self._dressed[gift.slot] |= 1 << at
        if not gift.stackable:
            amount = min(amount, max(1, self._room.get(at, ENDLESS) + shared))
        self._fill(at, gift.stacks(amount) - shared)
        level = bisect_left(self._served, True, key=lambda served: not served >> at & 1)
        if level == len(self._served):
            self._served.append(0)
        self._served[level] |= 1 << at
        return amount
