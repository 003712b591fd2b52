"""/catalog add and paste: read what was handed in, and propose it as one of the campaign's packs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.catalog.archive import title_of, zipped
from bot.catalog.catalog import Catalog, Target
from bot.catalog.naming import key_apart, key_for, spelling
from bot.catalog.problems import BrokenCatalog, Problem
from bot.catalog.values import storable
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.features.packs import edit_layer, installing
from bot.features.packs.installing import Outline, Stranded
from bot.importers.convert import Converted, convert
from bot.importers.uploads import from_file
from bot.loot.facts import Facts
from bot.loot.haul import Find
from bot.loot.roll import roll
from bot.loot.stock import Stock
from bot.runtime.catalog_source import CatalogSource
from bot.runtime.unit_of_work import Request
from bot.storage.handles import Handle


@dataclass(frozen=True)
class Defined:
    """`rows_before` counts those of the table that this one replaces, if any."""

    target: Target
    name: str
    die: str | None
    rows: int
    rows_before: int


@dataclass(frozen=True)
class Proposed:
    """`update` is whether the campaign already has a pack of this key."""

    proposal: Handle
    key: str
    format: str
    update: bool
    defines: Sequence[Defined]
    overrides: Sequence[Target]
    problems: Sequence[Problem]
    sample: Sequence[Find]
    stranded: Sequence[Stranded]


@dataclass(frozen=True)
class _Read:
    """What a worker made of a file. `overlapping` are the keys of the packs that it would be laid over."""

    key: str
    format: str
    archive: bytes
    defines: Sequence[Defined]
    overrides: Sequence[Target]
    problems: Sequence[Problem]
    sample: Sequence[Find]
    overlapping: set[str]
    outline: Outline


async def propose(request: Request, file: str, data: bytes, name: str | None = None) -> Proposed:
    """Read a file as a new pack, or as the next version of the one of the same name, and keep it until Confirm.

    It refuses what cannot be read, would leave errors, or takes the name of another pack's box, table or crate.
    """
    name = name and storable(name)
    current = await installing.pack_set(request)
    read = await current.jobs.run(_read, file, data, name, request.services.seeds())
    proposal = await installing.propose(request, read.key, read.archive, current.versions_of(read.overlapping))
    return Proposed(
        proposal,
        read.key,
        read.format,
        read.key in current.versions,
        read.defines,
        read.overrides,
        read.problems,
        read.sample,
        await installing.stranded(request, read.outline),
    )


def _read(current: CatalogSource, file: str, data: bytes, name: str | None, seed: int) -> _Read:
    """In a worker, convert a file and check it against the campaign's packs."""
    upload = from_file(file, data)

    def read_as(key: str | None) -> Converted:
        beneath = current.changed({key: None} if key else {}, {}).partial
        return convert(upload, beneath, name=name, key=key, earlier=current.pack(key) if key else None)

    converted = read_as(None)
    # The key is only known once the file has been read. A pack is never laid over its own earlier version.
    key = _key(current, converted)
    if key != converted.key or key in current.archives:
        converted = read_as(key)
    problems = installing.without_host_paths(current, converted.problems)
    if not converted.report.ok:
        raise BrokenCatalog(problems)
    catalog = converted.report.catalog
    problems += installing.check_names(current.catalog(), catalog, key)
    problems += edit_layer.hiding(current.catalog(), catalog, key)
    sample: Sequence[Find] = ()
    with suppress(Refusal):  # a table too large to roll is still a table
        for target in converted.defines[:1]:
            sample = roll(catalog, target, Facts(pile=True), Stock(), SeededSource(seed)).finds
    return _Read(
        converted.key,
        converted.format,
        zipped(converted.files, converted.title),
        [_defined(current.catalog(), catalog, target) for target in converted.defines],
        converted.overrides,
        problems,
        sample,
        installing.overlapping(catalog, converted.key),
        Outline.of(catalog),
    )


def _defined(before: Catalog, catalog: Catalog, target: Target) -> Defined:
    table = catalog.tables[target.key] if target.kind == "table" else None
    die = table.dice.notation if table and table.dice else None
    replaced = before.tables.get(target.key) if table else None
    name = catalog.definition(target).name
    return Defined(target, name, die, len(table.rows) if table else 0, len(replaced.rows) if replaced else 0)


def _key(current: CatalogSource, converted: Converted) -> str:
    """The key of the campaign's pack of this name or, if it has none, a key that no other pack has."""
    usual = converted.key
    if usual in {pack.key for pack in current.hosted}:
        usual = f"our-{usual}"[:64]
    apart = key_apart(usual, converted.title)
    if apart in current.archives:
        return apart
    if usual not in current.archives or (converted.format == "native" and converted.title == usual):
        return usual  # an exported file is named by its key
    title = _title(current, usual)
    return usual if title is None or spelling(title) == spelling(converted.title) else apart


def _title(current: CatalogSource, key: str) -> str | None:
    """The name that a pack was added under. One that was stored without it may still have it in its header."""
    if title := title_of(current.archives[key]):
        return title
    pack = current.pack(key)
    if pack and "name" in pack.keys("pack") and key in {key_for(pack.name), f"our-{key_for(pack.name)}"}:
        return pack.name
    return None
