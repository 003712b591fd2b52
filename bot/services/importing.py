"""/catalog add and paste: read what was handed in, and propose it as one of the campaign's packs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.catalog.archive import zipped
from bot.catalog.catalog import Target
from bot.catalog.problems import BrokenCatalog, Problem
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.importers.convert import Converted, convert
from bot.importers.uploads import from_file
from bot.loot.facts import Facts
from bot.loot.haul import Find
from bot.loot.roll import roll
from bot.loot.stock import Stock
from bot.services import heavy, packs
from bot.services.library import assemble
from bot.services.packs import Shelf
from bot.services.scene import Call


@dataclass(frozen=True)
class Defined:
    target: Target
    name: str
    die: str | None
    rows: int


@dataclass(frozen=True)
class Proposed:
    """`update` is whether the campaign already has a pack of this key."""

    proposal: int
    key: str
    format: str
    update: bool
    defines: Sequence[Defined]
    overrides: Sequence[Target]
    problems: Sequence[Problem]
    sample: Sequence[Find]


async def propose(call: Call, file: str, data: bytes, name: str | None = None) -> Proposed:
    shelf = await packs.shelf(call)
    async with call.core.importing:
        converted, archive, sample = await heavy.on_a_thread(_read, shelf, file, data, name, call.core.seeds())
    catalog = converted.report.catalog
    defines = []
    for target in converted.defines:
        table = catalog.tables[target.key] if target.kind == "table" else None
        die = table.dice.notation if table and table.dice else None
        defines.append(Defined(target, catalog.definition(target).name, die, len(table.rows) if table else 0))
    proposal = await packs.propose(call, converted.key, archive)
    return Proposed(
        proposal,
        converted.key,
        converted.format,
        converted.key in shelf.archives,
        defines,
        converted.overrides,
        converted.problems,
        sample,
    )


def _read(shelf: Shelf, file: str, data: bytes, name: str | None, seed: int) -> tuple[Converted, bytes, Sequence[Find]]:
    upload = from_file(file, data)

    def read_as(key: str | None) -> Converted:
        others = {each: archive for each, archive in shelf.archives.items() if each != key}
        return convert(upload, assemble(shelf.hosted, others, shelf.switches).partial, name=name, key=key)

    converted = read_as(None)
    # The key is only known once the file has been read. A pack is never laid over its own earlier version.
    if converted.key in {pack.key for pack in shelf.hosted}:
        converted = read_as(f"our-{converted.key}"[:64])
    elif converted.key in shelf.archives:
        converted = read_as(converted.key)
    if not converted.report.ok:
        raise BrokenCatalog(converted.problems)
    sample: Sequence[Find] = ()
    with suppress(Refusal):  # a table too large to roll is still a table
        for target in converted.defines[:1]:
            sample = roll(converted.report.catalog, target, Facts(pile=True), Stock(), SeededSource(seed)).finds
    return converted, zipped(converted.files), sample
