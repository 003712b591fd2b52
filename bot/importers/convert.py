"""Recognise what was handed in, and turn it into a native pack that is checked against the catalog beneath it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any, Protocol

from bot.catalog.archive import written
from bot.catalog.build import Report
from bot.catalog.catalog import KINDS, Catalog, Target
from bot.catalog.naming import key_for
from bot.catalog.packs import IMAGE_SUFFIXES, Pack, is_document, parse_pack
from bot.catalog.problems import Problem
from bot.catalog.reader import decode
from bot.checks.build import build
from bot.errors import Refusal
from bot.importers import native
from bot.importers.documents import lists, markdown
from bot.importers.findings import Findings, Source, Upload
from bot.importers.games import dispatcher, elitemobs, nextrun
from bot.importers.mending import at_source, mend
from bot.importers.spreadsheets import spreadsheet
from bot.importers.vtt import foundry
from bot.importers.writer import Writer
from bot.phrases import Phrase, shorten


class FileReader(Protocol):
    def recognises(self, source: Source) -> bool: ...
    def read(self, source: Source, found: Findings) -> None: ...


class FolderReader(Protocol):
    def recognises(self, upload: Upload) -> bool: ...
    def read(self, upload: Upload, found: Findings) -> None: ...


FILE_READERS: Mapping[str, FileReader] = {
    "foundry": foundry,
    "elitemobs": elitemobs,
    "markdown": markdown,
    "spreadsheet": spreadsheet,
    "list": lists,
}
FOLDER_READERS: Mapping[str, FolderReader] = {"nextrun": nextrun, "dispatcher": dispatcher}
FORMATS = ("native", *FILE_READERS, *FOLDER_READERS)
_ALIASES = {
    "csv": "spreadsheet",
    "tsv": "spreadsheet",
    "xlsx": "spreadsheet",
    "md": "markdown",
    "text": "list",
    "txt": "list",
    "yaml": "native",
}
_MENDING_ROUNDS = 5
_PLURALS = {"box": "boxes", "table": "tables", "crate": "crates"}


@dataclass(frozen=True)
class Converted:
    """`report` is of the pack over what lies beneath; `problems` are its own, by the source's lines, and all errors."""

    key: str
    title: str
    format: str
    files: Mapping[str, bytes]
    report: Report
    problems: Sequence[Problem]
    defines: Sequence[Target]
    overrides: Sequence[Target]


def convert(
    upload: Upload,
    beneath: Catalog | None = None,
    *,
    name: str | None = None,
    key: str | None = None,
    format_: str | None = None,
    earlier: Pack | None = None,
) -> Converted:
    """Rows are matched against the items and coins of `beneath`. The pack's `key` comes from its name if not given.

    Tables and rows keep the keys that their names had in the `earlier` version of the pack.
    """
    known, found = beneath or build(()).catalog, Findings(upload.name)
    title = " ".join((name or name_of(upload)).split()) or "Imported"
    kind = _ALIASES.get(format_ or "", format_) or _folder_format(upload)
    if kind == "native":
        files = native.files_of(upload, found)
        title = name or parse_pack(title, files).name
        key = key or key_for(title)
        pack, report = _checked(key, files, known)
        return _converted(title, kind, files, pack, report, [*found.notes, *_own(report, key)], known)
    kind = _read(upload, kind, found)
    title = name or found.sections.get("pack", {}).get("name") or title
    key = key or key_for(title)
    writer = Writer(found, known, shorten(title, 200), _own_part(earlier, known))
    document = writer.document()
    if not document.keys() - {"pack"}:
        why = [
            Phrase("{file}:{line}: {message}", file=each.file, line=str(each.line), message=each.message)
            for each in found.notes[:3]
        ]
        raise Refusal("import", "No table was found in {name}. {why}", name=shorten(upload.name), why=why)
    _put_on_top(document, known)
    for _ in range(_MENDING_ROUNDS):
        files = {f"{key}.yaml": written(document)}
        pack, report = _checked(key, files, known)
        if not mend(writer, document, [each for each in report.problems if each.level == "error" and each.pack == key]):
            break
    problems = [*found.notes, *(at_source(writer, each) if each.pack == key else each for each in _own(report, key))]
    return _converted(title, kind, files, pack, report, problems, known)


def name_of(upload: Upload) -> str:
    """A browser's “ (2)” on a second download makes no new pack."""
    return re.sub(r" \([0-9]+\)$", "", PurePosixPath(upload.name).stem).replace("_", " ")


def _own_part(pack: Pack | None, known: Catalog) -> Catalog:
    """A catalog of only the tables that a pack writes."""
    if pack is None:
        return build(()).catalog
    whole = build([*known.packs, pack]).partial
    tables = {key: whole.tables[key] for key in pack.keys("tables") if key in whole.tables}
    return replace(build(()).catalog, tables=tables)


def _folder_format(upload: Upload) -> str | None:
    if kind := next((kind for kind, reader in FOLDER_READERS.items() if reader.recognises(upload)), None):
        return kind
    sources = (Source(name, data) for name, data in upload.files.items() if len(upload.files) == 1 or is_document(name))
    return "native" if any(map(native.recognises, sources)) else None


def _read(upload: Upload, kind: str | None, found: Findings) -> str:
    """Returns the format that was read."""
    if kind in FOLDER_READERS:
        FOLDER_READERS[kind or ""].read(upload, found)
        return kind or ""
    if kind is not None and kind not in FILE_READERS:
        raise Refusal("import", "“{name}” is not a format. They are {names}.", name=shorten(kind), names=FORMATS)
    kinds = []
    for source in (Source(name, data) for name, data in upload.files.items()):
        found.file, before = source.name, len(found.tables)
        own = kind or next((each for each, reader in FILE_READERS.items() if reader.recognises(source)), None)
        if own is None or source.name.lower().endswith(IMAGE_SUFFIXES):
            found.note(1, Phrase("This is not a kind of file that can be imported, so it was left out."))
            continue
        if not source.data.startswith(b"PK") and decode(source.data)[1] == "windows-1252":
            found.note(1, Phrase("The file is not UTF-8, so it was read as Windows-1252."))
        FILE_READERS[own].read(source, found)
        kinds.append(own)
        for table in found.tables[before:] if len(upload.files) > 1 else ():
            table.name = table.name or source.stem
    return ", ".join(dict.fromkeys(kinds))


def _put_on_top(document: dict[str, Any], known: Catalog) -> None:
    """Packs apply by their order, and the newest version of a table should win."""
    keys = document.get("tables", {}).keys()
    rivals = [pack.order for pack in known.packs if keys & pack.keys("tables")]
    if rivals:
        document["pack"]["order"] = min(max(rivals) + 1, 10**9)


def _checked(key: str, files: Mapping[str, bytes], known: Catalog) -> tuple[Pack, Report]:
    pack = parse_pack(key, files)
    return pack, build([*known.packs, pack])


def _own(report: Report, key: str) -> list[Problem]:
    return [each for each in report.problems if each.level == "error" or each.pack == key]


def _converted(
    title: str,
    kind: str,
    files: Mapping[str, bytes],
    pack: Pack,
    report: Report,
    problems: Sequence[Problem],
    known: Catalog,
) -> Converted:
    written_here = [Target(each, key) for each in KINDS for key in pack.keys(_PLURALS[each])]
    distinct = {(each.level, each.file, each.line, str(each.message)): each for each in problems}
    return Converted(
        pack.key,
        shorten(title, 200),
        kind,
        files,
        report,
        [distinct[key] for key in sorted(distinct, key=lambda key: key[:3])],
        [each for each in written_here if each.key in report.partial.section(each.kind)],
        [each for each in written_here if each.key in known.section(each.kind)],
    )
