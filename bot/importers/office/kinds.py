"""Tell from its content which kind of office document a file is."""

import io
import struct
import zipfile
import zlib

from bot.importers.office.compound_file import SIGNATURE, CompoundFile
from bot.phrases import Phrase, shorten

WORKBOOKS = frozenset({".xlsx", ".ods", ".xls"})
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
_LOCKED = "locked"
_PARTS = {
    "xl/workbook.xml": ".xlsx",
    "word/document.xml": ".docx",
    "word/document2.xml": ".docx",
    "xl/workbook.bin": ".xlsb",
    "ppt/presentation.xml": ".pptx",
    "Index/Document.iwa": "Pages / Numbers",
    "FixedDocumentSequence.fdseq": ".xps",
}
_MEDIA_TYPES = {
    b"opendocument.spreadsheet": ".ods",
    b"opendocument.text": ".odt",
    b"opendocument.presentation": ".odp",
    b"opendocument.graphics": ".odg",
    b"epub": ".epub",
}
_STREAMS = {
    "worddocument": ".doc",
    "powerpoint document": ".ppt",
    "encryptedpackage": _LOCKED,
    "quill": ".pub",
}


def kind_of(data: bytes) -> str | None:
    """Name a document's format, by its usual suffix if it has one. Any other file, and a plain zip, gives None."""
    if data.startswith(b"{\\rtf"):
        return ".rtf"
    if data.startswith(SIGNATURE):
        try:
            names = CompoundFile(data).names()
        except (ValueError, IndexError, struct.error):
            names = set()
        # Whatever else it is, the reader of workbooks will say that it is damaged.
        return next((kind for name, kind in _STREAMS.items() if name in names), ".xls")
    return _zipped_kind(data) if data.startswith(b"PK\x03\x04") else None


def _zipped_kind(data: bytes) -> str | None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = set(archive.namelist())
            if "mimetype" not in names:
                return next((kind for part, kind in _PARTS.items() if part in names), None)
            if archive.getinfo("mimetype").compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                return None
            with archive.open("mimetype") as stream:
                media_type = stream.read(100)
    except ZIP_ERRORS:
        # A download that was cut short has lost its list of parts, but still has their names.
        media_type = data[:150] if data[30:38] == b"mimetype" else b""
        if not media_type:
            return next((kind for part, kind in _PARTS.items() if part.encode() in data), None)
    return next((kind for word, kind in _MEDIA_TYPES.items() if word in media_type), None)


def why_unreadable(name: str, data: bytes) -> Phrase | None:
    """Explain a document of a kind that no importer reads. Any other file gives None."""
    kind = kind_of(data)
    if kind is None or kind in WORKBOOKS or kind == ".docx":
        return None
    if kind == _LOCKED:
        return Phrase("{name} has a password. Save it without one.", name=shorten(name))
    return Phrase(
        "{name} is in the {kind} format, which cannot be read. Save it as .docx, .xlsx or PDF, or paste the table.",
        name=shorten(name),
        kind=kind,
    )
