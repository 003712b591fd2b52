"""Turn a file, a folder or a zip into an `Upload`, within the size limits."""

import io
import os
import re
import zipfile
from pathlib import Path, PurePosixPath

from bot.catalog.values import storable
from bot.errors import Refusal
from bot.importers.findings import Upload
from bot.importers.limits import MAX_FILES, MAX_UNZIPPED_BYTES, MAX_UPLOAD_BYTES
from bot.importers.office.kinds import ZIP_ERRORS, kind_of, why_unreadable
from bot.phrases import shorten


def check_size(size: int) -> None:
    if size > MAX_UPLOAD_BYTES:
        raise Refusal("import_limit", "A file can be at most {limit} MiB. Split it.", limit=MAX_UPLOAD_BYTES >> 20)


def _check_totals(files: int, size: int) -> None:
    if files > MAX_FILES or size > MAX_UNZIPPED_BYTES:
        raise Refusal(
            "import_limit",
            "A zip or a folder can hold at most {files} files and {size} MiB.",
            files=MAX_FILES,
            size=MAX_UNZIPPED_BYTES >> 20,
        )


def _is_clutter(path: str) -> bool:
    return any(part.startswith((".", "__MACOSX", "~$")) or part.lower() == "thumbs.db" for part in path.split("/"))


def from_file(name: str, data: bytes) -> Upload:
    """Take one file, and unpack it if it is a zip and not a document.

    Refuses one that is too large, damaged or unsafe to unpack, and a document of a kind that cannot be read.
    """
    check_size(len(data))
    name = PurePosixPath(storable(name).replace("\\", "/")).name or "file"
    _check_readable({name: data})
    if kind_of(data) or not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return Upload(name, {name: data})
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = _unzip(archive)
    except ZIP_ERRORS as error:
        raise Refusal("import", "This zip cannot be read: it is damaged, or has a password.") from error
    _check_readable(files)
    return Upload(name, files)


def _check_readable(files: dict[str, bytes]) -> None:
    """Refuse an upload that holds only documents which no importer reads, saying what the first of them is."""
    reasons = [why_unreadable(name, data) for name, data in files.items()]
    if reasons and all(reasons):
        raise Refusal("import", "{why}", why=reasons[0])


def _unzip(archive: zipfile.ZipFile) -> dict[str, bytes]:
    members = [each for each in archive.infolist() if not each.is_dir()]
    _check_totals(len(members), sum(each.file_size for each in members))
    files = {}
    for member in members:
        parts = [part for part in re.split(r"[/\\]", member.filename) if part != "."]
        is_absolute = not parts or not parts[0] or ":" in parts[0]
        if is_absolute or ".." in parts or any(re.match("[A-Za-z]:", part) for part in parts):
            raise Refusal(
                "import", "The path “{path}” leads out of the zip, so nothing was read.", path=shorten(member.filename)
            )
        if member.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise Refusal("import", "This zip uses an unusual compression. Zip it again with the default one.")
        if not _is_clutter(path := "/".join(filter(None, parts))):
            with archive.open(member) as stream:
                files[path] = stream.read(member.file_size)  # A zip may lie about the size.
    return _without_top_folder(dict(sorted(files.items())))


def _without_top_folder(files: dict[str, bytes]) -> dict[str, bytes]:
    tops = {path.partition("/")[0] for path in files}
    if len(tops) == 1 and all("/" in path for path in files):
        return {path.partition("/")[2]: data for path, data in files.items()}
    return files


def from_path(path: Path) -> Upload:
    """Read a file or a folder from the disk, leaving out hidden files and symbolic links to files."""
    if not path.is_dir():
        with path.open("rb") as stream:
            return from_file(path.name, stream.read(MAX_UPLOAD_BYTES + 1))
    files: dict[str, bytes] = {}
    size = 0
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        for file in (Path(folder, name) for name in sorted(names) if not _is_clutter(name)):
            if file.is_file() and not file.is_symlink():
                size += file.stat().st_size
                _check_totals(len(files) + 1, size)
                files[file.relative_to(path).as_posix()] = file.read_bytes()
    return Upload(path.resolve().name, files)
