"""Warn wherever buying, crafting and selling would make money out of nothing."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.catalog.catalog import Catalog
from bot.catalog.entries import Entry, ItemFields
from bot.catalog.problems import Path
from bot.catalog.validate import Validator
from bot.checks.market import Deal, Delivery, Market
from bot.checks.yields import Yield, Yields
from bot.phrases import Phrase

_MOST_VISITS = 25  # a recipe that multiplies its own ingredient makes it cheaper for ever
_MOST_NAMED = 8
_MARGIN = 1e-9


class Step(NamedTuple):
    """A recipe, or the use of an item."""

    path: Path
    name: str
    needs: Yield
    gives: Yield


class Route(NamedTuple):
    """A way to get something: its cost, the shops bought from and the steps taken."""

    cost: float
    shops: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()


def is_fixed(need: Entry) -> bool:
    """Whether crafting can take this: a fixed amount of a catalog item, or of coins."""
    amount = need.coins.amount if need.coins else need.amount
    plain = {"key", "coins"} if need.coins else {"key", "item", "amount"}
    return bool(need.coins or need.item) and need.model_fields_set <= plain and 0 < amount.low == amount.high


def check_trade(check: Validator, catalog: Catalog, deliveries: Mapping[str, Delivery]) -> None:
    if not (catalog.world.shops or catalog.recipes):
        return
    yields = Yields(catalog)
    steps = list(_steps(yields))
    for token in (None, *(unit for unit, currency in catalog.currencies.items() if not currency.value)):
        market = Market(yields, deliveries, token)
        wares = list(market.wares())
        _check_resale(check, market, wares)
        routes = {key: Route(deal.price, (deal.shop,)) for key, _, deal in wares if key}
        for position, route in _gainful(market, steps, routes).items():
            check.warn(steps[position].path, _explain(market, steps[position], route))


def _steps(yields: Yields) -> Iterator[Step]:
    for key, recipe in yields.catalog.recipes.items():
        if all(map(is_fixed, recipe.needs)):
            needs: Yield = defaultdict(float)
            for need in recipe.needs:
                what = ("coins", need.coins.unit) if need.coins else ("item", need.item or "")
                needs[what] += (need.coins or need).amount.low
            yield Step(("recipes", key), recipe.name, needs, yields.mean(recipe.gives))
    for key, item in yields.catalog.items.items():
        if item.use and not item.unique:
            yield Step(("items", key, "use"), item.name, {("item", key): 1}, yields.mean(item.use))


def _check_resale(check: Validator, market: Market, wares: Iterable[tuple[str | None, ItemFields, Deal]]) -> None:
    """One warning for each pair of shops, about the item that gains most."""
    worst: dict[tuple[str, str], tuple[int, ItemFields]] = {}
    for _, item, asked in wares:
        if (offer := market.offer(item)) and offer.price - asked.price > worst.get((asked.shop, offer.shop), (0,))[0]:
            worst[asked.shop, offer.shop] = offer.price - asked.price, item
    shops = market.catalog.world.shops
    for (seller, buyer), (gain, item) in worst.items():
        amount, coin = market.shown(gain)
        message = Phrase(
            "Buying {item} at {seller} and selling it at {buyer} gains {amount} {coin} each time.",
            item=item.name,
            seller=shops[seller].name,
            buyer=shops[buyer].name,
            amount=amount,
            coin=coin,
        )
        check.warn(("world", "shops", buyer, "buys_at"), message)


def _gainful(market: Market, steps: Sequence[Step], routes: dict[str, Route]) -> dict[int, Route]:
    """The steps whose result sells for more than it costs. Each is tried again when an ingredient gets cheaper."""
    users: dict[str, list[int]] = defaultdict(list)
    for position, step in enumerate(steps):
        for _, key in step.needs:
            users[key].append(position)
    waiting, queued = deque(range(len(steps))), set(range(len(steps)))
    visits: Counter[int] = Counter()
    found: dict[int, Route] = {}
    while waiting:
        queued.remove(position := waiting.popleft())
        if (route := _cost(market, steps[position], routes)) is None:
            continue
        visits[position] += 1
        takings = _takings(market, steps[position])
        if sum(takings.values()) > route.cost * (1 + _MARGIN) + _MARGIN:
            found.setdefault(position, route)
        for key in _cheapen(steps[position], route, takings, routes):
            again = [user for user in users[key] if user not in queued and visits[user] < _MOST_VISITS]
            waiting += again
            queued.update(again)
    return found


def _cost(market: Market, step: Step, routes: Mapping[str, Route]) -> Route | None:
    """None if something that it needs cannot be had for this kind of money."""
    parts = []
    for (kind, key), amount in step.needs.items():
        if kind == "item" and key in routes:
            parts.append(routes[key]._replace(cost=routes[key].cost * amount))
        elif kind == "coins" and (coin := market.coin(key)):
            parts.append(Route(coin * amount))
        else:
            return None
    return Route(
        sum(part.cost for part in parts),
        tuple(dict.fromkeys(shop for part in parts for shop in part.shops))[:_MOST_NAMED],
        tuple(dict.fromkeys([*(name for part in parts for name in part.steps), step.name]))[-_MOST_NAMED:],
    )


def _takings(market: Market, step: Step) -> Yield:
    takings: Yield = {}
    for (kind, key), amount in step.gives.items():
        if kind == "coins":
            takings[kind, key] = amount * (market.coin(key) or 0)
        else:
            offer = market.offer(market.catalog.items[key])
            takings[kind, key] = amount * offer.price if offer else 0
    return takings


def _cheapen(step: Step, route: Route, takings: Yield, routes: dict[str, Route]) -> Iterator[str]:
    """Note and yield each item that this step is the cheapest way to, once its other results are sold."""
    total = sum(takings.values())
    for (kind, key), amount in step.gives.items():
        if kind == "item" and amount:
            cost = max(0.0, route.cost - total + takings[kind, key]) / amount
            if key not in routes or cost < routes[key].cost * (1 - _MARGIN):
                routes[key] = route._replace(cost=cost)
                yield key


def _explain(market: Market, step: Step, route: Route) -> Phrase:
    catalog, takings = market.catalog, _takings(market, step)
    offers = [market.offer(catalog.items[key]) for (kind, key), paid in takings.items() if kind == "item" and paid]
    buyers = list(dict.fromkeys(offer.shop for offer in offers if offer))[:_MOST_NAMED]
    moves = [Phrase("buy at {shop}", shop=catalog.world.shops[key].name) for key in route.shops]
    moves += [Phrase("craft or use {name}", name=name) for name in route.steps]
    moves += [Phrase("sell at {shop}", shop=catalog.world.shops[key].name) for key in buyers]
    amount, coin = market.shown(sum(takings.values()) - route.cost)
    return Phrase("This gains {amount} {coin} each time, on average: {moves}.", amount=amount, coin=coin, moves=moves)
