"""What a holder does with one item: name it, wear it, use it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.bookkeeping import inventory
from bot.bookkeeping.inventory import Owner
from bot.bookkeeping.receipt_writer import ReceiptWriter
from bot.catalog import entries
from bot.catalog.fields import Several
from bot.errors import Refusal
from bot.features.bags import transfers
from bot.loot.haul import Find
from bot.loot.pool import Pool
from bot.loot.things import Thing
from bot.phrases import dump_words, edited
from bot.runtime import rolling
from bot.runtime.people import Who
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import UnitOfWork, writes
from bot.storage import holders

_USE: TypeAdapter[tuple[entries.Entry, ...]] = TypeAdapter(Several[entries.Entry])


@dataclass(frozen=True)
class Noted:
    number: int
    who: Who
    thing: Thing


@dataclass(frozen=True)
class Equipped:
    who: Who
    on: Thing | None
    off: Thing | None


@dataclass(frozen=True)
class Used:
    number: int
    who: Who
    thing: Thing
    finds: Sequence[Find]


async def _held(uow: UnitOfWork, item: str, character: str | None) -> tuple[Owner, Thing]:
    owner = await inventory.owner(uow, character)
    thing = inventory.find(await inventory.carried(uow, owner.member, owner.character), item).thing
    if thing.kind != "item":
        raise Refusal("not_an_item", "That works on items, not on coins or keys. Pick an item from the list.")
    return owner, thing


@writes(Guard.ANYONE)
async def annotate(uow: UnitOfWork, item: str, name: str | None, note: str | None, character: str | None) -> Noted:
    """Give one copy of an item a name or a note. Refuses coins, keys, and a change that changes nothing."""
    owner, old = await _held(uow, item, character)
    new = replace(old, label=edited(old.label, name), note=edited(old.note, note))
    if new.ref == old.ref:
        raise Refusal("no_change", "That changes nothing. Give a new name or note, or a single - to remove one.")
    writer = await transfers.begin(uow, "note", owner)
    writer.alter(owner.bag, old, new, 1)
    await writer.post()
    return Noted(writer.receipt.number, owner.who, new.for_players())


@writes(Guard.ANYONE)
async def equip(uow: UnitOfWork, item: str, character: str | None) -> Equipped:
    """Put an item in its slot, or take it off if it is there. Refuses an item that is not held or has no slot."""
    owner, thing = await _held(uow, item, character)
    if not thing.slot:
        raise Refusal("no_slot", "{name} has no slot to go in. Pick one from the list.", name=thing.for_players().name)
    worn = dict(owner.character.worn or {})
    before = worn.pop(thing.slot, None)
    held = await inventory.carried(uow, None, owner.character)
    off = next((each.thing.for_players() for each in held if each.thing.ref == before), None)
    owner.character.worn = worn if before == thing.ref else worn | {thing.slot: thing.ref}
    await owner.character.save(update_fields=["worn"])
    return Equipped(owner.who, None if before == thing.ref else thing.for_players(), off)


async def _pool_of(uow: UnitOfWork, thing: Thing) -> Pool:
    name = thing.for_players().name
    if not thing.use:
        raise Refusal("no_use", "Using {name} gives nothing, so you keep it. /bag drop gets rid of it.", name=name)
    try:
        listed = _USE.validate_python(json.loads(thing.use), context=uow.catalog.known)
    except ValueError:
        raise Refusal(
            "use_gone", "What {name} gives is no longer in the catalog, so you keep it. Tell a game master.", name=name
        ) from None
    return await rolling.bundle_of(uow, listed, f"item:{thing.key}")


@writes(Guard.ANYONE)
async def use(uow: UnitOfWork, item: str, character: str | None) -> Used:
    """Consume an item and give what it holds, at level 1 if no level is set.

    Refuse an item that has no use, or that the lack of a level would waste.
    """
    owner, thing = await _held(uow, item, character)
    pool = await _pool_of(uow, thing)
    seen = thing.for_players()
    roll = await rolling.prepare_for_caller(uow, owner.character, seen.name, pool)
    if "level" in pool.tested and not roll.facts.level_from and not await roll.can_pay(pool):
        raise Refusal("level_needed", "What this gives depends on your level. Set it with /character set first.")
    haul = await roll.of(pool)
    writer = await ReceiptWriter.start(uow, "use", title=dump_words(seen.name), tested=sorted(pool.tested))
    writer.line(owner.member, owner.character, **roll.detail | {"finds": [find.dump() for find in haul.finds]})
    writer.move(thing, owner.bag, holders.SOURCE, 1)
    writer.take_stock(haul.marks)
    await writer.deliver(haul.finds, owner.member, owner.character)
    await writer.post()
    # The tables and dice behind an unidentified item would give its other copies away.
    finds = [Find(each.thing, each.amount) if thing.cover else each for each in haul.finds]
    return Used(writer.receipt.number, owner.who, seen, [each.for_players() for each in finds])
