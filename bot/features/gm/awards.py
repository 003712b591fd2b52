"""A game master gives or takes something outright."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.bookkeeping import inventory, payments
from bot.bookkeeping.receipt_writer import Entry
from bot.catalog.catalog import Catalog
from bot.catalog.entries import Entry as ItemEntry
from bot.catalog.naming import Index, ambiguous, key_apart, spelling
from bot.catalog.problems import nearest
from bot.catalog.values import fold
from bot.errors import Refusal
from bot.features.bags import transfers
from bot.features.bags.transfers import Moved
from bot.loot import things
from bot.loot.things import Lots, Thing
from bot.loot.tree import unique_mark
from bot.runtime import people
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.suggestions import Suggestion, every_item
from bot.runtime.unit_of_work import Scene, reads, writes
from bot.storage import holders, holds, ledger

MAX_RECIPIENTS = 100


@dataclass(frozen=True)
class Awarded:
    """Each of `to` got the `lots`. A `one_off` is not in the catalog; `close` are names there that are like it."""

    number: int
    to: Sequence[Who]
    lots: Lots
    reason: str
    one_off: bool
    close: Sequence[str]


def _in_place(catalog: Catalog) -> list[ItemEntry]:
    """The first entry to write each name that no item has. A unique one is its table's to give."""
    first: dict[str, ItemEntry] = {}
    for entry in catalog.items_in_place():
        if entry.name and not entry.unique and not catalog.item_index.called(entry.name):
            first.setdefault(spelling(entry.name), entry)
    return list(first.values())


def _awardable(catalog: Catalog) -> Index[str | ItemEntry]:
    index: Index[str | ItemEntry] = Index()
    for key, item in catalog.items.items():
        index.add(key, item.name, [key])
    for entry in catalog.derived(_in_place):
        index.add(entry, entry.name or "")
    return index


def _listed(scene: Scene, typed: str) -> Lots | None:
    """An item or a sum of coin that the catalog knows. A name that could mean several items is refused."""
    catalog = scene.catalog
    word = typed.strip().casefold()
    found = catalog.derived(_awardable).meant(typed)
    coins = [(things.coins(catalog, word), 1)] if word in catalog.currencies else payments.read(catalog, typed)
    if coins and not (word in catalog.items or catalog.item_index.called(typed)):
        return coins
    if len(found) > 1:
        raise ambiguous(typed, [each if isinstance(each, str) else each.name or "" for each in found])
    if not found:
        return None
    return [(things.item(catalog, found[0]) if isinstance(found[0], str) else things.given_by(catalog, found[0]), 1)]


async def _one_off(scene: Scene, typed: str) -> Thing:
    """A name that is too long for a key gets one of its own, unless it must stack with copies given before."""
    if not (name := " ".join(typed.split())):
        raise Refusal("bad_name", "Name an item, or a sum of coin like 50 gp.")
    thing = Thing("item", fold(name)[:64], name)
    if (thing.key == fold(name) and thing.key not in scene.catalog.items) or await ledger.things(scene.id, [thing.ref]):
        return thing
    return Thing("item", key_apart(thing.key, name), name)


async def _take_unique(entry: Entry, thing: Thing, copies: int) -> None:
    mark, name = unique_mark(thing.key), thing.name
    if copies > 1:
        raise Refusal("unique", "{name} is unique. Award one, to one member.", name=name)
    if (await holds.stock(entry.scene.id, None)).used(mark):
        raise Refusal("unique", "{name} is unique and already given. /undo that receipt to free it.", name=name)
    await holds.take(entry.scene.id, entry.receipt.id, 1, None, [mark])


@writes(Guard.GM)
async def award(
    scene: Scene, item: str, to: Sequence[Person], amount: int, reason: str, character: str | None
) -> Awarded:
    people.check_count(to, MAX_RECIPIENTS)
    if character is not None and len(to) > 1:
        raise Refusal("too_many_people", "A character belongs to one member. Name only them, or leave it out.")
    listed = _listed(scene, item)
    lots = [(thing, count * amount) for thing, count in listed or [(await _one_off(scene, item), 1)]]
    entry = await Entry.start(scene, "award", reason=reason)
    if lots[0][0].unique:
        await _take_unique(entry, lots[0][0], amount * len(to))
    owners = [await inventory.owner(scene, character, person) for person in to]
    for owner in owners:
        entry.line(owner.member, owner.character)
        for thing, count in lots:
            entry.move(thing, holders.SOURCE, owner.bag, count)
    await entry.post()
    # The answer is public, so it hints at no item whose name is a secret.
    open_names = (each.name for each in scene.catalog.items.values() if not each.unidentified)
    close = [] if listed else nearest(item, open_names, limit=1, cutoff=80)
    seen = [(thing.for_players(), count) for thing, count in lots]
    return Awarded(entry.receipt.number, [each.who for each in owners], seen, reason, not listed, close)


@writes(Guard.GM)
async def take(
    scene: Scene, item: str, person: Person, amount: int, price: str | None, reason: str, character: str | None
) -> Moved:
    paid = () if price is None else payments.parse(scene.catalog, price)
    owner = await inventory.owner(scene, character, person)
    entry = await transfers.begin(scene, "confiscate", owner, reason=reason)
    handed = await inventory.hand_over(entry, owner, holders.SOURCE, item, amount, truly=True)
    for coin, count in paid:
        entry.move(coin, holders.SOURCE, owner.bag, count)
    return await transfers.finish(entry, owner, handed, price=paid)


@reads(Guard.GM)
async def catalog_items(scene: Scene, typed: str) -> list[Suggestion]:
    listed = every_item(scene)
    in_place = (each.name for each in scene.catalog.derived(_in_place))
    listed += [Suggestion(str(name), name) for name in in_place if name and len(name) <= 100]
    return inventory.best_or_sum(scene, listed, typed)


@reads(Guard.GM)
async def things_of(scene: Scene, typed: str, user_id: int | None, character: str | None) -> list[Suggestion]:
    member = await people.find_member(scene.id, user_id) if user_id else None
    held = await inventory.carried(scene, member, await inventory.find_character(member, character))
    return inventory.best_or_sum(scene, (inventory.suggestion(each, truly=True) for each in held), typed)
