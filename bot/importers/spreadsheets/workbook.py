"""Read the cells of an .xlsx file as text."""

import io
import warnings
import zipfile
from datetime import date

from bot.errors import Refusal
from bot.importers.findings import Findings, check_rows
from bot.importers.grids.columns import GridRow
from bot.importers.grids.grid import check_size
from bot.importers.limits import MAX_COLUMNS, MAX_FILES, MAX_ROWS, MAX_UNZIPPED_BYTES
from bot.phrases import Phrase

# Formatting alone makes empty rows, so more of those are allowed.
_MAX_SCANNED = 5 * MAX_ROWS


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK") and b"xl/workbook.xml" in data


def read_sheets(data: bytes, found: Findings) -> list[tuple[str, list[GridRow]]]:
    """Return each sheet's title and rows. Refuses a workbook that is damaged, too large or has a failed formula."""
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):
            return _sheets(data, found)
    except Refusal:
        raise
    # A damaged file can raise nearly anything, from zipfile, zlib, the XML parser or openpyxl.
    except Exception:  # noqa: BLE001
        raise Refusal("import", "This workbook is damaged. Save it again as .xlsx or CSV.") from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_UNZIPPED_BYTES:
            raise Refusal(
                "import_limit",
                "A workbook can unzip to at most {limit} MiB and {files} files. Split it.",
                limit=MAX_UNZIPPED_BYTES >> 20,
                files=MAX_FILES,
            )
        # Entities would let a small file grow past that limit, and no spreadsheet writes them.
        if any(b"<!ENTITY" in archive.read(member).replace(b"\0", b"") for member in members):
            raise ValueError


def _sheets(data: bytes, found: Findings) -> list[tuple[str, list[GridRow]]]:
    import openpyxl  # It is slow to import, and seldom needed.

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    sheets = []
    kept = scanned = 0
    for sheet, typed in zip(book.worksheets, formulas.worksheets, strict=True):
        for each in (sheet, typed):
            # The size that a sheet states is often wrong, and would cut rows off.
            getattr(each, "reset_dimensions")()  # noqa: B009
        rows = []
        for line, (row, sources) in enumerate(zip(sheet.iter_rows(), typed.iter_rows(), strict=True), 1):
            scanned += 1 + len(row) // MAX_COLUMNS
            if scanned > _MAX_SCANNED:
                check_rows(scanned)
            for cell, source in zip(row, sources, strict=True):
                if cell.data_type == "e" or (source.data_type == "f" and cell.value is None and cell.data_type == "n"):
                    raise Refusal(
                        "import",
                        "Line {line} of “{sheet}” has a formula with no saved result. Mend it in a spreadsheet "
                        "program and save the file again.",
                        line=str(line),
                        sheet=sheet.title,
                    )
            texts = ["" if cell.value is None else _text(cell.value, cell.number_format or "") for cell in row]
            while texts and not texts[-1]:
                texts.pop()
            if texts:
                check_size(line, texts)
                check_rows(kept := kept + 1)
                rows.append((line, texts))
        if rows:
            if sheet.sheet_state != "visible":
                found.note(1, Phrase("The hidden sheet “{sheet}” was read too.", sheet=sheet.title))
            width = max(len(texts) for _, texts in rows)
            sheets.append((sheet.title, [(line, texts + [""] * (width - len(texts))) for line, texts in rows]))
    return sheets


def _text(value: object, style: str) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    percent = "%" in style and '"%"' not in style and "\\%" not in style
    text = f"{value * 100 if percent else value:.15g}"
    if len(text.partition(".")[2]) == 3 and "e" not in text:
        text += "0"  # A real decimal must not look like thousands.
    return text + "%" if "%" in style else text
