"""A shop's shelves, which are holders on the ledger."""

from dataclasses import dataclass, replace

from bot.bookkeeping.receipt_writer import ReceiptWriter
from bot.catalog.world import Shop
from bot.features.world.places import facts_at, require_level, uncover, unfound
from bot.loot.haul import Haul, stacked
from bot.loot.stock import Mark
from bot.loot.things import Thing
from bot.loot.world import finding
from bot.loot.world.placement import Placement
from bot.phrases import dump_words
from bot.runtime import rolling
from bot.runtime.rolling import Roll
from bot.runtime.unit_of_work import UnitOfWork
from bot.storage import holders, ledger
from bot.storage.ledger import Stack
from bot.storage.models import StockUse

# What was rolled or sold to it; what was placed there; and of that, what can be stolen.
ROLLED, PLACED, LOOSE = "rolled", "placed", "loose"


@dataclass(frozen=True)
class Stocked:
    """A stack of items on one of a shop's shelves. It is on sale if the shop is open and the item has a price."""

    place: str
    shelf: str
    thing: Thing
    amount: int
    on_sale: bool


def shelf_for(placement: Placement) -> str:
    return LOOSE if placement.stealable else PLACED


async def on_shelves(uow: UnitOfWork, place: str, *shelves: str) -> list[Stack]:
    return await ledger.stacks(uow.id, [holders.shelf(place, each) for each in shelves or (ROLLED, PLACED, LOOSE)])


async def all_stock(uow: UnitOfWork) -> list[Stocked]:
    """Return the items on the shelves of every shop, open or closed."""
    places = [f"{key}.sto" for key in uow.catalog.world.shops]
    every = {holders.shelf(place, shelf): (place, shelf) for place in places for shelf in (ROLLED, PLACED, LOOSE)}
    stock = []
    for stack in await ledger.stacks(uow.id, every):
        if stack.thing.kind == "item":
            place, shelf = every[stack.holder]
            on_sale = place in uow.state.open_shops and stack.thing.price is not None
            stock.append(Stocked(place, shelf, stack.thing, stack.amount, on_sale))
    return stock


async def _shelve(writer: ReceiptWriter, holder: str, haul: Haul, roll: Roll) -> None:
    writer.line(**roll.detail)
    for find in stacked(haul.finds):
        if find.thing.handling.holder:  # a price would give an unidentified item away, so a shop names its wares
            writer.move(replace(find.thing, cover=""), holders.SOURCE, holder, find.amount)
    writer.take_stock(haul.marks)


async def _start(uow: UnitOfWork, place: str) -> ReceiptWriter:
    return await ReceiptWriter.start(
        uow, "restock", visibility="gms", title=dump_words(uow.catalog.world.places[place].name)
    )


async def top_up(uow: UnitOfWork, place: str) -> None:
    """Shelve the shop's own items and what was dispatched to it, once their conditions hold."""
    facts = await facts_at(uow, place)
    waiting = [
        each
        for each in finding.present(uow.catalog, await unfound(uow, place), facts)
        if each.rule or each.kind == "item"
    ]
    if not waiting:
        return
    writer = await _start(uow, place)
    for shelf in (PLACED, LOOSE):
        if some := [each for each in waiting if shelf_for(each) == shelf]:
            await _shelve(writer, holders.shelf(place, shelf), *await uncover(uow, some, facts))
    await writer.post()


def open_shops(uow: UnitOfWork) -> list[str]:
    return [each for each in uow.state.open_shops if each in uow.catalog.world.places]


async def top_up_open_shops(uow: UnitOfWork) -> None:
    for place in open_shops(uow):
        await top_up(uow, place)


async def restock(uow: UnitOfWork, place: str, shop: Shop, *, again: bool) -> None:
    """Roll its stock, unless that was done and it is not to be done `again`. An unsold unique stays on the shelf."""
    mark = finding.found_mark(f"{place}#stock")
    stocked = await StockUse.exists(campaign_id=uow.id, member_id=None, name=mark.name, kind=mark.kind)
    if again or (shop.stock and not stocked):
        facts = await facts_at(uow, place)
        pools = [await rolling.pool_of(uow, uow.catalog.rollable(shop.stock))] if shop.stock else []
        require_level(facts, pools)
        roll = await rolling.prepare(uow, facts, None, *pools)
        haul = await roll.of(pools[0], shop.slots) if pools else Haul(())
        marks: tuple[Mark, ...] = haul.marks if stocked else (*haul.marks, mark)
        writer = await _start(uow, place)
        old = await on_shelves(uow, place, ROLLED)
        wares = tuple(find for find in haul.finds if find.thing.kind == "item")
        await _shelve(writer, holders.shelf(place, ROLLED), Haul(wares, marks), roll)
        for stack in old:
            writer.move(stack.thing, stack.holder, holders.SOURCE, 0 if stack.thing.unique else stack.amount)
        await writer.post()
    await top_up(uow, place)
