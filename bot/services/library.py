"""The catalog that each campaign plays with."""

import asyncio
import logging
import time
from collections.abc import Sequence
from pathlib import Path

from bot.catalog.build import Report, build, read_layer, shipped_packs
from bot.catalog.catalog import Catalog
from bot.catalog.packs import pack_files

log = logging.getLogger(__name__)
_REST = 20  # times as long as a look at the files took, before the next
Stamp = list[tuple[Path, int, int]]


def load(paths: Sequence[Path], *, shipped: bool) -> Report:
    """The shipped packs if wanted, with the operator's over them."""
    return build([*(shipped_packs() if shipped else ()), *read_layer(paths)])


class Library:
    def __init__(self, paths: Sequence[Path], *, shipped: bool) -> None:
        self.paths = paths
        self.base: Catalog = build(()).catalog
        self._shipped = shipped
        self._stamp: Stamp = []
        self._looking = False
        self._next_look = 0.0

    async def open(self) -> None:
        self.base = (await self._load()).catalog

    async def refresh(self) -> None:
        """Reload if the operator's files changed. A catalog with errors never replaces a working one.

        Requests call this, so an idle bot does nothing. The one that notices a change waits for the reload.
        """
        if not self.paths or self._looking or time.perf_counter() < self._next_look:
            return
        self._looking = True
        try:
            if await asyncio.to_thread(self._take_stamp) != self._stamp:
                await self._reload()
        finally:
            self._looking = False

    async def _reload(self) -> None:
        report = await self._load()
        if report.ok:
            self.base = report.catalog
            log.info("Reloaded the catalog")
        else:
            errors = "\n".join(str(problem) for problem in report.problems if problem.level == "error")
            log.warning("The changed packs have errors, so the working catalog stays:\n%s", errors)

    async def _load(self) -> Report:
        self._stamp = await asyncio.to_thread(self._take_stamp)  # first, so that a change while loading is seen
        report = await asyncio.to_thread(load, self.paths, shipped=self._shipped)
        for problem in report.problems if report.ok else ():
            log.warning("%s", problem)
        return report

    def _take_stamp(self) -> Stamp:
        stamp, start = [], time.thread_time()
        for file in (file for path in self.paths for file in pack_files(path)):
            try:
                status = file.stat()
                stamp.append((file, status.st_mtime_ns, status.st_size))
            except OSError:
                stamp.append((file, 0, -1))
        self._next_look = time.perf_counter() + _REST * (time.thread_time() - start)
        return stamp
