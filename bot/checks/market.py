"""Where each item is cheapest to buy and best to sell."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.catalog.catalog import Catalog
from bot.catalog.entries import ItemFields
from bot.checks.yields import Yields


class Delivery(NamedTuple):
    """What dispatch may leave in a shop, whatever types the shop accepts."""

    items: list[str]
    tables: list[str]


class Deal(NamedTuple):
    price: int
    shop: str


class Market:
    """Prices in one kind of money: the smallest coin, or else `token`, a coin that is never exchanged."""

    def __init__(self, yields: Yields, deliveries: Mapping[str, Delivery], token: str | None) -> None:
        self.catalog: Catalog = yields.catalog
        self.token = token
        shops = self.catalog.world.shops
        self._step = 1 if token else min((c.value for c in self.catalog.currencies.values() if c.value), default=1)
        cheapest_first = sorted(shops, key=lambda key: shops[key].sells_at)
        self._sellers = self._first_by_type(cheapest_first)
        self._buyers = self._first_by_type(sorted(shops, key=lambda key: -shops[key].buys_at))
        self._stockists: dict[str, str] = {}
        self._own_wares: list[tuple[ItemFields, str]] = []
        seen: set[str] = set()  # cheapest first, so no table needs a second visit
        for key in cheapest_first:
            self._stock(yields, key, deliveries.get(key, Delivery([], [])), seen)

    def _first_by_type(self, ranked: Sequence[str]) -> dict[str | None, str]:
        """The first shop to accept each type; under None, the first to accept anything."""
        first: dict[str | None, str] = {}
        for key in ranked:
            if (accepts := self.catalog.world.shops[key].accepts) is None:
                return first | {None: key}
            for item_type in accepts:
                first.setdefault(item_type, key)
        return first

    def _stock(self, yields: Yields, key: str, delivery: Delivery, seen: set[str]) -> None:
        shop = self.catalog.world.shops[key]
        keys = [*(holding.item for holding in shop.items), *delivery.items]
        tables = [*yields.tables_of(shop.stock if shop.slots else None), *yields.tables_of(shop.loot), *delivery.tables]
        for entry in yields.item_entries(tables, seen):
            base = self.catalog.items.get(entry.item or "")
            if entry.value or entry.type:
                own = {name: value for name in ("name", "value", "type") if (value := getattr(entry, name))}
                self._own_wares.append((base.model_copy(update=own) if base else entry, key))
            else:
                keys += yields.keys(entry)
        for item in keys:
            self._stockists.setdefault(item, key)

    def coin(self, unit: str) -> int | None:
        """What one coin is worth here; None if it is another kind of money."""
        if self.token:
            return 1 if unit == self.token else None
        return self.catalog.worth(1, unit)

    def _price(self, item: ItemFields, rate: Fraction) -> Fraction | None:
        if item.value is None or (coin := self.coin(item.value.unit)) is None:
            return None
        return item.value.amount.low * coin * rate / self._step

    def _asking(self, item: ItemFields, stockist: str | None) -> Deal | None:
        shops = self.catalog.world.shops
        # A shop resells what players sell to it, so it may have anything that it accepts.
        sellers = [key for key in (stockist, self._sellers.get(item.type) or self._sellers.get(None)) if key]
        best = min(sellers, key=lambda key: shops[key].sells_at, default=None)
        if best is None or (price := self._price(item, shops[best].sells_at)) is None:
            return None
        return Deal(math.ceil(price) * self._step, best)

    def wares(self) -> Iterator[tuple[str | None, ItemFields, Deal]]:
        """All that can be bought, at its lowest price. An item that a table describes itself has no key."""
        for key, item in self.catalog.items.items():
            if deal := self._asking(item, self._stockists.get(key)):
                yield key, item, deal
        for ware, shop in self._own_wares:
            if deal := self._asking(ware, shop):
                yield None, ware, deal

    def offer(self, item: ItemFields) -> Deal | None:
        best = self._buyers.get(item.type) or self._buyers.get(None)
        if best is None or (price := self._price(item, self.catalog.world.shops[best].buys_at)) is None:
            return None
        return Deal(math.floor(price) * self._step, best)

    def shown(self, amount: float) -> tuple[str, str]:
        """An amount as a number and the name of its coin."""
        name, value = (self.catalog.currencies[self.token].name, 1) if self.token else self.catalog.main_coin
        return f"{amount / value:.4f}".rstrip("0").rstrip("."), name
