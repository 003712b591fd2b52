"""A shop's shelves, which are on the ledger, and finding a place by its name."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.catalog.problems import with_hint
from bot.catalog.values import fold
from bot.catalog.world import Shop
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.loot import finding
from bot.loot.facts import Facts
from bot.loot.haul import Haul, stacked
from bot.loot.placement import Placement
from bot.loot.roll import roll
from bot.loot.stock import Mark
from bot.loot.things import HELD_KINDS, Thing
from bot.loot.tree import Pool, Tree
from bot.phrases import Phrase, dump_words, shorten, versions
from bot.services import context, placements
from bot.services.books import Entry
from bot.services.context import Given
from bot.services.scene import Scene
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


def find_place(scene: Scene, typed: str, among: Collection[str]) -> str:
    """By id, key or name. A suggestion's label will do."""
    word, places = fold(typed.rpartition(" · ")[2]), scene.catalog.world.places
    by_key = (each for each in among if word in {fold(each), fold(each.rpartition(".")[0])})
    by_name = (each for each in among if word in map(fold, versions(places[each].name)))
    if found := next(by_key, None) or next(by_name, None):
        return found
    complaint = Phrase("There is no such place as “{name}” here.", name=shorten(typed))
    raise Refusal(
        "unknown_place", "{why}", why=with_hint(complaint, typed, [each.rpartition(".")[0] for each in among])
    )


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


async def facts_at(scene: Scene, place: str, level: int | None = None) -> Facts:
    facts = await context.facts_for(scene, None, None, Given(level))
    return replace(facts, tier=scene.catalog.world.places[place].tier)


def require_level(facts: Facts, pools: Sequence[Pool]) -> None:
    if not facts.level_from and any("level" in pool.tested for pool in pools):
        raise Refusal("level_needed", "What is here depends on the level. Set one with /world set, then try again.")


async def unfound(scene: Scene, place: str) -> list[Placement]:
    held = await placements.contents(scene, place)
    found = await placements.found(scene, held)
    return [each for each in held if not any(finding.found_mark(token) in found for token in each.tokens)]


async def uncover(scene: Scene, waiting: Sequence[Placement], facts: Facts) -> tuple[Haul, int]:
    """Those whose conditions hold, rolled; and the seed."""
    seed, stock = scene.call.core.seeds(), await holds.stock(scene.id, None)
    return finding.uncover(
        scene.catalog, finding.present(scene.catalog, waiting, facts), facts, stock, SeededSource(seed)
    ), seed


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
