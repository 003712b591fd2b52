"""The catalog that each campaign plays with: the shipped packs, the operator's, then its own."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast
from weakref import WeakValueDictionary

from bot.catalog.archive import unzipped, unzipped_size
from bot.catalog.build import Report, read_layer, shipped_packs
from bot.catalog.catalog import Catalog
from bot.catalog.packs import Pack, fingerprints, in_layer_order, pack_files, parse_pack
from bot.catalog.pickling import EMPTY_SIZE, PickledCatalog, packed, pieces
from bot.catalog.problems import Problem
from bot.checks.build import build, build_shared
from bot.errors import Refusal
from bot.runtime.config import CampaignConfig
from bot.runtime.worker_pool import WorkerPool

log = logging.getLogger(__name__)
MAX_CACHED_BYTES = 256 * 2**20  # by each pickled catalog's estimate
SMALL_PACKS_BYTES = 32_000  # a few hundred rows, which build in less time than a worker takes to start
_RELOAD_AGAIN_SECONDS = 30
_REST = 20  # times as long as a look at the files took, before the next
_Runner = Callable[..., Awaitable[Any]]
Stamp = list[tuple[Path, int, int]]


class PackSelection(NamedTuple):
    """How a campaign's catalog differs from the base: its stored packs by id, and the packs switched on or off."""

    stored: tuple[int, ...]
    switches: tuple[tuple[str, bool], ...]

    @classmethod
    def of(cls, config: CampaignConfig) -> "PackSelection":
        return cls(tuple(sorted(config.packs.values())), tuple(sorted(config.switches.items())))


def load(paths: Sequence[Path], *, shipped: bool) -> Report:
    """The shipped packs that are on by default, if wanted, with the packs at these paths over them."""
    return build([*(pack for pack in (shipped_packs() if shipped else ()) if pack.enabled), *read_layer(paths)])


def assemble(
    hosted: Sequence[Pack], archives: Mapping[str, bytes], switches: Mapping[str, bool], *, on_trial: bool = False
) -> Report:
    """A campaign's catalog, from the host's packs and its own archives by key."""
    own = in_layer_order(
        replace(parse_pack(key, unzipped(archive)), on_trial=on_trial) for key, archive in archives.items()
    )
    beneath, above = ([pack for pack in layer if switches.get(pack.key, pack.enabled)] for layer in (hosted, own))
    shared = build_shared(beneath)
    return build([*beneath, *above]) if above else shared


class _Fitted(NamedTuple):
    """A campaign's catalog, if any could be built, and the first error that its packs gave."""

    pickled: PickledCatalog | None
    error: str | None


def _fit(
    hosted: Sequence[Pack],
    archives: Mapping[str, bytes],
    switches: dict[str, bool],
    *,
    whole: bool,
    quick: bool = False,
) -> _Fitted:
    """Build a campaign's catalog. Unless it must be `whole`, the packs that have errors are left out.

    In a `quick` build, dice whose odds would take long are an error.
    """
    error = None
    while not (report := assemble(hosted, archives, switches, on_trial=quick)).ok:
        errors = [problem for problem in report.problems if problem.level == "error"]
        error = error or str(errors[0])
        at_fault = {problem.pack for problem in errors} & {pack.key for pack in report.partial.packs}
        if whole or not at_fault:
            return _Fitted(None, error)
        switches = switches | dict.fromkeys(at_fault, False)
    catalog = report.catalog
    only_hosted = set(fingerprints(catalog.packs)) <= set(fingerprints(hosted))
    return _Fitted(packed(catalog, catalog.beneath or (catalog if only_hosted else None)), error)


def _pack_layer(packs: Sequence[Pack]) -> PickledCatalog:
    return packed(build_shared(packs).catalog, None)


class _Hosted(NamedTuple):
    """The host's packs, and the catalog of those that are on by default unless it has errors."""

    packs: Sequence[Pack]
    pickled: PickledCatalog | None
    problems: Sequence[Problem]


def _host_packs(paths: Sequence[Path], *, shipped: bool) -> list[Pack]:
    return [*(shipped_packs() if shipped else ()), *read_layer(paths)]


def _read_hosted(paths: Sequence[Path], *, shipped: bool) -> _Hosted:
    packs = _host_packs(paths, shipped=shipped)
    report = assemble(packs, {}, {})
    return _Hosted(
        [pack.unparsed() for pack in packs], packed(report.catalog, None) if report.ok else None, report.problems
    )


async def _opened(pickled: PickledCatalog, beneath: Catalog | None) -> Catalog:
    """Open a pickled catalog, letting other tasks run between its pieces."""
    steps = pieces(pickled, beneath)
    while (catalog := next(steps)) is None:  # noqa: ASYNC110 - this yields between steps, and waits for nothing
        await asyncio.sleep(0)
    return catalog


class _Kept(NamedTuple):
    catalog: Catalog
    hosted: Sequence[Pack]
    size: int


class CatalogCache:
    """Keeps the catalogs that were used last, up to a total size. Each is built over a shared layer."""

    def __init__(self, paths: Sequence[Path], *, shipped: bool) -> None:
        self.paths = paths
        self.hosted: Sequence[Pack] = ()
        self.base: Catalog = build(()).catalog
        self._shipped = shipped
        self._cache: OrderedDict[PackSelection, _Kept] = OrderedDict()
        self._size = 0
        self._layers: WeakValueDictionary[tuple[str, ...], Catalog] = WeakValueDictionary()
        self._building: dict[PackSelection, asyncio.Future[Catalog]] = {}
        self._building_here = asyncio.Lock()
        self._stamp: Stamp = []
        self._looking = False
        self._next_look = 0.0

    async def open(self) -> None:
        """Load the host's packs, or raise `BrokenCatalog`. Nobody is being served yet, so no worker is started."""
        self._stamp = await asyncio.to_thread(self._take_stamp)
        hosted, report = await asyncio.to_thread(self._load)
        self._host(hosted, report.catalog, report.problems)

    def _load(self) -> tuple[Sequence[Pack], Report]:
        hosted = _host_packs(self.paths, shipped=self._shipped)
        return [pack.unparsed() for pack in hosted], build([pack for pack in hosted if pack.enabled], reusing=False)

    def _host(self, hosted: Sequence[Pack], base: Catalog, problems: Sequence[Problem]) -> None:
        self.hosted = hosted
        self.base = replace(base, packs=tuple(pack for pack in hosted if pack.enabled), _derived={})
        self._layers[fingerprints(base.packs)] = self.base
        for problem in problems:
            log.warning("%s", problem)

    def cached(self, selection: PackSelection) -> Catalog | None:
        if not any(selection):
            return self.base
        kept = self._cache.get(selection)
        if kept is None or kept.hosted is not self.hosted:
            return None
        self._cache.move_to_end(selection)
        return kept.catalog

    def _keep(self, selection: PackSelection, catalog: Catalog, hosted: Sequence[Pack], size: int) -> None:
        """Keep a catalog, however large, and drop those that were used longest ago until all fit."""
        if replaced := self._cache.pop(selection, None):
            self._size -= replaced.size
        self._cache[selection] = _Kept(catalog, hosted, size)
        self._size += size
        while self._size > MAX_CACHED_BYTES and len(self._cache) > 1:
            self._size -= self._cache.popitem(last=False)[1].size

    async def build(
        self, selection: PackSelection, archives: Mapping[str, bytes], workers: WorkerPool, guild_id: int
    ) -> Catalog:
        """Build a catalog off the event loop, once however many ask at the same time. Refuses as the pool does."""
        if selection not in self._building:
            self._building[selection] = asyncio.ensure_future(self._build(selection, archives, workers, guild_id))
        return await asyncio.shield(self._building[selection])

    async def _build(
        self, selection: PackSelection, archives: Mapping[str, bytes], workers: WorkerPool, guild_id: int
    ) -> Catalog:
        """If the host's packs changed under a campaign's, it keeps its last catalog, or the packs that fit."""
        hosted = self.hosted
        earlier = self._cache.get(selection)
        try:
            run: _Runner = self._on_a_thread
            switches = dict(selection.switches)
            pickled = error = None
            if sum(map(unzipped_size, archives.values())) <= SMALL_PACKS_BYTES:
                pickled, error = await run(_fit, hosted, archives, switches, whole=True, quick=True)
            if pickled is None:
                run = cast("_Runner", partial(workers.run, guild_id))
                pickled, error = await run(_fit, hosted, archives, switches, whole=earlier is not None)
            if error:
                log.warning("A campaign's packs no longer fit the host's: %s", error)
            if pickled is None:
                catalog, _, size = earlier or _Kept(self.base, hosted, EMPTY_SIZE)
            else:
                catalog = await _opened(pickled, await self._layer(pickled, hosted, run))
                size = pickled.size
        finally:
            del self._building[selection]
        self._keep(selection, catalog, hosted, size)
        return catalog

    async def _on_a_thread(self, work: Callable[..., Any], *arguments: object, **options: object) -> Any:
        async with self._building_here:
            return await asyncio.to_thread(work, *arguments, **options)

    async def _layer(self, pickled: PickledCatalog, hosted: Sequence[Pack], run: _Runner) -> Catalog | None:
        """Find or build the catalog beneath a pickled catalog's. It lasts as long as any catalog over it."""
        if pickled.beneath is None:
            return None
        if (layer := self._layers.get(pickled.beneath)) is None:
            by_fingerprint = dict(zip(fingerprints(hosted), hosted, strict=True))
            sent = await run(_pack_layer, [by_fingerprint[each] for each in pickled.beneath])
            layer = self._layers.setdefault(pickled.beneath, await _opened(sent, None))
        return layer

    async def refresh(self, workers: WorkerPool) -> None:
        """Reload if the operator's files changed. A catalog with errors never replaces a working one.

        Requests call this, so an idle bot does nothing. The one that notices a change waits for the reload.
        """
        if not self.paths or self._looking or time.perf_counter() < self._next_look:
            return
        self._looking = True
        try:
            stamp = await asyncio.to_thread(self._take_stamp)  # first, so that a change while loading is seen
            if stamp != self._stamp:
                self._stamp = stamp
                await self._reload(workers)
        finally:
            self._looking = False

    async def _reload(self, workers: WorkerPool) -> None:
        try:
            packs, pickled, problems = await workers.run("host", _read_hosted, self.paths, shipped=self._shipped)
        except Refusal as refusal:
            log.warning("The changed packs could not be loaded, so the working catalog stays: %s", refusal.phrase)
            if refusal.code == "worker_stopped":  # That was no fault of the files, so they are tried again.
                self._stamp = []
                self._next_look = time.perf_counter() + _RELOAD_AGAIN_SECONDS
            return
        if pickled:
            self._host(packs, await _opened(pickled, None), problems)
            log.info("Reloaded the catalog")
        else:
            errors = "\n".join(str(problem) for problem in problems if problem.level == "error")
            log.warning("The changed packs have errors, so the working catalog stays:\n%s", errors)

    def _take_stamp(self) -> Stamp:
        stamp = []
        start = time.thread_time()
        for file in (file for path in self.paths for file in pack_files(path)):
            try:
                status = file.stat()
                stamp.append((file, status.st_mtime_ns, status.st_size))
            except OSError:
                stamp.append((file, 0, -1))
        self._next_look = time.perf_counter() + _REST * (time.thread_time() - start)
        return stamp
