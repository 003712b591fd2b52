"""Turn the lines under one title into a table's rows, joining those that were wrapped."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from bot.catalog.values import Span
from bot.errors import Refusal
from bot.importers.documents.numbering import BULLET, NumberedRow, numbered, unfold
from bot.importers.findings import Findings, FoundTable, Result, Row, check_rows
from bot.importers.grids import levels
from bot.importers.limits import MAX_LINE
from bot.importers.titles import bounds
from bot.phrases import Phrase, shorten

_CHANCE = re.compile(r"(?i)(?:[-*•] )?([0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%(?: chance(?: of| for)?)?(?: ?[-–—:])? +(?=\S)")


class Line(NamedTuple):
    number: int
    text: str
    after_blank: bool = False


def skip(line: Line, found: Findings) -> None:
    found.note(line.number, Phrase("“{text}” is not a row, so it was skipped.", text=shorten(line.text)))


def read_rows(table: FoundTable, lines: list[Line], found: Findings) -> None:
    """Fill a table from the lines below its title."""
    if not table.die and has_chances([line.text for line in lines]):
        _by_chance(table, lines, found)
        return
    if not table.die and (by_level := _by_level(lines)):
        table.mode = "each"
        table.rows = by_level
        return
    low, high = bounds(table.die, table.line) if table.die else (1, None)
    marks = _dashed(lines, low) or [numbered(line.number, line.text) for line in lines]
    if _is_numbered(marks, low):
        items = unfold(_items(lines, marks, high, found), high, found)
        if len(items) > 1 and all(item.faces == (1, 1) for item in items):
            found.note(table.line, Phrase("Every row is numbered 1, so they were numbered in order."))
            for face, item in enumerate(items, low):
                item.faces = Span(face, face)
        elif high == 10 and items[-1].faces == (0, 0):
            items[-1].faces = Span(10, 10)
        for item in items:
            if item.faces.low > item.faces.high:
                found.leave_out(item.line, Phrase("A range runs from low to high."))
                continue
            if not item.text:
                found.note(item.line, Phrase("This row has no text, so it gives nothing."))
            table.rows.append(_row(item.line, item.text, item.faces))
        return
    rows = _plain(lines, None if high is None else high - low + 1, found)
    check_rows(len(rows))
    if high is not None and len(rows) != high - low + 1:
        message = Phrase(
            "The {count} rows do not fit {die}, so each has the same chance. Number them to set the odds.",
            count=len(rows),
            die=table.die,
        )
        found.note(table.line, message)
        table.die = None
    for face, row in enumerate(rows, low):
        table.rows.append(_row(row.number, row.text, Span(face, face) if table.die else None))


def has_chances(lines: Sequence[str]) -> bool:
    """Whether most lines start with a percentage, as those of an old-school treasure type do."""
    return sum(_CHANCE.match(line) is not None for line in lines) * 2 >= len(lines) > 0


def _by_level(lines: list[Line]) -> list[Row]:
    """Read rows such as `Levels 1-4: 2d6 gp`, if all are so and no level is in two. Otherwise return none."""
    rows: list[Row] = []
    covered = -1
    for line in lines:
        label, _, words = line.text.partition(": ")
        band = levels.band(label) if words and levels.LEVEL.match(label.lstrip("-*• ")) else None
        if not band or band.low <= covered:
            return []
        rows.append(replace(_row(line.number, words, None), levels=band))
        covered = band.high
    return rows if len(rows) > 1 else []


def _by_chance(table: FoundTable, lines: list[Line], found: Findings) -> None:
    """Chances that add up to 100% give one row. Otherwise each is rolled alone, and a row with none is always given."""
    for line in lines:
        match = _CHANCE.match(line.text)
        start = match or BULLET.match(line.text)
        row = _row(line.number, line.text[start.end() :] if start else line.text, None)
        row.chance = min(Fraction(match[1].replace(",", ".")) / 100, Fraction(1)) if match else None
        table.rows.append(row)
    chances = [row.chance for row in table.rows]
    if None in chances or sum(filter(None, chances)) != 1 or len(chances) == 1:
        table.mode = "each"
        return
    found.note(table.line, Phrase("The chances add up to 100%, so a roll gives one row."))
    table.rows = [replace(row, weight=row.chance * 100, chance=None) for row in table.rows if row.chance]


def _dashed(lines: list[Line], low: int) -> list[NumberedRow | None]:
    """Read `1 - 10 arrows` as row 1 and not as a range, if every line counts up that way. Otherwise return nothing."""
    marks: list[NumberedRow | None] = []
    for face, line in enumerate(lines, low):
        if not (match := re.match(rf"0?{face} [-–—] +(?=\S)", line.text)):
            return []
        marks.append(NumberedRow(line.number, Span(face, face), "-", line.text[match.end() :]))
    return marks if len(marks) > 1 else []


def _row(line: int, text: str, faces: Span | None) -> Row:
    words = " ".join(text.replace("\u00ad", "").split())
    return Row(line, [Result(text=words)] if words else [], faces)


def _is_numbered(marks: list[NumberedRow | None], low: int) -> bool:
    """Decide whether the numbers that start these lines are die faces, and not amounts or page numbers."""
    items = [mark for mark in marks if mark]
    if not items:
        return False
    if sum(bool(item.stop) for item in items) * 2 >= len(marks) or (marks[0] and marks[0].stop):
        return True
    if len(marks) == 1:
        return items[0].faces.low == low
    unmarked = len(marks) - len(items)
    if unmarked and len(items) < 4 and all(item.plain and item.text[:1].islower() for item in items):
        return False  # These are amounts, as in “1 candle” and “2 torches”.
    ordered = sorted(item.faces for item in items)
    steps = sum(second.low == first.high + 1 for first, second in pairwise(ordered))
    if len(items) == len(marks) and sum(not item.plain for item in items) * 2 >= len(items):
        return True
    starts = ordered[0].low <= low and (marks[0] is not None or len(items) > 2)
    return steps > 0 and steps * 2 >= len(items) - 1 and (starts or steps > 2)


def _items(lines: list[Line], marks: list[NumberedRow | None], top: int | None, found: Findings) -> list[NumberedRow]:
    """Collect the numbered rows. Any other line continues the row above it, or is skipped with a note."""
    items: list[NumberedRow] = []
    for at, (line, mark) in enumerate(zip(lines, marks, strict=True)):
        last = items[-1] if items else None
        if mark and (not last or _starts_row(mark, last, marks[at + 1 : at + 4], top)):
            items.append(mark)
            check_rows(len(items))
        elif last and not last.text:
            last.text = line.text
        elif not last or (mark and not mark.text) or (line.after_blank and not line.text[0].islower()):
            skip(line, found)
        else:
            last.text = _join(last.text, line, found)
    return items


def _starts_row(mark: NumberedRow, last: NumberedRow, later: list[NumberedRow | None], top: int | None) -> bool:
    """Decide whether a line's number starts a new row, since a wrapped line or a page number can look the same."""
    if mark.stop and mark.text:
        return True
    expected = last.faces.high + 1
    awaited = any(other and other.faces.low == expected for other in later)
    if mark.faces.low == expected:
        return not (mark.plain and awaited and (last.stop or not mark.text[:1].isupper()))
    if not mark.text:
        return not mark.plain
    if last.stop or (top is not None and mark.faces.low > top):
        return mark.text[0].isupper() or not (mark.plain or awaited)
    return mark.text[0].isupper() or not (awaited or (mark.plain and mark.faces.low < expected))


def _join(text: str, line: Line, found: Findings) -> str:
    """Append a wrapped line to its row, removing a hyphen that only broke a word."""
    if len(text) > MAX_LINE:
        raise Refusal("import", "Line {line} continues a row that is too long. Number each row.", line=line.number)
    if text[-1:] in {"-", "‐", "\u00ad"} and text[-2:-1].isalpha() and line.text[0].islower():
        found.note(line.number, Phrase("This line was joined to the row above, without the hyphen between them."))
        return text[:-1] + line.text
    found.note(line.number, Phrase("This line was joined to the row above."))
    return text + ("" if text.endswith("-") and text[-2:-1].isalnum() else " ") + line.text


def _plain(lines: list[Line], wanted: int | None, found: Findings) -> list[Line]:
    """Collect the rows of a list that has no numbers. `wanted` is how many totals its die has, if it has one."""
    bulleted = bool(BULLET.match(lines[0].text))
    # Lower case marks a wrapped line only if that leaves as many rows as the die has totals.
    by_case = len(lines) != wanted and sum(not line.text[0].islower() for line in lines) == wanted
    rows: list[Line] = []
    for line in lines:
        if bullet := BULLET.match(line.text):
            rows.append(Line(line.number, line.text[bullet.end() :]))
        elif rows and len(lines) != wanted and (line.text.isdigit() or (bulleted and line.after_blank)):
            skip(line, found)
        elif rows and (bulleted or (line.text[0].islower() and (by_case or rows[-1].text.endswith(("-", "\u00ad"))))):
            rows[-1] = Line(rows[-1].number, _join(rows[-1].text, line, found))
        else:
            rows.append(line)
    return rows
