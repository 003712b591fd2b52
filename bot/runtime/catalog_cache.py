"""The catalog that each campaign plays with: the shipped packs, the operator's, then its own."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.catalog.archive import unzipped
from bot.catalog.build import Report, read_layer, shipped_packs
from bot.catalog.catalog import Catalog
from bot.catalog.packs import Pack, in_layer_order, pack_files, parse_pack
from bot.checks.build import build, build_shared
from bot.runtime import offload
from bot.runtime.config import CampaignConfig

log = logging.getLogger(__name__)
MAX_CACHED = 32
_REST = 20  # times as long as a look at the files took, before the next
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


def assemble(hosted: Sequence[Pack], archives: Mapping[str, bytes], switches: Mapping[str, bool]) -> Report:
    """A campaign's catalog, from the host's packs and its own archives by key."""
    own = in_layer_order(parse_pack(key, unzipped(archive)) for key, archive in archives.items())
    beneath, above = ([pack for pack in layer if switches.get(pack.key, pack.enabled)] for layer in (hosted, own))
    shared = build_shared(beneath)
    return build([*beneath, *above]) if above else shared


class CatalogCache:
    def __init__(self, paths: Sequence[Path], *, shipped: bool) -> None:
        self.paths = paths
        self.hosted: Sequence[Pack] = ()
        self.base: Catalog = build(()).catalog
        self._shipped = shipped
        self._cache: OrderedDict[PackSelection, tuple[Catalog, Sequence[Pack]]] = OrderedDict()
        self._building: dict[PackSelection, asyncio.Future[Catalog]] = {}
        self._stamp: Stamp = []
        self._looking = False
        self._next_look = 0.0

    async def open(self) -> None:
        self.hosted, report = await offload.on_a_thread(self._load)
        self.base = report.catalog

    def cached(self, selection: PackSelection) -> Catalog | None:
        if not any(selection):
            return self.base
        catalog, hosted = self._cache.get(selection, (None, None))
        if hosted is not self.hosted:
            return None
        self._cache.move_to_end(selection)
        return catalog

    def keep(self, selection: PackSelection, catalog: Catalog, hosted: Sequence[Pack]) -> None:
        self._cache[selection] = (catalog, hosted)
        while len(self._cache) > MAX_CACHED:
            self._cache.popitem(last=False)

    async def build(self, selection: PackSelection, archives: Mapping[str, bytes]) -> Catalog:
        """Off the event loop, and once however many ask at the same time."""
        if selection not in self._building:
            self._building[selection] = asyncio.ensure_future(self._build(selection, archives))
        return await asyncio.shield(self._building[selection])

    async def _build(self, selection: PackSelection, archives: Mapping[str, bytes]) -> Catalog:
        hosted = self.hosted
        (earlier, _) = self._cache.get(selection, (None, None))
        try:
            catalog = await offload.on_a_thread(self._best_effort, hosted, archives, dict(selection.switches), earlier)
        finally:
            del self._building[selection]
        self.keep(selection, catalog, hosted)
        return catalog

    def _best_effort(
        self, hosted: Sequence[Pack], archives: Mapping[str, bytes], switches: dict[str, bool], earlier: Catalog | None
    ) -> Catalog:
        """If the host's packs changed under a campaign's, it keeps its last catalog, or the packs that fit."""
        while not (report := assemble(hosted, archives, switches)).ok:
            errors = [problem for problem in report.problems if problem.level == "error"]
            log.warning("A campaign's packs no longer fit the host's: %s", errors[0])
            at_fault = {problem.pack for problem in errors} & {pack.key for pack in report.partial.packs}
            if earlier or not at_fault:
                return earlier or self.base
            switches |= dict.fromkeys(at_fault, False)
        return report.catalog

    async def refresh(self) -> None:
        """Reload if the operator's files changed. A catalog with errors never replaces a working one.

        Requests call this, so an idle bot does nothing. The one that notices a change waits for the reload.
        """
        if not self.paths or self._looking or time.perf_counter() < self._next_look:
            return
        self._looking = True
        try:
            if await asyncio.to_thread(self._take_stamp) == self._stamp:
                return
            hosted, report = await offload.on_a_thread(self._load)
        finally:
            self._looking = False
        if report.ok:
            self.hosted = hosted
            self.base = report.catalog
            log.info("Reloaded the catalog")
        else:
            errors = "\n".join(str(problem) for problem in report.problems if problem.level == "error")
            log.warning("The changed packs have errors, so the working catalog stays:\n%s", errors)

    def _load(self) -> tuple[Sequence[Pack], Report]:
        self._stamp = self._take_stamp()  # first, so that a change while loading is seen
        hosted = [*(shipped_packs() if self._shipped else ()), *read_layer(self.paths)]
        report = assemble(hosted, {}, {})
        for problem in report.problems if report.ok else ():
            log.warning("%s", problem)
        return hosted, report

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
