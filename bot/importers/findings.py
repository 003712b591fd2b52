"""What a reader is given, and what it hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from bot.catalog.problems import Problem
from bot.catalog.reader import decode
from bot.catalog.values import Span, storable
from bot.errors import Refusal
from bot.importers.limits import MAX_ROWS, MAX_TABLES
from bot.phrases import Phrase


@dataclass(frozen=True)
class Source:
    """One file. `name` is its path within the upload."""

    name: str
    data: bytes

    @cached_property
    def text(self) -> str:
        """Decoded, with `\\n` line ends, no BOM and no NUL."""
        return storable(decode(self.data)[0])

    @cached_property
    def is_binary(self) -> bool:
        """Whether it has a NUL near its start, as text never does."""
        return "\0" in decode(self.data)[0][:100_000]

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem


@dataclass(frozen=True)
class Upload:
    """A folder or a zip, with its files by path."""

    name: str
    files: Mapping[str, bytes]


@dataclass
class Result:
    """One thing that a row gives. The first of these that is set decides what:

    `entry` is a ready native entry; `table` a sub-table, also in the findings; `reference` the name or alias of a
    table that may or may not be in the file; `text` plain words, whose meaning is worked out later.
    `fields` are native fields to add to it, such as `amount`, `description`, `value` or `rarity`.
    """

    text: str = ""
    entry: dict[str, Any] | None = None
    table: "FoundTable | None" = None
    reference: str = ""
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass
class Row:
    """With no results it gives nothing. At most one of `faces` and `weight` is used in a table."""

    line: int
    results: list[Result]
    faces: Span | None = None
    weight: Fraction | None = None
    chance: Fraction | None = None


@dataclass(eq=False)
class FoundTable:
    """`die` is notation, if the file states one. With no name, it is named after its file."""

    name: str
    line: int
    rows: list[Row] = field(default_factory=list)
    die: str | None = None
    mode: str = "one"
    description: str = ""
    aliases: list[str] = field(default_factory=list)
    file: str = ""


@dataclass
class Findings:
    """`sections` takes any other native sections, such as `boxes` or `items`. `file` is the one being read."""

    file: str
    tables: list[FoundTable] = field(default_factory=list)
    sections: dict[str, Any] = field(default_factory=dict)
    notes: list[Problem] = field(default_factory=list)
    _rows: int = 0

    def add(self, table: FoundTable) -> None:
        """Call once the table has its rows."""
        table.file = table.file or self.file
        self.tables.append(table)
        self._rows += len(table.rows)
        check_rows(self._rows)
        if len(self.tables) > MAX_TABLES:
            raise Refusal("import_limit", "An import can have at most {limit} tables. Split it.", limit=MAX_TABLES)

    def note(self, line: int, message: Phrase) -> None:
        """Report a guess, a change or a skipped row: nothing is done in silence."""
        self.notes.append(Problem("warning", self.file, max(1, line), "", message))


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise Refusal("import_limit", "An import can have at most {limit} rows. Split it.", limit=MAX_ROWS)
