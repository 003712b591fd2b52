"""/catalog add and paste, and a message: read what was handed in, and propose it as one of the campaign's packs."""

import hashlib
from collections.abc import Sequence
from pathlib import PurePosixPath

from bot.catalog.archive import title_of
from bot.catalog.naming import key_apart, key_for, spelling
from bot.catalog.values import storable
from bot.features.packs import installing
from bot.features.packs.review import preparing, reviewing
from bot.features.packs.review.preparing import Prepared
from bot.features.packs.review.reviewing import Proposed
from bot.importers.convert import Converted, convert, name_of
from bot.importers.findings import Upload
from bot.importers.uploads import from_file
from bot.runtime.catalog_source import CatalogSource
from bot.runtime.unit_of_work import Request

File = tuple[str, bytes]
_NAMELESS = {"message", "unknown"}  # Discord gives these names to what is pasted into a message as a file.


async def propose(
    request: Request, file: str, data: bytes, name: str | None = None, *, pages: str = "", language: str = "en"
) -> Proposed:
    """Read a file as a new pack, or as the next version of the one of the same name, and keep it until Confirm.

    It refuses what cannot be read, would leave errors, or takes the name of another pack's box, table or crate.
    """
    return await _propose(request, file, [(file, data)], name and storable(name), storable(pages), language)


async def propose_message(request: Request, message: int, files: Sequence[File], text: str, language: str) -> Proposed:
    """Propose a message's files or else its text, and refuse as `propose` does.

    What has no name is named after the message, so it replaces only an earlier import of that same message.
    """
    called = f"Message {hashlib.sha256(str(message).encode()).hexdigest()[:6]}"
    files = files or [("message.txt", storable(text).encode())]
    path = PurePosixPath(files[0][0])
    if len(files) == 1:
        called = called + path.suffix if path.stem.lower() in _NAMELESS else files[0][0]
        files = [(called, files[0][1])]
    return await _propose(request, called, files, None, "", language)


async def _propose(
    request: Request, called: str, files: Sequence[File], name: str | None, pages: str, language: str
) -> Proposed:
    packs = await installing.pack_set(request)
    prepared = await packs.jobs.run(_read, called, files, name, pages, language, request.services.seeds())
    return await reviewing.keep(request, packs, prepared)


def _read(
    current: CatalogSource, called: str, files: Sequence[File], name: str | None, pages: str, language: str, seed: int
) -> Prepared:
    """In a worker, convert files and check them against the campaign's packs."""
    upload = _together(called, [from_file(*each) for each in files])

    def read_as(key: str) -> Converted:
        beneath = preparing.beneath(current, key)
        return convert(upload, beneath, name=name, key=key, earlier=current.pack(key), pages=pages)

    # Only a file that names itself can have another key than the one expected, and only then is it read again.
    converted = read_as(_key(current, " ".join((name or name_of(upload)).split()) or "Imported"))
    key = _key(current, converted.title, is_native=converted.format == "native")
    return preparing.as_read(current, converted if key == converted.key else read_as(key), language, seed)


def _together(called: str, uploads: Sequence[Upload]) -> Upload:
    """Make one upload of several, each in a folder of its own if two have a file of the same name."""
    if len(uploads) == 1:
        return uploads[0]
    paths = [path for each in uploads for path in each.files]
    clash = len(set(paths)) < len(paths)
    numbered = [(number, file) for number, each in enumerate(uploads, 1) for file in each.files.items()]
    return Upload(called, {f"{number}/{path}" if clash else path: data for number, (path, data) in numbered})


def _key(current: CatalogSource, name: str, *, is_native: bool = False) -> str:
    """The key of the campaign's pack of this name or, if it has none, a key that no other pack has."""
    usual = key_for(name)
    if usual in {pack.key for pack in current.hosted}:
        usual = f"our-{usual}"[:64]
    apart = key_apart(usual, name)
    if apart in current.archives:
        return apart
    if usual not in current.archives or (is_native and name == usual):
        return usual  # an exported file is named by its key
    title = _title(current, usual)
    return usual if title is None or spelling(title) == spelling(name) else apart


def _title(current: CatalogSource, key: str) -> str | None:
    """The name that a pack was added under. One that was stored without it may still have it in its header."""
    if title := title_of(current.archives[key]):
        return title
    pack = current.pack(key)
    if pack and "name" in pack.keys("pack") and key in {key_for(pack.name), f"our-{key_for(pack.name)}"}:
        return pack.name
    return None
