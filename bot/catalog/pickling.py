"""A built catalog on its way from a worker process: small, and opened in short steps.

What it shares with the catalog beneath is sent by number, and the receiver's own copy of that catalog supplies it.
"""

import io
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from bot.catalog.catalog import SHAREABLE, Catalog
from bot.catalog.packs import fingerprints
from bot.catalog.tables import Band, Table
from bot.catalog.values import Money, Span

_PARTS_IN_A_PIECE = 250
_BYTES_IN_A_PART = 600  # An entry, a band or a definition, with its share of the pools that a roll makes of it.
EMPTY_SIZE = 20_000  # bytes, for a catalog with nothing of its own
_BYTES_IN_A_STEP = 16  # Dice that are not flat keep their distribution once they are rolled.


class PickledCatalog(NamedTuple):
    """`beneath` has the fingerprints of the packs of the catalog beneath. `size` estimates its bytes when in use."""

    data: bytes
    beneath: tuple[str, ...] | None
    size: int


def packed(catalog: Catalog, beneath: Catalog | None) -> PickledCatalog:
    """Pack all of a catalog that is not in the one `beneath`, leaving out its parsed documents."""
    numbers = {id(part): number for number, part in enumerate([*_shareable(beneath), beneath])} if beneath else {}
    if catalog is not beneath:
        under = beneath.packs if beneath else ()
        packs = (*under, *(pack.unparsed() for pack in catalog.packs[len(under) :]))
        catalog = replace(catalog, packs=packs, beneath=beneath, _derived={})
    own = [each for each in _definitions(catalog) if id(each) not in numbers]
    tables = [each for each in own if isinstance(each, Table)]
    parts = [*_own_entries(catalog, numbers), *_laid_out(tables), *own]
    stream = io.BytesIO()
    packer = _Packer(stream, numbers)
    for start in range(0, len(parts), _PARTS_IN_A_PIECE):
        packer.dump(parts[start : start + _PARTS_IN_A_PIECE])
    packer.dump(catalog)
    steps = sum(table.effort for table in tables if table.die and table.die.count > 1)
    size = EMPTY_SIZE + stream.tell() + len(parts) * _BYTES_IN_A_PART + steps * _BYTES_IN_A_STEP
    return PickledCatalog(stream.getvalue(), fingerprints(beneath.packs) if beneath else None, size)


def pieces(pickled: PickledCatalog, beneath: Catalog | None) -> Iterator[Catalog | None]:
    """Open a pickled catalog that this program packed. Yields None after each short step, and then the catalog."""
    opener = _Opener(io.BytesIO(pickled.data), beneath)
    while not isinstance(piece := opener.load(), Catalog):
        yield None
    yield piece


def _definitions(catalog: Catalog) -> list[object]:
    sections = [*(getattr(catalog, name) for name in SHAREABLE), catalog.world.places, catalog.world.rules]
    return [each for section in sections for each in section.values()]


def _shareable(catalog: Catalog) -> list[object]:
    """List the parts that another catalog may share, in an order that is the same in every process."""
    return [*catalog.packs, *(getattr(catalog, name) for name in SHAREABLE), *_definitions(catalog)]


def _own_entries(catalog: Catalog, shared: dict[int, int]) -> Sequence[object]:
    """List the entries that are not shared, each after those nested in it."""
    theirs = {(name, key) for name in SHAREABLE for key, each in getattr(catalog, name).items() if id(each) in shared}
    return [entry for _, entry in catalog.entries(leaving_out=theirs)][::-1]


def _laid_out(tables: Sequence[Table]) -> Iterator[object]:
    for table in tables:
        yield from table.rows if table.texts else ()
        yield from table.bands


@lru_cache(maxsize=4096)
def _common(kind: type, *values: object) -> object:
    """Make a small value, of which many catalogs then share one copy."""
    return kind(*values)


class _Packer(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, numbers: dict[int, int]) -> None:
        super().__init__(stream, pickle.HIGHEST_PROTOCOL)
        self._numbers = numbers

    def persistent_id(self, part: object) -> int | None:
        return self._numbers.get(id(part))

    def reducer_override(self, part: object) -> Any:
        match part:
            case Fraction():
                return _common, (Fraction, part.numerator, part.denominator)
            case Money() | Span() | Band(rows=[_], faces=range() | []):
                return _common, (type(part), *part)
        return NotImplemented


class _Opener(pickle.Unpickler):
    def __init__(self, stream: io.BytesIO, beneath: Catalog | None) -> None:
        super().__init__(stream)
        self._shared = [*beneath.derived(_shareable), beneath] if beneath else []

    def persistent_load(self, number: int) -> object:
        return self._shared[number]
