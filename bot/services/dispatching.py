"""/world dispatch, spoilers and where. The long sums are done off the event loop, and outside any transaction."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from bot.catalog.catalog import Catalog
from bot.catalog.values import fold
from bot.dice import SeededSource, seed_from
from bot.errors import Refusal
from bot.loot import finding
from bot.loot.dispatch import dispatch
from bot.loot.placement import Placement, Skipped
from bot.loot.stock import Mark
from bot.loot.tree import Tree
from bot.phrases import shorten
from bot.services import heavy, placements, proposals, shelves
from bot.services.books import Entry
from bot.services.rules import Guard
from bot.services.scene import Call, Scene, reads, writes


@dataclass(frozen=True)
class Spoiler:
    """A placement with the names of what it is, where, and where from."""

    placement: Placement
    name: str
    place: str
    source: str
    found: bool


@dataclass(frozen=True)
class Replaced:
    rule: int
    name: str
    place: str


@dataclass(frozen=True)
class Log:
    lines: Sequence[Spoiler | Replaced | Skipped]
    item: str = ""
    name: str = ""
    proposal: int = 0
    receipt: int = 0

    def count(self, what: Literal["placed", "found", "skipped"]) -> int:
        if what == "skipped":
            return sum(isinstance(each, Skipped) for each in self.lines)
        return sum(isinstance(each, Spoiler) and each.found == (what == "found") for each in self.lines)


def _place_name(catalog: Catalog, place: str) -> str:
    return catalog.world.places[place].name if place in catalog.world.places else place


def _spoiler(catalog: Catalog, each: Placement, found: Collection[Mark]) -> Spoiler:
    named = (
        catalog.items.get(each.key)
        if each.kind == "item"
        else catalog.tables.get(each.key) or catalog.boxes.get(each.key)
    )
    taken = any(finding.found_mark(token) in found for token in each.tokens)
    return Spoiler(
        each,
        named.name if named else each.key,
        _place_name(catalog, each.target),
        _place_name(catalog, each.source or ""),
        taken,
    )


def _log(catalog: Catalog, rows: Mapping[str, Any], found: Collection[Mark]) -> list[Spoiler | Replaced | Skipped]:
    stored = {place: placements.load(data) for place, data in rows.items()}
    lines: list[Spoiler | Replaced | Skipped] = [
        _spoiler(catalog, each, found) for row in stored.values() for each in row.placements
    ]
    moved = {(each.source, each.key) for row in stored.values() for each in row.placements}
    lines += [
        Replaced(rule, catalog.items[item].name if item in catalog.items else item, _place_name(catalog, place))
        for place, row in stored.items()
        for item, rule in row.removed.items()
        if (place, item) not in moved
    ]
    lines += placements.load_skipped(rows.get("", {}))
    return sorted(lines, key=lambda each: each.placement.rule if isinstance(each, Spoiler) else each.rule)


@reads(Guard.WORLD)
async def _basis(scene: Scene, proposal: int | None = None) -> tuple[Catalog, Collection[Mark], dict[str, Any]]:
    if not scene.catalog.world.rules:
        raise Refusal(
            "no_world",
            "No pack here has dispatch rules. Add one with /catalog add, or try /catalog enable example-campaign.",
        )
    data = (await proposals.find(scene, proposal, "dispatch")).data if proposal else {}
    return scene.catalog, await placements.found(scene), data


def _work_out(
    catalog: Catalog, seed: int, found: Collection[Mark]
) -> tuple[dict[str, Any], list[Spoiler | Replaced | Skipped]]:
    rows = placements.as_rows(dispatch(catalog, SeededSource(seed)))
    return rows, _log(catalog, rows, found)


async def preview(call: Call, seed: str | None) -> Log:
    catalog, found, _ = await _basis(call)
    number = call.core.seeds() if seed is None else seed_from(seed)
    _, lines = await heavy.on_a_thread(_work_out, catalog, number, found)
    return Log(lines, proposal=await _propose(call, number, catalog.digest))


@writes(Guard.WORLD)
async def _propose(scene: Scene, seed: int, digest: str) -> int:
    return await proposals.make(scene, "dispatch", seed=str(seed), digest=digest)


async def preview_again(call: Call, proposal: int) -> Log:
    catalog, found, data = await _basis(call, proposal)
    return Log((await heavy.on_a_thread(_work_out, catalog, int(data["seed"]), found))[1], proposal=proposal)


async def confirm(call: Call, proposal: int) -> Log:
    """Only the seed was kept: the same catalog gives the same placement again."""
    catalog, found, data = await _basis(call, proposal)
    rows, lines = await heavy.on_a_thread(_work_out, catalog, int(data["seed"]), found)
    return Log(lines, receipt=await _store(call, proposal, catalog.digest, rows))


@writes(Guard.WORLD)
async def _store(scene: Scene, proposal: int, digest: str, rows: dict[str, Any]) -> int:
    data = (await proposals.use(scene, proposal, "dispatch")).data
    if data["digest"] != digest:
        raise Refusal("packs_changed", "The packs have changed since this preview, so nothing changed. Dispatch again.")
    entry = await Entry.start(scene, "dispatch", visibility="gms")
    entry.line(seed=data["seed"])
    await entry.post()
    await placements.store(scene, entry.receipt.id, rows)
    await shelves.top_up_open_shops(scene)
    return int(entry.receipt.number)


@reads(Guard.WORLD)
async def _stored(scene: Scene) -> tuple[Catalog, dict[str, Any], Collection[Mark]]:
    return scene.catalog, await placements.every_row(scene), await placements.found(scene)


async def spoilers(call: Call) -> Log:
    return Log(await heavy.on_a_thread(_log, *await _stored(call)))


async def where(call: Call, typed: str) -> Log:
    return await heavy.on_a_thread(_where, typed, *await _stored(call))


def _where(typed: str, catalog: Catalog, rows: Mapping[str, Any], found: Collection[Mark]) -> Log:
    """Every place that has an item: as its own, by dispatch, or as a possible result of a table."""
    word = fold(typed.rpartition(" · ")[2])
    key = word if word in catalog.items else catalog.item_names.get(word)
    if key is None:
        raise Refusal("unknown_item", "There is no item called “{name}”. Pick one from the list.", name=shorten(typed))
    rolls = {
        target.key
        for target in catalog.targets(("table", "box"))
        if any(row.entry.item == key for pool in Tree.of(catalog).pool(target).reachable() for row in pool.rows)
    }
    lines = []
    for place in catalog.world.places:
        stored = placements.load(rows.get(place, {}))
        held = finding.contents(catalog, place, stored.placements, stored.removed)
        lines += [
            _spoiler(catalog, each, found)
            for each in held
            if (each.key == key if each.kind == "item" else each.key in rolls)
        ]
    return Log(lines, item=key, name=catalog.items[key].name)
