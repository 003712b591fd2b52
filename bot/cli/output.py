"""How the command line speaks: results on standard output, complaints on standard error."""

import json
import math
import sys
from collections.abc import Iterable
from fractions import Fraction

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.catalog.problems import Problem


def console(*, stderr: bool = False) -> Console:
    """Markup is off, since what is printed comes from users' files."""
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_json(data: object) -> None:
    json.dump(data, sys.stdout, indent=2 if sys.stdout.isatty() else None)
    sys.stdout.write("\n")


def print_table(title: str, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    table = Table(
        title=Text(title, "bold"), title_justify="left", box=None, header_style="dim", min_width=min(80, len(title))
    )
    for heading in headings:
        table.add_column(
            heading.removeprefix(">"), justify="right" if heading.startswith(">") else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else Text("" if cell is None else str(cell)) for cell in row))
    console().print(table, soft_wrap=False)


def bar(share: Fraction) -> str:
    """Up to 20 blocks, and at least one for anything above zero."""
    return "█" * math.ceil(share * 20)


def print_problems(problems: Iterable[Problem], *, stderr: bool = False) -> None:
    out = console(stderr=stderr)
    for problem in problems:
        out.print(str(problem), style="red" if problem.level == "error" else "yellow")


def problem_json(problem: Problem) -> dict[str, object]:
    return {
        "level": problem.level,
        "file": problem.file,
        "line": problem.line,
        "path": problem.path,
        "message": str(problem.message),
    }
