"""Build small office files, and damage them."""

import io
import random
import struct
import zipfile
from contextlib import suppress
from datetime import date
from typing import NamedTuple

import openpyxl

from bot.errors import Refusal
from tests.support.imports import imported

FAILED = "#DIV/0!"
_END = 0xFFFFFFFE
_NONE = 0xFFFFFFFF


class Percent(NamedTuple):
    share: float


def zipped(files):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            method = zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return out.getvalue()


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for line, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(line, column, value.share if isinstance(value, Percent) else value)
                if isinstance(value, Percent):
                    cell.number_format = "0.0%"
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods_cell(value):
    if value is None:
        return "<table:table-cell/>"
    if isinstance(value, Percent):
        return f'<table:table-cell office:value-type="percentage" office:value="{value.share}"/>'
    if isinstance(value, date):
        return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
    if not isinstance(value, str):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    error = ' table:formula="of:=1/0" office:string-value="" calcext:value-type="error"' if value == FAILED else ""
    return f'<table:table-cell office:value-type="string"{error}><text:p>{value}</text:p></table:table-cell>'


def ods(sheets):
    """Build an .ods file. A row that is a string is taken as its XML."""
    spaces = [
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    ]
    spaces.append('xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"')
    body = ""
    for title, rows in sheets.items():
        body += f'<table:table table:name="{title}">'
        for row in rows:
            body += row if isinstance(row, str) else f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>"
        body += "</table:table>"
    content = f"<office:document-content {' '.join(spaces)}>{body}</office:document-content>"
    media_type = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": media_type, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def compound(name, stream):
    """Build a compound file with one stream, after a sector for its allocation table and one for its directory."""
    count = max(8, -(-len(stream) // 512))
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack("<16x5H6x", 62, 3, 0xFFFE, 9, 6)
    header += struct.pack("<10I", 0, 1, 1, 0, 4096, _END, 0, _END, 0, 0)
    table = struct.pack(f"<{count + 2}I", 0xFFFFFFFD, _END, *range(3, count + 2), _END)

    def entry(title, kind, below, start, size):
        fields = (title.encode("utf-16-le"), 2 * len(title) + 2, kind, _NONE, _NONE, below, start, size)
        return struct.pack("<64sHBx3I36xIQ", *fields)

    listing = entry("Root Entry", 5, 1, _END, 0) + entry(name, 2, _NONE, 2, count * 512)
    start = header.ljust(512, b"\xff") + table.ljust(512, b"\xff") + listing.ljust(512, b"\0")
    return start + stream.ljust(count * 512, b"\0")


def record(kind, content=b""):
    return struct.pack("<2H", kind, len(content)) + content


def _xls_cell(row, column, value):
    if value is None:
        return b""
    if value == FAILED:
        return record(0x205, struct.pack("<3H2B", row, column, 0, 7, 1))
    if isinstance(value, str):
        return record(0x204, struct.pack("<4HB", row, column, 0, len(value), 1) + value.encode("utf-16-le"))
    if isinstance(value, date):
        return record(0x203, struct.pack("<3Hd", row, column, 2, (value - date(1899, 12, 30)).days))
    style, number = (1, value.share) if isinstance(value, Percent) else (0, value)
    return record(0x203, struct.pack("<3Hd", row, column, style, number))


def xls(sheets):
    """Build an .xls file. A row that is bytes is taken as its records."""
    start = record(0x809, struct.pack("<2H12x", 0x600, 5)) + record(0x41E, struct.pack("<2HB", 164, 4, 0) + b"0.0%")
    start += b"".join(record(0xE0, struct.pack("<2xH16x", number)) for number in (0, 164, 14))
    offset = len(start) + sum(12 + len(title) for title in sheets) + 4
    body = b""
    for title, rows in sheets.items():
        start += record(0x85, struct.pack("<I2x2B", offset + len(body), len(title), 0) + title.encode())
        body += record(0x809, struct.pack("<2H12x", 0x600, 16))
        for at, row in enumerate(rows):
            body += row if isinstance(row, bytes) else b"".join(_xls_cell(at, *each) for each in enumerate(row))
        body += record(0xA)
    return compound("Workbook", start + record(0xA) + body)


def check_damage(data, name, part=None, rounds=80):
    """Check that this file, or one part of it, gives a sound pack or a refusal when some of its bytes are changed."""
    chance = random.Random(17)
    files = parts(data) if part else {}
    for _ in range(rounds):
        content = bytearray(files[part] if part else data)
        used = [at for at, byte in enumerate(content) if byte not in {0, 255}]
        digits = [at for at in used if chr(content[at]).isdigit()]
        for at in chance.sample(chance.choice([used, digits]), chance.randint(1, 2)):
            content[at] = chance.choice(b'0199-"<x\0\xff')
        with suppress(Refusal):
            result = imported(zipped(files | {part: bytes(content)}) if part else bytes(content), name)
            assert not [problem for problem in result.problems if problem.level == "error"]
