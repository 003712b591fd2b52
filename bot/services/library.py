"""The catalog that each campaign plays with."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path

from bot.catalog.build import Report, build, read_layer, shipped_packs
from bot.catalog.catalog import Catalog

log = logging.getLogger(__name__)


def load(paths: Sequence[Path], *, shipped: bool) -> Report:
    """The shipped packs if wanted, with the operator's over them."""
    return build([*(shipped_packs() if shipped else ()), *read_layer(paths)])


class Library:
    def __init__(self, paths: Sequence[Path], *, shipped: bool) -> None:
        self._paths = paths
        self._shipped = shipped
        self.base: Catalog = build(()).catalog

    async def open(self) -> None:
        report = await asyncio.to_thread(load, self._paths, shipped=self._shipped)
        self.base = report.catalog
        for problem in report.problems:
            log.warning("%s", problem)
