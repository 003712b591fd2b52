"""/shop: opening a shop to the players, and trading with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.catalog.vocabulary import term
from bot.catalog.world import Shop
from bot.errors import Refusal
from bot.loot import prices
from bot.loot.things import Lots, Thing
from bot.phrases import dump_words
from bot.services import history, shelves, stacks
from bot.services.books import Entry
from bot.services.history import Record
from bot.services.names import Suggestion, best
from bot.services.rules import Guard
from bot.services.scene import Scene, reads, writes
from bot.storage import holders
from bot.storage.ledger import Held

MAX_OPEN = 25


@dataclass(frozen=True)
class Ware:
    thing: Thing
    amount: int
    price: Lots | None


@dataclass(frozen=True)
class Window:
    place: str
    shop: Shop
    wares: Sequence[Ware]


def _any_shop(scene: Scene, typed: str) -> tuple[str, Shop]:
    shops = scene.catalog.world.shops
    place = shelves.find_place(scene, typed, [f"{key}.sto" for key in shops])
    return place, shops[place.removesuffix(".sto")]


def _open_shop(scene: Scene, typed: str | None) -> tuple[str, Shop]:
    """Players know of no shop but those that are open. With none named, the only one."""
    opened = shelves.open_shops(scene)
    if not opened:
        raise Refusal("no_shop", "No shop is open. A game master opens one with /shop open.")
    if typed is None and len(opened) > 1:
        names = [scene.catalog.world.places[each].name for each in opened[:10]]
        raise Refusal("which_shop", "Several shops are open: {names}. Name one.", names=names)
    return _any_shop(scene, opened[0] if typed is None else shelves.find_place(scene, typed, opened))


async def _wares(scene: Scene, place: str) -> dict[str, list[Held]]:
    wares: dict[str, list[Held]] = {}
    for stack in await shelves.on_shelves(scene, place):
        if stack.thing.kind == "item":
            wares.setdefault(stack.thing.ref, []).append(stack)
    return wares


def _as_one(same: Sequence[Held]) -> Held:
    return same[0]._replace(amount=sum(each.amount for each in same))


async def _window(scene: Scene, place: str, shop: Shop) -> Window:
    wares = map(_as_one, (await _wares(scene, place)).values())
    return Window(
        place, shop, [Ware(each.thing, each.amount, prices.asking(scene.catalog, shop, each.thing)) for each in wares]
    )


@writes(Guard.WORLD)
async def open_(scene: Scene, typed: str) -> Window:
    place, shop = _any_shop(scene, typed)
    opened = tuple(dict.fromkeys((*shelves.open_shops(scene), place)))
    if len(opened) > MAX_OPEN:
        raise Refusal("too_many_shops", "At most {limit} shops can be open. Close one first.", limit=MAX_OPEN)
    await shelves.restock(scene, place, shop, again=False)
    await scene.change_rules(open_shops=opened)
    return await _window(scene, place, shop)


@writes(Guard.WORLD)
async def close(scene: Scene, typed: str | None) -> str:
    place, shop = _open_shop(scene, typed)
    await scene.change_rules(open_shops=[each for each in shelves.open_shops(scene) if each != place])
    return shop.name


@writes(Guard.WORLD)
async def restock(scene: Scene, typed: str) -> Window:
    place, shop = _any_shop(scene, typed)
    await shelves.restock(scene, place, shop, again=True)
    return await _window(scene, place, shop)


@reads(Guard.ANYONE)
async def browse(scene: Scene, typed: str | None) -> Window:
    return await _window(
        scene, *(_any_shop(scene, typed) if typed and scene.may(Guard.WORLD) else _open_shop(scene, typed))
    )


@reads(Guard.ANYONE)
async def suggest(scene: Scene, typed: str) -> list[Suggestion]:
    return best((Suggestion(each, scene.catalog.world.places[each].name) for each in shelves.open_shops(scene)), typed)


@reads(Guard.ANYONE)
async def suggest_wares(scene: Scene, shop: str | None, typed: str) -> list[Suggestion]:
    wares = await _wares(scene, _open_shop(scene, shop)[0])
    return best((stacks.suggestion(_as_one(same)) for same in wares.values()), typed)


async def _recorded(entry: Entry) -> Record:
    await entry.post()
    return await history.public_record(entry.scene, entry.receipt)


@writes(Guard.ANYONE)
async def buy(scene: Scene, shop_name: str | None, item: str, amount: int, character: str | None) -> Record:
    (place, shop), buyer = _open_shop(scene, shop_name), await stacks.owner(scene, character)
    wares = await _wares(scene, place)
    if stacks.match(map(_as_one, wares.values()), item) is None and item.startswith("#"):
        raise Refusal("sold_out", "Too late: that has just been sold.")
    thing = stacks.find([_as_one(same) for same in wares.values()], item, amount).thing
    if (price := prices.asking(scene.catalog, shop, thing, amount)) is None:
        raise Refusal("no_price", "{name} has no price. Ask a game master.", name=thing.name)
    entry = await Entry.start(scene, "buy", title=dump_words(shop.name))
    entry.line(buyer.member, buyer.character)
    if price:
        await stacks.pay(entry, buyer, holders.SOURCE, price)
    for stack in wares[thing.ref]:
        entry.move(thing, stack.holder, buyer.bag, min(amount, stack.amount))
        amount -= min(amount, stack.amount)
    return await _recorded(entry)


@writes(Guard.ANYONE)
async def sell(scene: Scene, shop_name: str | None, item: str, amount: int, character: str | None) -> Record:
    (place, shop), seller = _open_shop(scene, shop_name), await stacks.owner(scene, character)
    thing = stacks.find(await stacks.carried(scene, seller.member, seller.character), item, amount).thing
    if thing.cover:
        raise Refusal("unidentified", "{name} cannot be sold until a game master identifies it.", name=thing.cover)
    if not shop.takes(thing.type or None):
        raise Refusal(
            "not_accepted",
            "{shop} buys only these: {types}.",
            shop=shop.name,
            types=list(map(term, shop.accepts or ()))[:15],
        )
    if not (price := prices.offering(scene.catalog, shop, thing, amount)):
        raise Refusal(
            "no_price", "{shop} would pay nothing for {name}, so you keep it.", shop=shop.name, name=thing.name
        )
    entry = await Entry.start(scene, "sell", title=dump_words(shop.name))
    entry.line(seller.member, seller.character)
    entry.move(thing, seller.bag, holders.shelf(place, shelves.ROLLED), amount)
    for coin, count in price:
        entry.move(coin, holders.SOURCE, seller.bag, count)
    record = await _recorded(entry)
    await stacks.update_worn(seller.character)
    return record
