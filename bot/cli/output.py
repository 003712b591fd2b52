"""How the command line speaks: results on standard output, complaints on standard error."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from fractions import Fraction

from rich.bar import Bar
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

_MANY = 1_000


def console(*, stderr: bool = False) -> Console:
    """Markup is off, since what is printed comes from users' files."""
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def working(doing: str) -> AbstractContextManager[object]:
    """A spinner, if someone is watching."""
    return console(stderr=True).status(Text(doing)) if sys.stderr.isatty() else nullcontext()


def counting(doing: str, count: int, *, silent: bool) -> Iterator[int]:
    """`range(count)`, with a bar if it is long. Work that is not `silent` shows its own progress on a terminal."""
    if count < _MANY or not sys.stderr.isatty() or (not silent and sys.stdout.isatty()):
        yield from range(count)
        return
    with Progress(console=console(stderr=True), transient=True, redirect_stdout=False) as progress:
        yield from progress.track(range(count), description=doing)


def print_json(data: object) -> None:
    json.dump(data, sys.stdout, indent=2 if sys.stdout.isatty() else None)
    sys.stdout.write("\n")


def print_table(title: str, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    table = Table(
        title=Text(title, "bold"), title_justify="left", box=None, header_style="dim", min_width=min(80, len(title))
    )
    for heading in headings:
        number = heading.startswith(">")
        table.add_column(
            heading.removeprefix(">"), justify="right" if number else "left", overflow="fold", no_wrap=number
        )
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Bar) else Text("" if cell is None else str(cell)) for cell in row))
    console().print(table, soft_wrap=False)


def bar(share: Fraction) -> Bar:
    """It shrinks with a narrow terminal, and shows anything above zero."""
    return Bar(1, 0, max(float(share), 1 / 64), width=20)
