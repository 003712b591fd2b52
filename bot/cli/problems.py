"""Print the problems in users' files, each above the line that it is about."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from bot.catalog.limits import MAX_FILE_BYTES
from bot.catalog.problems import Problem
from bot.catalog.reader import decode
from bot.cli.output import console
from bot.cli.redaction import hide_secrets
from bot.phrases import shorten

_LONGEST = 120


def print_problems(
    problems: Iterable[Problem], *, stderr: bool = False, files: Mapping[str, bytes] | None = None
) -> None:
    """Print each problem and quote its line. A file that is not among `files` is read from the disk."""

    @cache
    def lines(file: str) -> list[str]:
        return lines_of(files[file] if files and file in files else _on_disk(file))

    out = console(stderr=stderr)
    for problem in problems:
        out.print(hide_secrets(str(problem)), style="red" if problem.level == "error" else "yellow")
        if quote := quoted(lines(problem.file), problem.line):
            out.print(quote, style="dim")


def quoted(lines: Sequence[str], number: int) -> str:
    """Format one line of a file for showing, without its secrets. The result is empty if there is no such line."""
    line = hide_secrets(lines[number - 1]).expandtabs(4).strip() if 0 < number <= len(lines) else ""
    return line and f"{number:>6} | {''.join(filter(str.isprintable, shorten(line, _LONGEST)))}"


def lines_of(data: bytes) -> list[str]:
    """Split a file into lines as the readers number them. A workbook or an image has none."""
    text = decode(data)[0]
    return [] if "\0" in text else text.split("\n")


def _on_disk(file: str) -> bytes:
    with suppress(OSError, ValueError):  # The problem itself says what is wrong with the file.
        if Path(file).is_file() and Path(file).stat().st_size <= MAX_FILE_BYTES:
            return Path(file).read_bytes()
    return b""


def problem_json(problem: Problem) -> dict[str, object]:
    return {
        "level": problem.level,
        "file": hide_secrets(problem.file),
        "line": problem.line,
        "path": hide_secrets(problem.path),
        "message": hide_secrets(str(problem.message)),
    }
