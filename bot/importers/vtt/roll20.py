"""Import the chat commands that Roll20's TableExport script writes and reads."""

import re
from fractions import Fraction

from bot.importers.findings import Findings, FoundTable, Row, Source, check_rows
from bot.importers.titles import split_lines
from bot.importers.vtt.roll20_items import fill, spaced_name
from bot.phrases import Phrase, shorten

_COMMAND = re.compile(r"(?m)^[ \t]{0,20}!import-table(?:-item)?[ \t\u00a0]+--")
_NEXT_COMMAND = re.compile(r"(?i)<br ?/?>(?=!import-table|\s*$)")
_NOT_A_COMMAND = re.compile(r"|(?://|#|```).*")
_ESCAPE = re.compile(r"<%%(-|[0-9]{2})%%>|\[TABLEEXPORT:ESCAPE\]")
_WEIGHT = re.compile(r"[-+]?[0-9]{1,12}")


def recognises(source: Source) -> bool:
    return _COMMAND.search(source.text) is not None


def read(source: Source, found: Findings) -> None:
    tables: dict[str, FoundTable] = {}
    others = []
    pictured = []
    check_rows(source.text.count("!import-table-item"))
    for line, text in enumerate(split_lines(source.text), 1):
        for command in _NEXT_COMMAND.split(text):
            verb, name, item, weight, picture, *_ = " ".join(command.split()).split(" --") + [""] * 4
            if verb not in {"!import-table", "!import-table-item"} or not name:
                others += [] if _NOT_A_COMMAND.fullmatch(command.strip()) else [line]
                continue
            name = _unescaped(name)
            if name not in tables:
                tables[name] = FoundTable(spaced_name(name), line, aliases=[name])
                if verb == "!import-table-item":
                    found.note(
                        line,
                        Phrase("No !import-table line makes “{name}”, so rows may be missing.", name=shorten(name)),
                    )
            if verb == "!import-table-item":
                tables[name].rows += _row(line, item, weight, found)
                pictured += [line] if picture else []
    if others:
        found.note(others[0], Phrase("Lines that are not TableExport commands were left out, starting with this one."))
    if pictured:
        found.note(pictured[0], Phrase("The results' images were left out."))
    for table in tables.values():
        _add(table, found)


def _add(table: FoundTable, found: Findings) -> None:
    if not table.rows:
        found.note(table.line, Phrase("“{name}” has no results, so it was left out.", name=shorten(table.name)))
        return
    if all(row.weight == 1 for row in table.rows):
        for row in table.rows:
            row.weight = None
    found.add(table)


def _unescaped(text: str) -> str:
    def restored(escape: re.Match[str]) -> str:
        return chr(int(escape[1])) if (escape[1] or "").isdecimal() else "--" if escape[1] else " --"

    return _ESCAPE.sub(restored, text).replace("\0", "")


def _row(line: int, item: str, typed: str, found: Findings) -> list[Row]:
    """Read an item. The script takes the whole number that its weight starts with, or 1 if that is none or zero."""
    number = _WEIGHT.match(typed)
    weight = (int(number[0]) if number else 0) or 1
    if weight < 0:
        found.note(line, Phrase("This row's weight is below zero, so it was left out."))
        return []
    row = Row(line, [], weight=Fraction(weight))
    if typed not in {"", str(weight)}:
        row.doubts.append(
            Phrase("TableExport reads the weight “{text}” as {weight}.", text=shorten(typed), weight=weight)
        )
    fill(row, _unescaped(item))
    return [row]
