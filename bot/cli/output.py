"""How the command line speaks: results on standard output, complaints on standard error."""

import json
import math
import sys
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.catalog.problems import Problem
from bot.phrases import shorten

_LARGEST_QUOTED = 8 * 2**20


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


def print_problems(problems: Iterable[Problem], *, stderr: bool = False, quoted: bool = False) -> None:
    """`quoted` shows each one's line, for packs that are files on disk."""
    out, lines = console(stderr=stderr), cache(_lines)
    for problem in problems:
        out.print(str(problem), style="red" if problem.level == "error" else "yellow")
        if quoted and 0 < problem.line <= len(lines(problem.file)):
            line = shorten(lines(problem.file)[problem.line - 1].strip(), 120)
            out.print(f"{problem.line:>6} | {''.join(filter(str.isprintable, line))}", style="dim")


def _lines(file: str) -> list[str]:
    try:
        if Path(file).is_file() and Path(file).stat().st_size <= _LARGEST_QUOTED:
            return Path(file).read_text(encoding="utf-8-sig").split("\n")
    except (OSError, ValueError):
        pass  # the problem itself says what is wrong with the file
    return []


def problem_json(problem: Problem) -> dict[str, object]:
    return {
        "level": problem.level,
        "file": problem.file,
        "line": problem.line,
        "path": problem.path,
        "message": str(problem.message),
    }
