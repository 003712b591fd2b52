"""Check a zipped document before a library opens it, so that a small file cannot grow into a huge one."""

import copy
import io
import zipfile

from bot.errors import Refusal
from bot.importers.limits import MAX_FILES, MAX_UNZIPPED_BYTES


def check_archive(data: bytes, *, pictures: str | None = None) -> None:
    """Refuse a document that unzips to too much. One that no office program would write raises `ValueError`.

    Parts in the folder `pictures` are never parsed, and so may declare entities, as drawings do.
    """
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_UNZIPPED_BYTES:
            raise Refusal(
                "import_limit",
                "A document or a workbook can unzip to at most {limit} MiB and {files} files. Split it.",
                limit=MAX_UNZIPPED_BYTES >> 20,
                files=MAX_FILES,
            )
        for member in members:
            content = _content(archive, member)
            is_picture = pictures is not None and member.filename.startswith(pictures)
            # Entities would let a small file grow past that limit.
            if not is_picture and b"<!ENTITY" in content.replace(b"\0", b""):
                raise ValueError


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Read a part, asking for one byte more than it claims to have, since a zip may lie about the size."""
    if member.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise ValueError
    longer = copy.copy(member)
    longer.file_size += 1
    with archive.open(longer) as stream:
        content = stream.read(longer.file_size)
    if len(content) > member.file_size:
        raise ValueError
    return content
