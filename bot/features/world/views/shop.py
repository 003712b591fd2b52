"""A shop's window."""

from bot.catalog.vocabulary import term
from bot.features.world.shops import Ware, Window
from bot.text import loot, numbers
from bot.text.markup import Markup, aside, beneath, clip, join, stack
from bot.text.voice import Voice
from bot.ui.pages import paged
from bot.ui.routes import ButtonRoute
from bot.ui.screen import Screen, notice

PAGE = ButtonRoute[int, str]("shop")


def _ware(say: Voice, ware: Ware) -> Markup:
    coins = " ".join(loot.counted(say, *lot) for lot in ware.price or ())
    price = say("not for sale") if ware.price is None else coins or say("free")
    return stack(loot.described(say, ware.thing, 1), beneath(join([price, say("{count} in stock", count=ware.amount)])))


def _bare(say: Voice, shown: Window) -> Markup:
    """Say that the shelves are empty, and advise a restock only if one could fill them."""
    if not (shown.shop.stock and shown.shop.slots):
        return say("The shelves are bare. This shop has no stock to roll, and its own items are not replaced.")
    if shown.restocked:
        return say("The shelves are still bare: its stock table gave no item this time.")
    return say("The shelves are bare. A game master fills them with /world restock.")


def window(say: Voice, shown: Window, page: int = 0) -> Screen:
    shop = shown.shop
    cut = paged([_ware(say, each) for each in shown.wares], page)
    rate = say.plain("{number}%", number=numbers.decimal(say, shop.buys_at * 100))
    if shop.accepts is None:
        buys = say("It buys anything at {rate} of its value.", rate=rate)
    else:
        types = say.first(list(map(term, shop.accepts)), 10)
        buys = say("It buys {types} at {rate} of their value.", types=types, rate=rate)
    body = [
        shop.description and aside(clip(say.words(shop.description), 200)),
        *(cut.blocks or [_bare(say, shown)]),
        None if shop.accepts == () else aside(Markup(clip(buys, 400))),
    ]
    footer = say.plain("Trade with /shop buy and /shop sell")
    turners = cut.turners(say, lambda to: PAGE(to, shown.place))
    return Screen(f"🏪 {say.words(shop.name)}", body, footer=footer, rows=[turners])


def closed(say: Voice, name: str) -> Screen:
    return notice(say("{shop} has closed.", shop=name))
