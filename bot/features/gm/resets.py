"""Clearing a box's lockouts, and returning a deck's cards."""

from dataclasses import dataclass

from bot.bookkeeping.receipt_writer import Entry
from bot.catalog.catalog import Catalog, Target
from bot.errors import Refusal
from bot.phrases import dump_words
from bot.runtime import people
from bot.runtime.people import Person
from bot.runtime.permissions import Guard
from bot.runtime.suggestions import Suggestion, best
from bot.runtime.unit_of_work import Scene, reads, writes
from bot.storage.models import Hold


@dataclass(frozen=True)
class Reset:
    number: int
    name: str
    members: int = 0


async def _start(scene: Scene, kind: str, target: Target) -> Entry:
    definition = scene.catalog.definition(target)
    return await Entry.start(
        scene,
        kind,
        visibility="gms" if definition.hidden else "everyone",
        target=str(target),
        title=dump_words(definition.name),
    )


@writes(Guard.GM)
async def unlock(scene: Scene, box: str, person: Person | None) -> Reset:
    target = scene.catalog.find(box, scene.catalog.targets(("box",)))
    name = scene.catalog.definition(target).name
    rows = Hold.filter(campaign_id=scene.id, kind="lockout", name=str(target))
    if person:
        rows = rows.filter(member_id=(await people.members(scene.id, [person]))[0].id)
    members = await people.members_by_id(scene.id, [each for (each,) in await rows.values_list("member_id")])
    if not await rows.delete():
        raise Refusal(
            "no_change", "There is no such lockout on {name}, so you can already roll it with /loot.", name=name
        )
    entry = await _start(scene, "unlock", target)
    for member in members.values():
        entry.line(member)
    await entry.post()
    return Reset(entry.receipt.number, name, len(members))


def _decks(catalog: Catalog) -> list[Target]:
    return [Target("table", key) for key, table in catalog.tables.items() if table.mode == "deck"]


@writes(Guard.GM)
async def reshuffle(scene: Scene, table: str) -> Reset:
    target = scene.catalog.find(table, scene.catalog.targets(("table",)))
    name = scene.catalog.definition(target).name
    if target not in _decks(scene.catalog):
        raise Refusal("not_a_deck", "{name} is not a deck. Pick one from the list.", name=name)
    if not await Hold.filter(campaign_id=scene.id, kind="card", name=str(target)).delete():
        raise Refusal("no_change", "{name} already has all of its cards. Draw from it with /loot.", name=name)
    entry = await _start(scene, "reshuffle", target)
    entry.line()
    await entry.post()
    return Reset(entry.receipt.number, name)


@reads(Guard.GM)
async def decks(scene: Scene, typed: str) -> list[Suggestion]:
    catalog = scene.catalog
    return best((Suggestion(each.key, catalog.definition(each).name, each.key) for each in _decks(catalog)), typed)
