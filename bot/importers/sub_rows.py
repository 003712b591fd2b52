"""Find sub-tables whose rows were only indented in print, by where the numbers start again."""

import re
from dataclasses import dataclass

from bot.importers.findings import Findings, FoundTable, Result, Row
from bot.importers.titles import DIE, notation
from bot.phrases import Phrase, shorten

_ASIDE = re.compile(r" ?[(\[][^()\[\]]*[)\]]:?$|:$")
_DEEPEST = 6


@dataclass
class _Open:
    """A table that may still get rows. `top` is its die's highest face, if that is known."""

    table: FoundTable
    top: int | None

    @property
    def expected(self) -> int:
        faces = self.table.rows[-1].faces if self.table.rows else None
        return faces.high + 1 if faces else 1

    @property
    def is_full(self) -> bool:
        return self.expected > (self.top or 100)


def nest(table: FoundTable, found: Findings) -> None:
    """Move each run of rows that starts again from 1 under the row above it, if the outer numbers then go on."""
    rows = table.rows
    if not (rows and all(row.faces for row in rows)) or not any(row.faces and row.faces.low == 1 for row in rows[1:]):
        return
    outer = _Open(FoundTable(table.name, table.line), _top(table.die))
    stack = [outer]
    parents: list[tuple[Row, FoundTable]] = []
    has_resumed = False
    for row in rows:
        low = row.faces.low if row.faces else 0
        if low == 1 and outer.table.rows and len(stack) < _DEEPEST:
            parent = stack[-1].table.rows[-1]
            parents.append((parent, _sub_table(parent, table)))
            stack.append(_Open(parents[-1][1], _top(parents[-1][1].die)))
        elif stack[1:] and (stack[-1].is_full or stack[-1].expected != low):
            depth = next((at for at in reversed(range(len(stack) - 1)) if stack[at].expected == low), None)
            has_resumed = has_resumed or depth is not None
            del stack[len(stack) if depth is None else depth + 1 :]
        stack[-1].table.rows.append(row)
    # Without this evidence the numbers may as well be those of a second table, or a misprint.
    if not parents or not (has_resumed or all(each.die for _, each in parents)):
        return
    table.rows = outer.table.rows
    for parent, each in parents:
        parent.results = [Result(table=each)]
        found.note(
            parent.line, Phrase("The rows under “{name}” became its sub-table.", name=shorten(each.name)), table.file
        )
    at = found.tables.index(table) + 1
    found.tables[at:at] = [each for _, each in parents]


def _sub_table(parent: Row, outer: FoundTable) -> FoundTable:
    text = " ".join(result.text for result in parent.results)
    aside = _ASIDE.search(text)
    die = DIE.search(aside[0]) if aside else None
    name = text[: aside.start()] if aside and (die or aside[0] == ":") else text
    return FoundTable(
        f"{outer.name}: {name}".removeprefix(": "), parent.line, die=die and notation(die), file=outer.file
    )


def _top(die: str | None) -> int | None:
    return int(match[1]) if (match := re.fullmatch(r"1d([0-9]+)", die or "")) else None
