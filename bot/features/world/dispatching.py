"""/world dispatch, spoilers and where. The long sums are done off the event loop, and outside any transaction."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.bookkeeping.receipt_writer import ReceiptWriter
from bot.catalog.catalog import Catalog
from bot.catalog.values import fold
from bot.dice import SeededSource, seed_from
from bot.errors import Refusal
from bot.features.world import placements, shop_stock
from bot.features.world.shop_stock import Stocked
from bot.loot.stock import Mark
from bot.loot.tree import Tree
from bot.loot.world import finding
from bot.loot.world.dispatch import dispatch
from bot.loot.world.placement import Placement, Skipped
from bot.phrases import label_parts, shorten, versions
from bot.runtime import offload, proposals
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Request, UnitOfWork, reads, writes
from bot.storage.documents import ProposalData
from bot.storage.handles import Handle

# A thing is `waiting` until it is found or shelved. A table that a shop has shelved is `rolled`, and an item that a
# shop's stock table could give is `possible`.
State = Literal["waiting", "found", "on_sale", "shelved", "rolled", "possible"]


@dataclass(frozen=True)
class Spoiler:
    """A placement with the names of what it is, where, and where from."""

    placement: Placement
    name: str
    place: str
    source: str
    state: State


@dataclass(frozen=True)
class InStock:
    """An item of a shop's stock that no listed placement accounts for."""

    name: str
    place: str
    amount: int
    state: State


@dataclass(frozen=True)
class Replaced:
    rule: int
    name: str
    place: str


LogLine = Spoiler | InStock | Replaced | Skipped


@dataclass(frozen=True)
class Progress:
    """What has left its hiding place, and what of the world's treasure is on the shelves of shops."""

    found: Collection[Mark]
    stock: Sequence[Stocked]


@dataclass(frozen=True)
class Log:
    lines: Sequence[LogLine]
    item: str = ""
    name: str = ""
    proposal: Handle = Handle(0)  # noqa: RUF009 - a handle is never changed
    receipt: int = 0

    def count(self, what: Literal["placed", "found", "skipped"]) -> int:
        if what == "skipped":
            return sum(isinstance(each, Skipped) for each in self.lines)
        return sum(isinstance(each, Spoiler) and (each.state == "found") == (what == "found") for each in self.lines)


def _place_name(catalog: Catalog, place: str) -> str:
    return catalog.world.places[place].name if place in catalog.world.places else place


def _spoiler(catalog: Catalog, each: Placement, state: State) -> Spoiler:
    named = (
        catalog.items.get(each.key)
        if each.kind == "item"
        else catalog.tables.get(each.key) or catalog.boxes.get(each.key)
    )
    return Spoiler(
        each,
        named.name if named else each.key,
        _place_name(catalog, each.target),
        _place_name(catalog, each.source or ""),
        state,
    )


def _trace(catalog: Catalog, placed: Iterable[Placement], progress: Progress) -> tuple[list[Spoiler], list[InStock]]:
    """Say what has become of each placement, and list the stock that none of them accounts for.

    Shelving a placement marks it as found, so it has really gone only once its shelf no longer holds it.
    """
    left: Counter[tuple[str, str, str]] = Counter()
    states: dict[tuple[str, str, str], State] = {}
    for stack in progress.stock:
        left[stack.place, stack.shelf, stack.thing.key] += stack.amount
        states[stack.place, stack.shelf, stack.thing.key] = "on_sale" if stack.on_sale else "shelved"
    filled = {(stack.place, stack.shelf) for stack in progress.stock}
    lines = []
    for each in placed:
        shelf = shop_stock.shelf_for(each)
        spot = (each.target, shelf, each.key)
        if not any(finding.found_mark(token) in progress.found for token in each.tokens):
            lines.append(_spoiler(catalog, each, "waiting"))
        elif each.kind == "item" and (amount := min(each.amount, left[spot])):
            left[spot] -= amount
            lines.append(_spoiler(catalog, replace(each, amount=amount), states[spot]))
        elif each.kind == "table" and each.rule and (each.target, shelf) in filled:
            lines.append(_spoiler(catalog, each, "rolled"))
        else:
            lines.append(_spoiler(catalog, each, "found"))
    names = {stack.thing.key: stack.thing.name for stack in progress.stock}
    rest: Counter[tuple[str, str, State]] = Counter()
    for (place, shelf, key), amount in sorted((+left).items()):
        rest[place, key, states[place, shelf, key]] += amount
    return lines, [
        InStock(names[key], _place_name(catalog, place), amount, state) for (place, key, state), amount in rest.items()
    ]


def _log(catalog: Catalog, rows: Mapping[str, Any], progress: Progress) -> list[LogLine]:
    """List what each rule did, in the order of the rules, and then the rest of the shops' stock."""
    stored = {place: placements.load(data) for place, data in rows.items()}
    placed, stock = _trace(catalog, (each for row in stored.values() for each in row.placements), progress)
    lines: list[Spoiler | Replaced | Skipped] = [*placed]
    moved = {(each.source, each.key) for row in stored.values() for each in row.placements}
    lines += [
        Replaced(rule, catalog.items[item].name if item in catalog.items else item, _place_name(catalog, place))
        for place, row in stored.items()
        for item, rule in row.removed.items()
        if (place, item) not in moved
    ]
    lines += placements.load_skipped(rows.get("", {}))
    lines.sort(key=lambda each: each.placement.rule if isinstance(each, Spoiler) else each.rule)
    return [*lines, *stock]


async def _progress(uow: UnitOfWork) -> Progress:
    return Progress(await placements.found(uow), await shop_stock.all_stock(uow))


@reads(Guard.WORLD)
async def _basis(uow: UnitOfWork, proposal: int | None = None) -> tuple[Catalog, Progress, ProposalData]:
    """Gather what a dispatch depends on. Refuses a campaign with no rules, and a proposal that has lapsed."""
    if not uow.catalog.world.rules:
        raise Refusal(
            "no_world",
            "No pack here has dispatch rules. Add one with /catalog add, or try /catalog enable example-campaign.",
        )
    data = (await proposals.find(uow, proposal, "dispatch")).data if proposal else {}
    return uow.catalog, await _progress(uow), data


def _work_out(catalog: Catalog, seed: int, progress: Progress) -> tuple[dict[str, Any], list[LogLine]]:
    rows = placements.as_rows(dispatch(catalog, SeededSource(seed)))
    return rows, [each for each in _log(catalog, rows, progress) if not isinstance(each, InStock)]


async def preview(request: Request, seed: str | None) -> Log:
    """Work out a dispatch, and keep its seed until Confirm. Refuses a campaign with no rules."""
    catalog, progress, _ = await _basis(request)
    number = request.services.seeds() if seed is None else seed_from(seed)
    _, lines = await offload.on_a_thread(_work_out, catalog, number, progress)
    return Log(lines, proposal=await _propose(request, number, catalog.digest))


@writes(Guard.WORLD)
async def _propose(uow: UnitOfWork, seed: int, digest: str) -> Handle:
    """Keep a dispatch's seed, and the digest of the catalog that it was previewed with."""
    return await proposals.make(uow, "dispatch", seed=str(seed), digest=digest)


async def preview_again(request: Request, proposal: Handle) -> Log:
    """Work a proposed dispatch out again, for another page of it. Refuses a proposal that has lapsed."""
    catalog, progress, data = await _basis(request, proposal)
    return Log((await offload.on_a_thread(_work_out, catalog, int(data["seed"]), progress))[1], proposal=proposal)


async def confirm(request: Request, proposal: int) -> Log:
    """Put a proposed dispatch into force. Only its seed was kept, so it refuses if the packs have changed since."""
    catalog, progress, data = await _basis(request, proposal)
    rows, lines = await offload.on_a_thread(_work_out, catalog, int(data["seed"]), progress)
    return Log(lines, receipt=await _store(request, proposal, catalog.digest, rows))


@writes(Guard.WORLD)
async def _store(uow: UnitOfWork, proposal: int, digest: str, rows: dict[str, Any]) -> int:
    """Store a dispatch under a receipt, and shelve what it sends to open shops."""
    data = (await proposals.use(uow, proposal, "dispatch")).data
    if data["digest"] != digest:
        raise Refusal("packs_changed", "The packs have changed since this preview, so nothing changed. Dispatch again.")
    writer = await ReceiptWriter.start(uow, "dispatch", visibility="gms")
    writer.line(seed=data["seed"])
    await writer.post()
    await placements.store(uow, writer.receipt.id, rows)
    await shop_stock.top_up_open_shops(uow)
    return int(writer.receipt.number)


@reads(Guard.WORLD)
async def _stored(uow: UnitOfWork) -> tuple[Catalog, dict[str, Any], Progress]:
    """Read the dispatch in force, and what has been found or shelved."""
    return uow.catalog, await placements.every_row(uow), await _progress(uow)


async def spoilers(request: Request) -> Log:
    """List the dispatch in force and the shops' stock. Refuse a caller who may not run the world."""
    return Log(await offload.on_a_thread(_log, *await _stored(request)))


async def where(request: Request, typed: str) -> Log:
    """List the places of one item. Refuse an unknown item, or a caller who may not run the world."""
    return await offload.on_a_thread(_where, typed, *await _stored(request))


def _item_named(typed: str, catalog: Catalog, stock: Sequence[Stocked]) -> tuple[str, str]:
    """Return the key and the name of an item of the catalog, or of one in stock that only a table defines."""
    word = fold(label_parts(typed)[1])
    if key := (word if word in catalog.items else catalog.item_names.get(word)):
        return key, catalog.items[key].name
    for stack in stock:
        if word in {stack.thing.key, *map(fold, versions(stack.thing.name))}:
            return stack.thing.key, stack.thing.name
    raise Refusal("unknown_item", "There is no item called “{name}”. Pick one from the list.", name=shorten(typed))


def _where(typed: str, catalog: Catalog, rows: Mapping[str, Any], progress: Progress) -> Log:
    """List every place that has an item: as its own, by dispatch, in stock, or as a possible result of a table."""
    key, name = _item_named(typed, catalog, progress.stock)
    rolls = {
        target.key
        for target in catalog.targets(("table", "box"))
        if any(row.entry.item == key for pool in Tree.of(catalog).pool(target).reachable() for row in pool.rows)
    }
    placed = []
    for place in catalog.world.places:
        stored = placements.load(rows.get(place, {}))
        held = finding.contents(catalog, place, stored.placements, stored.removed)
        placed += [each for each in held if (each.key == key if each.kind == "item" else each.key in rolls)]
    stock = [stack for stack in progress.stock if stack.thing.key == key]
    lines, in_stock = _trace(catalog, placed, replace(progress, stock=stock))
    stocking = {stack.place for stack in stock}
    possible = [
        InStock(name, shop.name, 1, "possible")
        for shop_key, shop in catalog.world.shops.items()
        if shop.slots and shop.stock in rolls and f"{shop_key}.sto" not in stocking
    ]
    return Log([*lines, *in_stock, *possible], item=key, name=name)
