"""Decide which of a document's tables and lists are rolled, and on what die."""

import re
from collections.abc import Sequence

from bot.errors import Refusal
from bot.importers.documents.blocks import Block
from bot.importers.documents.list_rows import Line, read_rows
from bot.importers.documents.numbering import numbered
from bot.importers.findings import Findings, FoundTable, check_rows
from bot.importers.grids import columns
from bot.importers.grids.columns import GridRow
from bot.importers.grids.grid import read_grid
from bot.importers.titles import DIE, bounds, die_in, name_in
from bot.phrases import Phrase, shorten

_ROLL = re.compile(r"(?:roll|rolls|die|dice|range|die roll|dice roll|jet|dé|würfel|wurf|d|%)", re.IGNORECASE)
_ODDS = re.compile(r"(?:weight|chance|probability|odds|drop rate|drop chance)(?: ?\(?%\)?)?", re.IGNORECASE)
_INDEX = re.compile(r"|#|no\.?|n°|nr\.?|number|result", re.IGNORECASE)
_NOT_ROLLED = re.compile(r"\b(?:level|lvl|niveau|score|step|tier|rank|cr|xp|dc|year|day|round)s?\b", re.IGNORECASE)
_STEPS = re.compile(r"\b(?:steps?|how to|instructions?|procedure|rules?|contents|setup|usage)\b", re.IGNORECASE)


def read_blocks(blocks: Sequence[Block], found: Findings) -> None:
    """Add the roll tables among a document's blocks to `found`. Refuses a document that has none."""
    before = len(found.tables)
    skipped = [block for block in blocks if block.rows and not _read(block, found, lenient=False)]
    if len(found.tables) == before:
        # A file that names no die anywhere was still sent to be rolled.
        skipped = [block for block in skipped if not _read(block, found, lenient=True)]
    if len(found.tables) == before:
        raise Refusal(
            "import", "No roll table was found. Put a die, such as d6, in a table's first header or in its heading."
        )
    for block in skipped:
        text = shorten(_name(block) or " ".join(block.rows[0][1]))
        why = Phrase(
            "“{text}” does not look like a roll table, so it was skipped. To roll it, head it with a die.", text=text
        )
        found.note(block.line, why, block.place)


def _name(block: Block) -> str:
    return next(filter(None, map(name_in, [block.caption, *block.headings])), "")


def _read(block: Block, found: Findings, *, lenient: bool) -> bool:
    """Read a block if it is a roll table, and return whether it was. A `lenient` reading needs no die."""
    before = len(found.tables)
    file = found.file
    found.file = block.place or file
    try:
        if not (_table if block.kind == "table" else _list)(block, found, lenient):
            return False
    finally:
        found.file = file
    for table in found.tables[before : before + 1]:
        table.aliases += block.aliases
    if lenient:
        found.note(block.line, Phrase("No die is given, but this was taken to be a roll table."), block.place)
    return True


def _die(block: Block, low: int, high: int) -> str | None:
    """Find the die in the block's title, or else one in the text further above that runs from `low` to `high`."""
    for text in [block.caption, *block.headings[:1]]:
        if die := die_in(text):
            return die
    rolled = block.lead if re.search(r"\broll", block.lead, re.IGNORECASE) else ""
    for text in [rolled, *block.headings[1:]]:
        if (die := die_in(text)) and bounds(die, block.line) == (low, high):
            return die
    return None


def _list(block: Block, found: Findings, lenient: bool) -> bool:
    lines = [Line(number, row[0]) for number, row in block.rows if row[0]]
    if not lines:
        return False
    faces = [item.faces for line in lines if block.kind == "numbers" and (item := numbered(0, line.text))]
    low, high = (faces[0].low, max(span.high for span in faces)) if faces else (1, len(lines))
    high = len(faces) if faces and high == 1 else high
    die = _die(block, low, high)
    name = _name(block)
    steps = _STEPS.search(f"{name} {block.lead}")
    if die and (steps or not faces) and not lenient:
        # Notes and instructions can share a heading with the table that it names.
        first, last = bounds(die, lines[0].number)
        if last - first != high - low:
            return False
    counted = re.match(rf"{high} \D", name) or re.search(r"\b(?:random|roll)\b", name, re.IGNORECASE)
    ranged = any(span.low != span.high for span in faces)
    if not (die or ranged or (not steps and ((faces and counted) or lenient))):
        return False
    table = FoundTable(name, lines[0].number, die=die)
    read_rows(table, lines, found)
    found.add(table)
    return True


def _faces(cell: str) -> tuple[int, int] | None:
    item = numbered(0, cell)
    return item.faces if item and not item.text else None


def _table(block: Block, found: Findings, lenient: bool) -> bool:
    check_rows(len(block.rows) - 1)
    if not (rows := [(line, row) for line, row in block.rows if any(row)]):
        return False
    width = max(at + 1 for _, row in rows for at, cell in enumerate(row) if cell)
    rows = [(line, (row + [""] * width)[:width]) for line, row in rows]
    line, first = rows[0]
    has_header = block.has_header and line == block.line
    header = rows.pop(0)[1] if not _faces(first[0]) and (has_header or _names_die(first[0])) else [""] * width
    if not rows:
        return False
    named = next((at for at, cell in enumerate(header) if _names_die(cell) and _holds_faces(rows, at)), None)
    die = die_in(header[named or 0]) if named is not None or _names_die(header[0]) else None
    column = named or 0
    step = _pair_width(header, rows) if column == 0 else width
    groups = [[(n, row[at : at + step]) for n, row in rows if any(row[at : at + step])] for at in range(0, width, step)]
    body = [row for group in groups for row in group]
    faces = [span for _, row in body if (span := _faces(row[column]))]
    has_faces = _holds_faces(rows, column)
    if named is None and not die:
        if _NOT_ROLLED.search(header[0]):
            return False
        low, high = (min(faces)[0], max(high for _, high in faces)) if has_faces else (1, len(body))
        die = _die(block, low, high)
        if die and not has_faces and bounds(die, line) != (low, high):
            die = None
        indexed = has_faces and _INDEX.fullmatch(header[0])
        # A column headed Weight is as likely to hold pounds as odds.
        odds = any(_ODDS.fullmatch(cell) and (width == 2 or cell.lower() != "weight") for cell in header)
        if not (die or indexed or odds or lenient):
            return False
    if step < width and _faces(rows[0][1][0]) == _faces(rows[0][1][step]):
        for at, group in zip(range(0, width, step), groups, strict=True):
            name = f"{_name(block)} {header[at + 1]}".strip()
            _grid(line, header[at : at + step], group, name, die_in(header[at]) or die, 0, found)
    else:
        _grid(line, header[:step], body, _name(block), die, column if has_faces else None, found)
    return True


def _grid(
    line: int, header: list[str], body: list[GridRow], name: str, die: str | None, column: int | None, found: Findings
) -> None:
    """Give blank headers the titles that the grid reader knows, and pass the table to it. `column` holds the faces."""
    if column is None:
        header = header if any(header) else ["Result", *header[1:]]
    else:
        header[column] = die or "Roll"
        others = [at for at in range(len(header)) if at != column]
        for at, label in zip(others, ("Result", "Description"), strict=False):
            header[at] = header[at] or label
        roles = [columns.column(at, header[at]).role for at in others]
        if roles[:1] in (["group"], ["type"]) and not {"name", "item"} & set(roles):
            header[others[0]] = "Result"  # Beside the die, “Creature” or “Type” is what is rolled.
        for number, row in body:
            if not row[column].strip("-–—"):
                found.note(number, Phrase("“{text}” has no number, so it was skipped.", text=shorten(" ".join(row))))
        body = [(number, row) for number, row in body if row[column].strip("-–—")]
    read_grid([(line, header), *body], name, die, found)


def _names_die(cell: str) -> bool:
    return bool(_ROLL.fullmatch(cell) or (DIE.search(cell) and len(cell) < 40))


def _holds_faces(rows: list[GridRow], column: int) -> bool:
    filled = [row[column] for _, row in rows if row[column]]
    return sum(_faces(cell) is not None for cell in filled) * 2 > len(filled)


def _pair_width(header: list[str], rows: list[GridRow]) -> int:
    """Count the columns in each side-by-side part of a table. A table of one part gives its full width."""
    width = len(header)
    for step in range(2, width // 2 + 1):
        starts = range(0, width, step)
        if width % step or not all(_holds_faces(rows, at) for at in starts):
            continue
        if all(header[at] in {"", header[0]} or _names_die(header[at]) for at in starts):
            return step
    return width
