"""A pack: one file, or a folder of files and images, read but not yet merged or validated."""

import hashlib
import os
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any

from bot.catalog import values
from bot.catalog.document import Map, Seq, given_twice
from bot.catalog.limits import MAX_FILE_BYTES, MAX_FILES
from bot.catalog.problems import Invalid, Origin, Place, Problem
from bot.catalog.reader import read_documents
from bot.phrases import Phrase

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
WRAPPER = "tilttek_loot_tables"
_MANIFEST = "modinfo.json"


@dataclass(frozen=True, eq=False)
class Pack:
    """`key` names the pack in commands. `images` maps a path in the pack to a file or to its bytes.

    `documents` has the compressed text of its other files. What was `parsed` from them is far larger, and only a build
    needs it, so a pack that is kept for long is kept `unparsed`. A pack that is `on_trial` is held to a budget for the
    odds of its dice. One that is already stored or hosted is not, so that it always loads.
    """

    key: str
    name: str
    order: int
    enabled: bool
    documents: Mapping[str, bytes]
    parsed: Map | None
    outline: Mapping[str, tuple[str, ...]]
    images: Mapping[str, Path | bytes]
    folder: Path | None
    digest: str
    problems: tuple[Problem, ...]
    on_trial: bool = False

    @property
    def content(self) -> Map:
        if self.parsed is not None:
            return self.parsed
        files = {file: zlib.decompress(data) for file, data in self.documents.items()}
        return parse_pack(self.key, files, folder=self.folder).content

    def unparsed(self) -> "Pack":
        return replace(self, parsed=None)

    def keys(self, section: str) -> list[str]:
        """The keys that it writes in a section, such as `tables`."""
        return list(self.outline.get(section, ()))

    def image(self, path: str) -> Path | bytes | None:
        path = values.image_path(path)
        if self.folder is None or not path.lower().endswith(IMAGE_SUFFIXES):
            return self.images.get(path)
        file = (self.folder / path).resolve()  # a link may not lead out of the pack either
        return file if os.path.isfile(file) and file.is_relative_to(self.folder.resolve()) else None  # noqa: PTH113 - never raises


def fingerprints(packs: Iterable[Pack]) -> tuple[str, ...]:
    """Identify packs in any process. Unlike a digest, this tells apart the same text under other names."""
    return tuple(
        f"{pack.digest} {pack.key} {pack.folder} {[*pack.documents, *pack.images, *pack.problems]}" for pack in packs
    )


def in_layer_order(packs: Iterable[Pack]) -> list[Pack]:
    return sorted(packs, key=lambda pack: (pack.order, pack.name.casefold()))


def pack_files(path: Path) -> list[Path]:
    """List the documents of the pack at `path`, stopping at one more than the limit."""
    if not path.is_dir():
        return [path]
    found: list[Path] = []
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not _ignored(name))
        found += [Path(folder, name) for name in sorted(names) if is_document(name)]
        if len(found) > MAX_FILES:
            break
    return found


def is_document(name: str) -> bool:
    parts = PurePosixPath(name).parts
    return (
        name.lower().endswith(DOCUMENT_SUFFIXES) and not any(map(_ignored, parts)) and not name.endswith(".schema.json")
    )


def _ignored(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX"))


def read_pack(path: Path) -> Pack:
    """Read a file or folder. Whatever cannot be read becomes one of the pack's problems."""
    files: dict[str, bytes] = {}
    problems: list[Problem] = []
    found = pack_files(path)
    if not found:
        problems.append(Problem("error", str(path), 1, "", Phrase("This folder has no YAML or JSON file.")))
    if len(found) > MAX_FILES:
        problems.append(
            Problem("error", str(path), 1, "", Phrase("A pack has at most {limit} files.", limit=MAX_FILES))
        )
        found = []
    for file in found:
        try:
            with file.open("rb") as stream:
                files[str(file)] = stream.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            problems.append(
                Problem("error", str(file), 1, "", Phrase("This cannot be read: {why}.", why=error.strerror))
            )
    name = path.resolve().name if path.is_dir() else path.stem
    return parse_pack(name, files, folder=path if path.is_dir() else path.parent, problems=problems)


def parse_pack(
    name: str, files: Mapping[str, bytes], *, folder: Path | None = None, problems: Sequence[Problem] = ()
) -> Pack:
    """A pack from its files' contents. `name` is used unless the pack names itself."""
    key = values.slug(name) or "pack"
    found = [replace(each, pack=key) for each in problems]
    content = Map(Place(Origin(key, next(iter(files), name)), 1))
    manifest = Map(content.place)
    images = {
        values.image_path(file): data
        for file, data in files.items()
        if not folder and file.lower().endswith(IMAGE_SUFFIXES)
    }
    digest = hashlib.sha256()
    documents = {}
    for file, data in files.items():
        if file.lower().endswith(IMAGE_SUFFIXES) and not folder:
            continue
        digest.update(hashlib.sha256(data).digest())
        documents[file] = zlib.compress(data)
        for document in read_documents(data, Origin(key, file), found):
            if not isinstance(document, Map):
                message = Phrase(
                    "A catalog starts with sections such as “tables:”. Other formats need importing first."
                )
                found.append(Problem("error", file, 1, "", message, key))
            elif Path(file).name.lower() == _MANIFEST:
                manifest = document
            else:
                _gather(content, _unwrapped(document), (), found)
    if not (content or found or manifest):
        found.append(Problem.at(content.place, (), Phrase("This pack is empty."), "warning"))
    header = content.get("pack")
    facts = _Header([header, manifest] if isinstance(header, Map) else [manifest], found)
    return Pack(
        key=key,
        name=facts.read("name", lambda value: values.words(value, 200), name),
        order=facts.read("order", lambda value: values.whole(value, -(10**9), 10**9), 0),
        enabled=facts.read("enabled", values.flag, default=True),
        documents=documents,
        parsed=content,
        outline={section: tuple(each) for section, each in content.items() if isinstance(each, Map)},
        images=images,
        folder=folder,
        digest=digest.hexdigest(),
        problems=tuple(found),
    )


def _unwrapped(document: Map) -> Map:
    inner = document.get(WRAPPER)
    if not isinstance(inner, Map):
        return document
    result = Map(document.place)
    for source in (document, inner):
        for key, value in source.items():
            if value is not inner:
                result.put(key, value, source)
    return result


def _gather(whole: Map, part: Map, path: tuple[str, ...], problems: list[Problem]) -> None:
    """Join one file's sections to the pack's. Unlike between packs, nothing may be defined twice."""
    for key, value in part.items():
        earlier = whole.get(key)
        if value is None and not path:
            whole.put(key, earlier, whole if key in whole else part)
        elif isinstance(value, Map) and path in {(), ("world",)} and (earlier is None or isinstance(earlier, Map)):
            if earlier is None:
                whole.put(key, Map(value.place), part)
            _gather(whole[key], value, (*path, key), problems)
        elif earlier is None:
            whole.put(key, value, part)
        elif isinstance(value, Seq) and isinstance(earlier, Seq) and (*path, key)[0] in {"dispatch", "groups"}:
            whole[key] = earlier.joined(value)
        else:
            problems.append(Problem.at(part.places[key], (*path, key), given_twice(key, whole.places[key])))


@dataclass
class _Header:
    sources: list[Map]
    problems: list[Problem]

    def read(self, field: str, reader: Any, default: Any) -> Any:
        for source in self.sources:
            if source.get(field) is not None:
                try:
                    return reader(source[field])
                except Invalid as invalid:
                    self.problems.append(Problem.at(source.places[field], ("pack", field), invalid.phrase))
        return default
