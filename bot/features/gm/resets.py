"""Clearing a box's lockouts, and returning a deck's cards."""

from dataclasses import dataclass

from bot.bookkeeping.receipt_writer import ReceiptWriter, Visibility
from bot.catalog.catalog import Catalog, Target
from bot.errors import Refusal
from bot.phrases import dump_words
from bot.runtime import people
from bot.runtime.people import Person
from bot.runtime.permissions import Guard
from bot.runtime.suggestions import Suggestion, best
from bot.runtime.unit_of_work import UnitOfWork, reads, writes
from bot.storage.models import StockUse


@dataclass(frozen=True)
class Reset:
    number: int
    name: str
    members: int = 0


async def _start(uow: UnitOfWork, kind: str, target: Target) -> ReceiptWriter:
    definition = uow.catalog.definition(target)
    title = dump_words(definition.name)
    visibility: Visibility = "gms" if definition.hidden else "everyone"
    return await ReceiptWriter.start(uow, kind, visibility=visibility, target=str(target), title=title)


@writes(Guard.GM)
async def unlock(uow: UnitOfWork, box: str, person: Person | None) -> Reset:
    """Clear a box's lockout for one member, or for all. Refuses if there is none to clear."""
    target = uow.catalog.find(box, uow.catalog.targets(("box",)))
    name = uow.catalog.definition(target).name
    rows = StockUse.filter(campaign_id=uow.id, kind="lockout", name=str(target))
    if person:
        rows = rows.filter(member_id=(await people.members(uow.id, [person]))[0].id)
    members = await people.members_by_id(uow.id, [each for (each,) in await rows.values_list("member_id")])
    if not await rows.delete():
        raise Refusal(
            "no_change", "There is no such lockout on {name}, so you can already roll it with /loot.", name=name
        )
    writer = await _start(uow, "unlock", target)
    for member in members.values():
        writer.line(member)
    await writer.post()
    return Reset(writer.receipt.number, name, len(members))


def _decks(catalog: Catalog) -> list[Target]:
    return [Target("table", key) for key, table in catalog.tables.items() if table.mode == "deck"]


@writes(Guard.GM)
async def reshuffle(uow: UnitOfWork, table: str) -> Reset:
    """Put every drawn card back into a deck. Refuses a table that is not a deck, and a deck that is full."""
    target = uow.catalog.find(table, uow.catalog.targets(("table",)))
    name = uow.catalog.definition(target).name
    if target not in _decks(uow.catalog):
        raise Refusal("not_a_deck", "{name} is not a deck. Pick one from the list.", name=name)
    if not await StockUse.filter(campaign_id=uow.id, kind="card", name=str(target)).delete():
        raise Refusal("no_change", "{name} already has all of its cards. Draw from it with /loot.", name=name)
    writer = await _start(uow, "reshuffle", target)
    writer.line()
    await writer.post()
    return Reset(writer.receipt.number, name)


@reads(Guard.GM)
async def decks(uow: UnitOfWork, typed: str) -> list[Suggestion]:
    """Suggest the tables that are decks."""
    catalog = uow.catalog
    return best((Suggestion(each.key, catalog.definition(each).name, each.key) for each in _decks(catalog)), typed)
