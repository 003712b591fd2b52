"""A shop's shelves, which are holders on the ledger."""

from dataclasses import dataclass, replace

from bot.bookkeeping.receipt_writer import Entry
from bot.catalog.world import Shop
from bot.dice import SeededSource
from bot.features.world.places import facts_at, require_level, uncover, unfound
from bot.loot.facts import Facts
from bot.loot.haul import Haul, stacked
from bot.loot.roll import roll
from bot.loot.stock import Mark
from bot.loot.things import HELD_KINDS, Thing
from bot.loot.tree import Tree
from bot.loot.world import finding
from bot.loot.world.placement import Placement
from bot.phrases import dump_words
from bot.runtime.unit_of_work import Scene
from bot.storage import holders, holds, ledger
from bot.storage.ledger import Held
from bot.storage.models import Hold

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


async def on_shelves(scene: Scene, place: str, *shelves: str) -> list[Held]:
    return await ledger.held(scene.id, [holders.shelf(place, each) for each in shelves or (ROLLED, PLACED, LOOSE)])


async def all_stock(scene: Scene) -> list[Stocked]:
    """Return the items on the shelves of every shop, open or closed."""
    places = [f"{key}.sto" for key in scene.catalog.world.shops]
    every = {holders.shelf(place, shelf): (place, shelf) for place in places for shelf in (ROLLED, PLACED, LOOSE)}
    stock = []
    for stack in await ledger.held(scene.id, every):
        if stack.thing.kind == "item":
            place, shelf = every[stack.holder]
            on_sale = place in scene.rules.open_shops and stack.thing.price is not None
            stock.append(Stocked(place, shelf, stack.thing, stack.amount, on_sale))
    return stock


async def _shelve(entry: Entry, holder: str, haul: Haul, seed: int, facts: Facts) -> None:
    line = entry.line(seed=str(seed), facts=facts.dump())
    for find in stacked(haul.finds):
        if find.thing.kind in HELD_KINDS:  # a price would give an unidentified item away, so a shop names its wares
            entry.move(replace(find.thing, cover=""), holders.SOURCE, holder, find.amount)
    await holds.take(entry.scene.id, entry.receipt.id, line, None, haul.marks)


async def _start(scene: Scene, place: str) -> Entry:
    return await Entry.start(
        scene, "restock", visibility="gms", title=dump_words(scene.catalog.world.places[place].name)
    )


async def top_up(scene: Scene, place: str) -> None:
    """Shelve the shop's own items and what was dispatched to it, once their conditions hold."""
    facts = await facts_at(scene, place)
    waiting = [
        each
        for each in finding.present(scene.catalog, await unfound(scene, place), facts)
        if each.rule or each.kind == "item"
    ]
    if not waiting:
        return
    entry = await _start(scene, place)
    for shelf in (PLACED, LOOSE):
        if some := [each for each in waiting if shelf_for(each) == shelf]:
            await _shelve(entry, holders.shelf(place, shelf), *await uncover(scene, some, facts), facts)
    await entry.post()


def open_shops(scene: Scene) -> list[str]:
    return [each for each in scene.rules.open_shops if each in scene.catalog.world.places]


async def top_up_open_shops(scene: Scene) -> None:
    for place in open_shops(scene):
        await top_up(scene, place)


async def restock(scene: Scene, place: str, shop: Shop, *, again: bool) -> None:
    """Roll its stock, unless that was done and it is not to be done `again`. An unsold unique stays on the shelf."""
    mark = finding.found_mark(f"{place}#stock")
    stocked = await Hold.exists(campaign_id=scene.id, member_id=None, name=mark.name, kind=mark.kind)
    if again or (shop.stock and not stocked):
        facts, seed, haul = await facts_at(scene, place), scene.call.core.seeds(), Haul(())
        if shop.stock:
            target = scene.catalog.rollable(shop.stock)
            require_level(facts, [Tree.of(scene.catalog).pool(target)])
            haul = roll(scene.catalog, target, facts, await holds.stock(scene.id, None), SeededSource(seed), shop.slots)
        marks: tuple[Mark, ...] = haul.marks if stocked else (*haul.marks, mark)
        entry, old = await _start(scene, place), await on_shelves(scene, place, ROLLED)
        wares = tuple(find for find in haul.finds if find.thing.kind == "item")
        await _shelve(entry, holders.shelf(place, ROLLED), Haul(wares, marks), seed, facts)
        for stack in old:
            entry.move(stack.thing, stack.holder, holders.SOURCE, 0 if stack.thing.unique else stack.amount)
        await entry.post()
    await top_up(scene, place)
