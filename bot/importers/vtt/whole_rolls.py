"""A table that is rolled several times, or with coins beside it, when it is asked for by name."""

from typing import Any

from bot.importers.findings import FoundTable, Result, Row


def wrap(table: FoundTable, beside: list[Result], fields: dict[str, Any]) -> FoundTable:
    """Rename a table, and return one of its old name that gives the results `beside` and rolls it with `fields`.

    The table keeps its die, its rows and its aliases.
    """
    rows = [Row(table.line, [each]) for each in (*beside, Result(table=table, fields=fields))]
    whole = FoundTable(table.name, table.line, rows, mode="each", description=table.description, file=table.file)
    table.name = f"{table.name} (one roll)" if table.name else "One roll"
    return whole
