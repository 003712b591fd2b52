"""/world dispatch, spoilers and where. The long sums are done in a worker, and outside any transaction."""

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
from bot.runtime import proposals
from bot.runtime.catalog_source import CatalogJobs, CatalogSource
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Request, UnitOfWork, reads, writes
from bot.storage.documents import ProposalData
from bot.storage.handles import Handle

_PER_PAGE = 12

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
    """One page of a log that may have tens of thousands of lines, with the totals of the whole."""

    lines: Sequence[LogLine]
    page: int
    pages: int
    placed: int
    found: int
    skipped: int
    only_stock: bool
    item: str = ""
    name: str = ""
    proposal: Handle = Handle(0)  # noqa: RUF009 - a handle is never changed
    receipt: int = 0

    @classmethod
    def of(cls, lines: Sequence[LogLine], page: int) -> "Log":
        """A page past the end is the last."""
        pages = max(1, -(-len(lines) // _PER_PAGE))
        page = max(0, min(page, pages - 1))
        states = [each.state for each in lines if isinstance(each, Spoiler)]
        return cls(
            lines[page * _PER_PAGE : (page + 1) * _PER_PAGE],
            page,
            pages,
            placed=len(states) - states.count("found"),
            found=states.count("found"),
            skipped=sum(isinstance(each, Skipped) for each in lines),
            only_stock=all(isinstance(each, InStock) for each in lines),
        )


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


@dataclass(frozen=True)
class _Basis:
    """What a dispatch depends on. `digest` is that of the catalog, and `proposed` is empty before a preview."""

    jobs: CatalogJobs
    digest: str
    progress: Progress
    proposed: ProposalData


@reads(Guard.WORLD)
async def _basis(uow: UnitOfWork, proposal: int | None = None) -> _Basis:
    """Gather what a dispatch depends on. Refuses a campaign with no rules, and a proposal that has lapsed."""
    if not uow.catalog.world.rules:
        raise Refusal(
            "no_world",
            "No pack here has dispatch rules. Add one with /catalog add, or try /catalog enable example-campaign.",
        )
    data = (await proposals.find(uow, proposal, "dispatch")).data if proposal else {}
    return _Basis(await CatalogJobs.of(uow), uow.catalog.digest, await _progress(uow), data)


def _work_out(source: CatalogSource, seed: int, progress: Progress, page: int = 0) -> tuple[dict[str, Any], Log]:
    """In a worker, dispatch. Returns the rows to store, and a page of the log."""
    catalog = source.catalog()
    rows = placements.as_rows(dispatch(catalog, SeededSource(seed)))
    return rows, Log.of([each for each in _log(catalog, rows, progress) if not isinstance(each, InStock)], page)


def _previewed(source: CatalogSource, seed: int, progress: Progress, page: int = 0) -> Log:
    """In a worker, dispatch, and send back only a page of the log."""
    return _work_out(source, seed, progress, page)[1]


async def preview(request: Request, seed: str | None) -> Log:
    """Work out a dispatch, and keep its seed until Confirm. Refuses a campaign with no rules."""
    basis = await _basis(request)
    number = request.services.seeds() if seed is None else seed_from(seed)
    log = await basis.jobs.run(_previewed, number, basis.progress)
    return replace(log, proposal=await _propose(request, number, basis.digest))


@writes(Guard.WORLD)
async def _propose(uow: UnitOfWork, seed: int, digest: str) -> Handle:
    """Keep a dispatch's seed, and the digest of the catalog that it was previewed with."""
    return await proposals.make(uow, "dispatch", seed=str(seed), digest=digest)


async def preview_again(request: Request, proposal: Handle, page: int) -> Log:
    """Work a proposed dispatch out again, for another page of it. Refuses a proposal that has lapsed."""
    basis = await _basis(request, proposal)
    log = await basis.jobs.run(_previewed, int(basis.proposed["seed"]), basis.progress, page)
    return replace(log, proposal=proposal)


async def confirm(request: Request, proposal: int) -> Log:
    """Put a proposed dispatch into force. Only its seed was kept, so it refuses if the packs have changed since."""
    basis = await _basis(request, proposal)
    rows, log = await basis.jobs.run(_work_out, int(basis.proposed["seed"]), basis.progress)
    return replace(log, receipt=await _store(request, proposal, basis.digest, rows))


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
async def _stored(uow: UnitOfWork) -> tuple[CatalogJobs, dict[str, Any], Progress]:
    """Read the dispatch in force, and what has been found or shelved."""
    return await CatalogJobs.of(uow), await placements.every_row(uow), await _progress(uow)


async def spoilers(request: Request, page: int = 0) -> Log:
    """List the dispatch in force and the shops' stock. Refuse a caller who may not run the world."""
    jobs, rows, progress = await _stored(request)
    return await jobs.run(_spoilers, rows, progress, page)


def _spoilers(source: CatalogSource, rows: Mapping[str, Any], progress: Progress, page: int) -> Log:
    """In a worker, make one page of the spoiler log."""
    return Log.of(_log(source.catalog(), rows, progress), page)


async def where(request: Request, typed: str, page: int = 0) -> Log:
    """List the places of one item. Refuse an unknown item, or a caller who may not run the world."""
    jobs, rows, progress = await _stored(request)
    return await jobs.run(_where, typed, rows, progress, page)


def _item_named(typed: str, catalog: Catalog, stock: Sequence[Stocked]) -> tuple[str, str]:
    """Return the key and the name of an item of the catalog, or of one in stock that only a table defines."""
    word = fold(label_parts(typed)[1])
    if key := (word if word in catalog.items else catalog.item_names.get(word)):
        return key, catalog.items[key].name
    for stack in stock:
        if word in {stack.thing.key, *map(fold, versions(stack.thing.name))}:
            return stack.thing.key, stack.thing.name
    raise Refusal("unknown_item", "There is no item called “{name}”. Pick one from the list.", name=shorten(typed))


def _where(source: CatalogSource, typed: str, rows: Mapping[str, Any], progress: Progress, page: int) -> Log:
    """In a worker, list the places that have an item: as their own, by dispatch, in stock, or through a table."""
    catalog = source.catalog()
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
    return replace(Log.of([*lines, *in_stock, *possible], page), item=key, name=name)
