"""Plain, bulleted and numbered lists, as typed or as pasted from a PDF."""

import re
from itertools import pairwise
from typing import NamedTuple

from bot.catalog.values import Span
from bot.errors import Refusal
from bot.importers.findings import Findings, Result, Row, Source, Table, check_rows
from bot.importers.limits import MAX_LINE
from bot.importers.numbering import BULLET, Item, cut, numbered, unfold
from bot.importers.titles import DIE, bounds, die_in, name_in, split_lines
from bot.phrases import Phrase, shorten

_TYPESET = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
    | dict.fromkeys("\u00a0\u2002\u2003\u2009\u202f\f\v", " ")
    | dict.fromkeys("\u200b\ufeff", "")
)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_PAGE = re.compile(r"(?:page|p\.) ?[0-9]{1,4}(?: ?(?:of|/) ?[0-9]{1,4})?|[-–—] ?[0-9]{1,4} ?[-–—]", re.IGNORECASE)
_RULE = re.compile(r"[-=_*~]{3,}|```\w*")
_COINS = re.compile(r"\s*(?:[×x*] ?[0-9]|(?:[cspeg]p|gold|silver|copper|coins)(?: pieces| coins)?\W*$)", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str
    after_blank: bool = False


def recognises(source: Source) -> bool:
    return not source.data.startswith(b"%PDF-") and not _BINARY.search(source.text[:100_000])


def read(source: Source, found: Findings) -> None:
    lines = _lines(source.text, found)
    if not lines:
        raise Refusal("import", "There is no list here. Write one result on each line.")
    if len(lines) <= 2 and not any(numbered(line.number, line.text) for line in lines):
        lines = lines[:-1] + _one_line(lines[-1], len(lines) == 2, found)
    before = len(found.tables)
    for title, body in _sections(lines, found):
        if not body:
            if title:
                _skip(title, found)
            continue
        name, die = (name_in(title.text), die_in(title.text)) if title else ("", None)
        table = Table(name, (title or body[0]).number, die=die)
        read_rows(table, body, found)
        found.add(table)
    if len(found.tables) == before:
        raise Refusal("import", "Line {line} is a title with no rows below it.", line=lines[0].number)


def _skip(line: Line, found: Findings) -> None:
    found.note(line.number, Phrase("“{text}” is not a row, so it was skipped.", text=shorten(line.text)))


def _lines(text: str, found: Findings) -> list[Line]:
    lines, blank = [], False
    for number, raw in enumerate(split_lines(text.translate(_TYPESET)), 1):
        line = re.sub("\u00ad(?!$)", "", raw.strip()).replace("**", "").strip()
        if _PAGE.fullmatch(line):
            _skip(Line(number, line), found)
        elif not line or _RULE.fullmatch(line):
            blank = True
        else:
            lines.append(Line(number, line, blank))
            blank = False
    return lines


def _one_line(line: Line, titled: bool, found: Findings) -> list[Line]:
    """A title and its rows, where a form or a PDF has lost the line breaks."""
    die = die_in(line.text)
    parts = cut(line.number, line.text, 1) or (die and cut(line.number, line.text, bounds(die, line.number)[0]))
    if parts and cut(line.number, parts[1].text, parts[1].faces.high + 1, parts[1]):
        title, item = parts
        return [Line(line.number, title), Line(line.number, f"{item.faces}{item.stop} {item.text}")]
    title, colon, rest = line.text.partition(": ")
    if titled or not colon:
        title, rest = "", line.text
    for separator in (r"•", r";", r"\|", r",(?![0-9]{3})"):
        if len(pieces := [piece.strip() for piece in re.split(separator, rest) if piece.strip()]) > 1:
            found.note(line.number, Phrase("This line was split into {count} rows.", count=len(pieces)))
            return [Line(line.number, text) for text in ([title + ":"] if title else []) + pieces]
    return [line]


def _opens_rows(lines: list[Line], at: int, low: int) -> bool:
    """Whether numbering starts at this line, rather than an amount such as `1 candle`."""
    if at >= len(lines) or not (item := numbered(0, lines[at].text)) or item.faces.low > low:
        return False
    later = (numbered(0, line.text) for line in lines[at + 1 : at + 8])
    return not item.plain or any(other and other.faces.low == item.faces.high + 1 for other in later)


def _is_title(lines: list[Line], at: int, in_numbers: bool) -> bool:
    line, following = lines[at], lines[at + 1 : at + 2]
    if re.match(r"#{1,6} ", line.text):
        return True
    if not following or BULLET.match(line.text):
        return False
    die = DIE.search(line.text[:200])
    count = int(die[1] or 1) if die else 1
    apart = at == 0 or line.after_blank
    if item := numbered(0, line.text):
        # Only a count, as in “20 Trinkets”, starts a title with a number.
        return apart and item.plain and item.faces.low > 2 and item.text[:1].isupper() and _opens_rows(lines, at + 1, 1)
    if _opens_rows(lines, at + 1, count + (1 if die and "d" in die[3] else 0)):
        return apart or bool(die) or not line.text[0].islower()
    if at == 0 and (item := numbered(0, following[0].text)) and not item.plain:
        return True
    if in_numbers and not apart:
        return False
    if line.text.endswith(":") or (apart and BULLET.match(following[0].text)):
        return True
    if not die or _COINS.match(line.text, die.end()):
        return False
    rest = line.text[die.end() :].strip(" :-–—")
    if die.start() > 0:
        return at == 0 and rest in {"", ")", "]"} and _fits(lines, at, die)
    if not die[1] and (at == 0 or (not rest[:1].islower() and (apart or _fits(lines, at, die)))):
        return True
    return apart and (not rest or _fits(lines, at, die))


def _fits(lines: list[Line], at: int, die: re.Match[str]) -> bool:
    """Whether the list below has one row for each total of the die."""
    count = int(die[1] or 1)
    end = at + 2 + count * ((100 if die[2] == "%" else int(die[2])) - 1)
    return end == len(lines) or (at < end < len(lines) and (lines[end].after_blank or bool(DIE.match(lines[end].text))))


def _sections(lines: list[Line], found: Findings) -> list[tuple[Line | None, list[Line]]]:
    sections: list[tuple[Line | None, list[Line]]] = [(None, [])]
    highest = 0
    for at, line in enumerate(lines):
        title, body = sections[-1]
        if title and body and line.text == title.text and not _opens_rows(lines, at + 1, 1):
            _skip(line, found)  # repeated at the top of a page
        elif _is_title(lines, at, highest > 0):
            if not highest and len(body) <= 2 and die_in(line.text) and not title:
                # A name, then a header such as “d8 Item”.
                for extra in body[1:]:
                    _skip(extra, found)
                title, body = (body[0] if body else None), []
                sections[-1] = (title, body)
            if title and not body and not (die_in(title.text) and die_in(line.text)):
                sections.pop()
                line = _one_title(title, line, found)
            sections.append((line, []))
            highest = 0
        else:
            item = numbered(0, line.text)
            if item and highest > 1 and (line.after_blank or not item.plain) and _opens_rows(lines, at, 1):
                found.note(line.number, Phrase("The numbers start again here, so this is read as another table."))
                sections.append((None, []))
                highest = 0
            if item and (highest or not item.plain or _opens_rows(lines, at, 3)):
                highest = max(highest, item.faces.high)
            sections[-1][1].append(line)
    return sections


def _one_title(first: Line, second: Line, found: Findings) -> Line:
    named, other = (first, second) if name_in(first.text) else (second, first)
    if name_in(other.text):
        _skip(other, found)
    return Line(first.number, f"{die_in(first.text) or die_in(second.text) or ''} {name_in(named.text)}")


def read_rows(table: Table, lines: list[Line], found: Findings) -> None:
    """Fill a table from the lines below its title."""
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
                raise Refusal("import", "Line {line}: a range runs from low to high.", line=item.line)
            if not item.text:
                found.note(item.line, Phrase("This row has no text, so it gives nothing."))
            table.rows.append(_row(item.line, item.text, item.faces))
        return
    rows = _plain(lines, None if high is None else high - low + 1, found)
    check_rows(len(rows))
    if high is not None and len(rows) != high - low + 1:
        found.note(
            table.line,
            Phrase(
                "The {count} rows do not fit {die}, so each has the same chance. Number them to set the odds.",
                count=len(rows),
                die=table.die,
            ),
        )
        table.die = None
    table.rows = [
        _row(row.number, row.text, Span(face, face) if table.die else None) for face, row in enumerate(rows, low)
    ]


def _dashed(lines: list[Line], low: int) -> list[Item | None]:
    """Where rows count up one by one, `1 - 10 arrows` is row 1 and not a range."""
    marks: list[Item | None] = []
    for face, line in enumerate(lines, low):
        if not (match := re.match(rf"0?{face} [-–—] +(?=\S)", line.text)):
            return []
        marks.append(Item(line.number, Span(face, face), "-", line.text[match.end() :]))
    return marks if len(marks) > 1 else []


def _row(line: int, text: str, faces: Span | None) -> Row:
    words = " ".join(text.replace("\u00ad", "").split())
    return Row(line, [Result(text=words)] if words else [], faces)


def _is_numbered(marks: list[Item | None], low: int) -> bool:
    items = [mark for mark in marks if mark]
    if not items:
        return False
    if sum(bool(item.stop) for item in items) * 2 >= len(marks) or (marks[0] and marks[0].stop):
        return True
    if len(marks) == 1:
        return items[0].faces.low == low
    unmarked = len(marks) - len(items)
    if unmarked and len(items) < 4 and all(item.plain and item.text[:1].islower() for item in items):
        return False  # amounts, as in “1 candle” and “2 torches”
    ordered = sorted(item.faces for item in items)
    steps = sum(second.low == first.high + 1 for first, second in pairwise(ordered))
    if len(items) == len(marks) and sum(not item.plain for item in items) * 2 >= len(items):
        return True
    starts = ordered[0].low <= low and (marks[0] is not None or len(items) > 2)
    return steps > 0 and steps * 2 >= len(items) - 1 and (starts or steps > 2)


def _items(lines: list[Line], marks: list[Item | None], top: int | None, found: Findings) -> list[Item]:
    items: list[Item] = []
    for at, (line, mark) in enumerate(zip(lines, marks, strict=True)):
        last = items[-1] if items else None
        if mark and (not last or _starts_row(mark, last, marks[at + 1 : at + 4], top)):
            items.append(mark)
            check_rows(len(items))
        elif last and not last.text:
            last.text = line.text
        elif not last or (mark and not mark.text) or (line.after_blank and not line.text[0].islower()):
            _skip(line, found)
        else:
            last.text = _join(last.text, line, found)
    return items


def _starts_row(mark: Item, last: Item, later: list[Item | None], top: int | None) -> bool:
    """A wrapped line can start with a number too, and a page number is nothing else."""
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
    if len(text) > MAX_LINE:
        raise Refusal("import", "Line {line} continues a row that is too long. Number each row.", line=line.number)
    if text[-1:] in {"-", "‐", "\u00ad"} and text[-2:-1].isalpha() and line.text[0].islower():
        found.note(line.number, Phrase("This line was joined to the row above, without the hyphen between them."))
        return text[:-1] + line.text
    found.note(line.number, Phrase("This line was joined to the row above."))
    return text + ("" if text.endswith("-") and text[-2:-1].isalnum() else " ") + line.text


def _plain(lines: list[Line], wanted: int | None, found: Findings) -> list[Line]:
    bulleted = bool(BULLET.match(lines[0].text))
    # Lower case marks a wrapped line only if that leaves as many rows as the die has totals.
    by_case = len(lines) != wanted and sum(not line.text[0].islower() for line in lines) == wanted
    rows: list[Line] = []
    for line in lines:
        if bullet := BULLET.match(line.text):
            rows.append(Line(line.number, line.text[bullet.end() :]))
        elif rows and len(lines) != wanted and (line.text.isdigit() or (bulleted and line.after_blank)):
            _skip(line, found)
        elif rows and (bulleted or (line.text[0].islower() and (by_case or rows[-1].text.endswith(("-", "\u00ad"))))):
            rows[-1] = Line(rows[-1].number, _join(rows[-1].text, line, found))
        else:
            rows.append(line)
    return rows
