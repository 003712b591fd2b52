"""Grids that have one die, and a result in every further column."""

import re
from fractions import Fraction
from itertools import pairwise

from bot.importers.findings import Findings, FoundTable, Result, Row
from bot.importers.grids import cells
from bot.importers.grids.grid_rows import read_block
from bot.importers.grids.headed import Grid
from bot.phrases import Phrase

_GRADE = re.compile(
    r"(?i)[0-9][0-9,. ]* ?[a-z]{2}\b.*|(?:very |un|peu |très )?(?:common|commun|rare)|legendary|légendaire|"
    r"minor|medium|major|epic|mythic|mundane|superior|supreme|mineur|moyen|majeur|lesser|greater|poor|average|normal|rich|wealthy|"
    r"low|high|"
    r"(?:tier|list|table|type|column|rank) (?:[a-z]|[ivx]+|[0-9]+)"
)


def second_die(grid: Grid, found: Findings) -> list[FoundTable] | None:
    """Read a grid in which one die picks the row and another the column, as one table."""
    across = [span for title in grid.header[1:] if (span := cells.span(title))]
    down = [span for _, row in grid.body if (span := cells.span(row[0]))]
    if (
        len(across) < max(2, len(grid.header) - 1)
        or len(down) < len(grid.body)
        or not (across[0].low == down[0].low == 1)
    ):
        return None
    if any(later.low != earlier.high + 1 for spans in (across, down) for earlier, later in pairwise(spans)):
        return None
    table = FoundTable(grid.name, grid.top)
    for (line, row), faces in zip(grid.body, down, strict=True):
        for cell, other in zip(row[1:], across, strict=True):
            weight = Fraction((faces.high - faces.low + 1) * (other.high - other.low + 1))
            table.rows.append(Row(line, [] if cells.is_empty(cell) else [Result(cell)], weight=weight))
    found.note(grid.top, Phrase("One die picks the row and another the column, so each cell became a row."))
    found.add(table)
    return [table]


def graded_columns(grid: Grid, found: Findings) -> list[FoundTable] | None:
    """Read columns such as Common and Rare, or 10 gp and 50 gp, as a table each."""
    titles = grid.header[1:]
    if grid.role(0) != "die" or len(titles) < 2 or not all(map(_GRADE.fullmatch, titles)):
        return None
    tables = []
    for at, title in enumerate(titles, 1):
        part = grid.part(f"{grid.name}: {title}".removeprefix(": "), [0, at], [grid.header[0], "Result"])
        for table in read_block((part.top, part.header), part.body, part.name, part.die, found):
            table.family = grid.name
            table.variant = title
            tables.append(table)
    return tables
