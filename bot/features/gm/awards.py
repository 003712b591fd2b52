"""A game master gives or takes something outright."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from bot.bookkeeping import inventory, payments
from bot.bookkeeping.receipt_writer import ReceiptWriter
from bot.catalog.catalog import Catalog
from bot.catalog.entries import Entry as ItemEntry
from bot.catalog.naming import Index, ambiguous, key_apart, spelling
from bot.catalog.problems import nearest
from bot.catalog.values import fold
from bot.errors import Refusal
from bot.features.bags import transfers
from bot.features.bags.transfers import Moved
from bot.loot import things
from bot.loot.effort import exert
from bot.loot.things import Lots, Thing
from bot.loot.tree import unique_mark
from bot.runtime import people
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.suggestions import Suggestion, every_item
from bot.runtime.unit_of_work import UnitOfWork, reads, writes
from bot.storage import holders, ledger, stock_uses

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
    """List the items that a table defines in its own rows, one for each name. Only its table may give a unique one."""
    first: dict[str, ItemEntry] = {}
    for entry in catalog.items_in_place():
        exert(20)
        if entry.name and not entry.unique and not catalog.item_index.called(entry.name):
            first.setdefault(spelling(entry.name), entry)
    return list(first.values())


def _awardable(catalog: Catalog) -> Index[str | ItemEntry]:
    index = Index(cast("Index[str | ItemEntry]", catalog.item_index))
    for entry in catalog.derived(_in_place):
        exert(20)
        index.add(entry, entry.name or "")
    return index


async def _listed(uow: UnitOfWork, typed: str) -> Lots | None:
    """An item or a sum of coin that the catalog knows. A name that could mean several items is refused."""
    catalog = uow.catalog
    word = typed.strip().casefold()
    index = await uow.aside.result(("awardable", catalog.digest), lambda: catalog.derived(_awardable))
    found = index.meant(typed)
    coins = [(things.coins(catalog, word), 1)] if word in catalog.currencies else payments.read(catalog, typed)
    if coins and not (word in catalog.items or catalog.item_index.called(typed)):
        return coins
    if len(found) > 1:
        raise ambiguous(typed, [each if isinstance(each, str) else each.name or "" for each in found])
    if not found:
        return None
    return [(things.item(catalog, found[0]) if isinstance(found[0], str) else things.item_of(catalog, found[0]), 1)]


async def _one_off(uow: UnitOfWork, typed: str) -> Thing:
    """Make an item that is not in the catalog. Refuses a blank name.

    Its key is its name. If that is too long or taken, it gets a distinct key, unless copies were already given.
    """
    if not (name := " ".join(typed.split())):
        raise Refusal("bad_name", "Name an item, or a sum of coin like 50 gp.")
    thing = Thing("item", fold(name)[:64], name)
    if (thing.key == fold(name) and thing.key not in uow.catalog.items) or await ledger.things(uow.id, [thing.ref]):
        return thing
    return Thing("item", key_apart(thing.key, name), name)


async def _take_unique(writer: ReceiptWriter, thing: Thing, copies: int) -> None:
    mark = unique_mark(thing.key)
    name = thing.name
    if copies > 1:
        raise Refusal("unique", "{name} is unique. Award one, to one member.", name=name)
    if (await stock_uses.load(writer.uow.id, None)).used(mark):
        raise Refusal("unique", "{name} is unique and already given. /undo that receipt to free it.", name=name)
    writer.take_stock([mark], line=1)


@writes(Guard.GM)
async def award(
    uow: UnitOfWork, item: str, to: Sequence[Person], amount: int, reason: str, character: str | None
) -> Awarded:
    """Give each member an item or coins, in one receipt. A name that is not in the catalog makes a one-off item.

    Refuses too many members, a character with several members, and a second copy of a unique item.
    """
    people.check_count(to, MAX_RECIPIENTS)
    if character is not None and len(to) > 1:
        raise Refusal("too_many_people", "A character belongs to one member. Name only them, or leave it out.")
    listed = await _listed(uow, item)
    lots = [(thing, count * amount) for thing, count in listed or [(await _one_off(uow, item), 1)]]
    writer = await ReceiptWriter.start(uow, "award", reason=reason)
    if lots[0][0].unique:
        await _take_unique(writer, lots[0][0], amount * len(to))
    owners = [await inventory.owner(uow, character, person) for person in to]
    for owner in owners:
        writer.line(owner.member, owner.character)
        for thing, count in lots:
            writer.move(thing, holders.SOURCE, owner.bag, count)
    await writer.post()
    # The answer is public, so it hints at no item whose name is a secret.
    open_names = (each.name for each in uow.catalog.items.values() if not each.unidentified)
    close = [] if listed else nearest(item, open_names, limit=1, cutoff=80)
    seen = [(thing.for_players(), count) for thing, count in lots]
    return Awarded(writer.receipt.number, [each.who for each in owners], seen, reason, not listed, close)


@writes(Guard.GM)
async def take(
    uow: UnitOfWork, item: str, person: Person, amount: int, price: str | None, reason: str, character: str | None
) -> Moved:
    """Take an item or coins from a member, and pay them `price` if one is given. Refuses if they have too few."""
    paid = () if price is None else payments.parse(uow.catalog, price)
    owner = await inventory.owner(uow, character, person)
    writer = await transfers.begin(uow, "confiscate", owner, reason=reason)
    handed = await inventory.hand_over(writer, owner, holders.SOURCE, item, amount, truly=True)
    for coin, count in paid:
        writer.move(coin, holders.SOURCE, owner.bag, count)
    return await transfers.finish(writer, owner, handed, price=paid)


@reads(Guard.GM)
async def catalog_items(uow: UnitOfWork, typed: str) -> list[Suggestion]:
    """Suggest the items that can be awarded, or the sum of coin that was typed."""
    listed = every_item(uow)
    in_place = (each.name for each in uow.catalog.derived(_in_place))
    listed += [Suggestion(str(name), name) for name in in_place if name and len(name) <= 100]
    return inventory.best_or_sum(uow, listed, typed)


@reads(Guard.GM)
async def things_of(uow: UnitOfWork, typed: str, user_id: int | None, character: str | None) -> list[Suggestion]:
    """Suggest what a member carries, by the things' true names."""
    member = await people.find_member(uow.id, user_id) if user_id else None
    held = await inventory.carried(uow, member, await inventory.find_character(member, character))
    return inventory.best_or_sum(uow, (inventory.suggestion(each, truly=True) for each in held), typed)
