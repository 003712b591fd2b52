"""Native packs, which are taken as they are."""

import re

from bot.catalog.build import SECTIONS
from bot.catalog.document import Map
from bot.catalog.limits import MAX_IMAGE_BYTES
from bot.catalog.packs import IMAGE_SUFFIXES, WRAPPER, is_document
from bot.catalog.problems import Origin
from bot.catalog.reader import read_documents
from bot.errors import Refusal
from bot.importers.findings import Findings, Source, Upload
from bot.importers.games import elitemobs
from bot.phrases import Phrase, shorten

_NAMES = "|".join([*SECTIONS, WRAPPER])
_MENTIONS = re.compile(rf'(?im)^(?:{_NAMES}):|"(?:{_NAMES})"\s*:')
_FOREIGN = frozenset({"results", *elitemobs.LISTS})


def recognises(source: Source) -> bool:
    if not _MENTIONS.search(source.text):
        return False
    documents = read_documents(source.data, Origin("", source.name), [])
    if not documents:  # it is broken, and its errors are best told as a pack's
        return (
            re.search(r'(?m)^(tables|boxes|crates|pack):\s*$|^\s*\{\s*"(tables|boxes|crates|pack)"', source.text)
            is not None
        )
    maps = [document for document in documents if isinstance(document, Map) and not document.keys() & _FOREIGN]
    return any(isinstance(each.get(name), Map) for each in maps for name in (*SECTIONS, WRAPPER)) or any(
        "dispatch" in each for each in maps
    )


def files_of(upload: Upload, found: Findings) -> dict[str, bytes]:
    if len(upload.files) == 1:
        [(name, data)] = upload.files.items()
        return {name if is_document(name) else f"{name.lstrip('.')}.yaml": data}
    files = {}
    for name, data in upload.files.items():
        if name.lower().endswith(IMAGE_SUFFIXES) and len(data) > MAX_IMAGE_BYTES:
            raise Refusal(
                "import_limit", "The image {name} is over {limit} MiB.", name=shorten(name), limit=MAX_IMAGE_BYTES >> 20
            )
        if is_document(name) or name.lower().endswith(IMAGE_SUFFIXES):
            files[name] = data
        else:
            found.file = name
            found.note(1, Phrase("This file is not part of a pack, and was left out."))
    return files
