"""/catalog add and paste: read what was handed in, and propose it as one of the campaign's packs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.catalog.archive import title_of, zipped
from bot.catalog.catalog import Target
from bot.catalog.naming import key_apart, key_for, spelling
from bot.catalog.problems import BrokenCatalog, Problem
from bot.catalog.values import storable
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.features.packs import installing
from bot.features.packs.installing import PackSet, Stranded
from bot.importers.convert import Converted, convert
from bot.importers.uploads import from_file
from bot.loot.facts import Facts
from bot.loot.haul import Find
from bot.loot.roll import roll
from bot.loot.stock import Stock
from bot.runtime import offload
from bot.runtime.catalog_cache import assemble
from bot.runtime.unit_of_work import Request
from bot.storage.handles import Handle


@dataclass(frozen=True)
class Defined:
    target: Target
    name: str
    die: str | None
    rows: int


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


async def propose(request: Request, file: str, data: bytes, name: str | None = None) -> Proposed:
    """Read a file as a new pack, or as the next version of the one of the same name, and keep it until Confirm.

    It refuses what cannot be read, would leave errors, or takes the name of another pack's box, table or crate.
    """
    name = name and storable(name)
    current = await installing.pack_set(request)
    async with request.services.importing:
        converted, archive, sample = await offload.on_a_thread(
            _read, current, file, data, name, request.services.seeds()
        )
    catalog = converted.report.catalog
    defines = []
    for target in converted.defines:
        table = catalog.tables[target.key] if target.kind == "table" else None
        die = table.dice.notation if table and table.dice else None
        defines.append(Defined(target, catalog.definition(target).name, die, len(table.rows) if table else 0))
    proposal = await installing.propose(request, converted.key, archive, current.beneath(catalog, converted.key))
    return Proposed(
        proposal,
        converted.key,
        converted.format,
        converted.key in current.archives,
        defines,
        converted.overrides,
        converted.problems,
        sample,
        await installing.stranded(request, catalog),
    )


def _read(
    current: PackSet, file: str, data: bytes, name: str | None, seed: int
) -> tuple[Converted, bytes, Sequence[Find]]:
    upload = from_file(file, data)

    def read_as(key: str | None) -> Converted:
        others = {each: archive for each, archive in current.archives.items() if each != key}
        beneath = assemble(current.hosted, others, current.switches).partial
        return convert(upload, beneath, name=name, key=key, earlier=current.pack(key) if key else None)

    converted = read_as(None)
    # The key is only known once the file has been read. A pack is never laid over its own earlier version.
    key = _key(current, converted)
    if key != converted.key or key in current.archives:
        converted = read_as(key)
    problems = current.without_host_paths(converted.problems)
    if not converted.report.ok:
        raise BrokenCatalog(problems)
    problems += installing.check_names(current.catalog, converted.report.catalog, key)
    sample: Sequence[Find] = ()
    with suppress(Refusal):  # a table too large to roll is still a table
        for target in converted.defines[:1]:
            sample = roll(converted.report.catalog, target, Facts(pile=True), Stock(), SeededSource(seed)).finds
    return replace(converted, problems=problems), zipped(converted.files, converted.title), sample


def _key(current: PackSet, converted: Converted) -> str:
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


def _title(current: PackSet, key: str) -> str | None:
    """The name that a pack was added under. One that was stored without it may still have it in its header."""
    if title := title_of(current.archives[key]):
        return title
    pack = current.pack(key)
    if pack and "name" in pack.keys("pack") and key in {key_for(pack.name), f"our-{key_for(pack.name)}"}:
        return pack.name
    return None
