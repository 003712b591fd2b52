"""What a shop asks and offers, in whole coins."""

import math
from collections.abc import Callable
from fractions import Fraction

from bot.catalog.catalog import Catalog
from bot.catalog.crates import AWKWARD
from bot.catalog.values import Money
from bot.catalog.world import Shop
from bot.loot import things
from bot.loot.things import Lots, Thing


def asking(catalog: Catalog, shop: Shop, thing: Thing, amount: int = 1, listed: Money | None = None) -> Lots | None:
    """Price a sale by the shop, or return None if it has no value. Each one is rounded up, so parts are no cheaper."""
    if listed:
        return [(things.coins(catalog, listed.unit), listed.amount.low * amount)] if listed.amount.low else []
    return _price(catalog, thing, amount, shop.sells_at, math.ceil)


def offering(catalog: Catalog, shop: Shop, thing: Thing, amount: int = 1) -> Lots | None:
    return _price(catalog, thing, amount, shop.buys_at, math.floor)


def _price(
    catalog: Catalog, thing: Thing, amount: int, rate: Fraction, rounded: Callable[[Fraction], int]
) -> Lots | None:
    if thing.kind != "item" or thing.price is None or thing.unit not in catalog.currencies:
        return None
    top = catalog.currencies[thing.unit].value
    if top is None:
        count = rounded(thing.price * rate) * amount
        return [(things.coins(catalog, thing.unit), count)] if count else []
    # Electrum is left out, as when making change: nobody wants to be paid in it.
    coins = {
        each.value: unit
        for unit, each in catalog.currencies.items()
        if each.value and each.value < top and unit not in AWKWARD
    }
    coins[top] = thing.unit
    left = rounded(thing.price * top * rate / min(coins)) * min(coins) * amount
    lots = []
    for value in sorted(coins, reverse=True):
        if value == min(coins) or value % min(coins) == 0:
            count, left = divmod(left, value)
            lots += [(things.coins(catalog, coins[value]), count)] if count else []
    return lots
