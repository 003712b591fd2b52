"""The rows under one header."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.importers.grids import cells
from bot.importers.grids.columns import GridRow, column


@dataclass(frozen=True)
class Grid:
    """The rows under one header, which is on line `top`. Each is as wide as it. `die` is one named outside the grid."""

    name: str
    die: str | None
    top: int
    header: list[str]
    body: list[GridRow]

    def filled(self, at: int) -> list[str]:
        return [row[at] for _, row in self.body if not cells.is_empty(row[at])]

    def role(self, at: int) -> str:
        return column(at, self.header[at]).role

    def part(self, name: str, columns: Sequence[int], titles: Sequence[str] = ()) -> "Grid":
        """Keep some columns, the first of them under other `titles`, and the rows that have something in the first."""
        header = [*titles, *(self.header[at] for at in columns[len(titles) :])]
        rows = [(line, [row[at] for at in columns]) for line, row in self.body if not cells.is_empty(row[columns[0]])]
        return replace(self, name=name, header=header, body=rows)

    def turned(self) -> "Grid":
        """Swap the rows and the columns."""
        header, *rows = (list(each) for each in zip(self.header, *(row for _, row in self.body), strict=True))
        return replace(self, header=header, body=[(self.top, row) for row in rows])
