"""Read other programs' YAML and JSON as maps and lists that know their line numbers."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any

from bot.catalog.document import Map, Seq
from bot.catalog.problems import Origin, Problem
from bot.catalog.reader import read_documents
from bot.errors import Refusal
from bot.importers.titles import TERMINAL_COLOUR
from bot.phrases import Phrase, shorten


def documents(name: str, data: bytes, matters: Callable[[str], bool]) -> tuple[list[Any], list[Problem]]:
    """Return a file's documents, and a problem for each key that it gives twice.

    Refuses a file that cannot be parsed, and one that repeats a key whose lowercase dotted path `matters`.
    """
    problems: list[Problem] = []
    parsed = read_documents(data, Origin("", name), problems)
    errors = [problem for problem in problems if problem.level == "error"]
    for error in errors if parsed else errors[-1:]:
        if not parsed or matters(error.path.lower()):
            raise unreadable(name, error.line, error.message)
    return parsed, errors


def has_pipe_table(text: str) -> bool:
    """Detect a Markdown page, which may mention a format's fields without being in that format."""
    return re.search(r"(?m)^\| ?:?-{3}", text) is not None


def unreadable(name: str, line: int, why: Phrase) -> Refusal:
    return Refusal("import", "{file}, line {line}: {why}", file=shorten(name), line=str(line), why=why)


def lined(items: Seq) -> Iterator[tuple[int, Any]]:
    """Pair each item of a list with its line number."""
    return ((place.line, item) for item, (place, _) in zip(items, items.spots, strict=True))


def text_at(node: Any, *path: str) -> str:
    """Return the text at a path of keys, or "" if anything else is there."""
    for key in path:
        node = node.get(key) if isinstance(node, Map) else None
    return _tidy(node).strip() if isinstance(node, str) else ""


def spaced(identifier: str) -> str:
    """Turn an identifier such as `ember_blade` or `EMBER_BLADE` into the name `Ember blade`."""
    words = " ".join(_tidy(identifier).replace("_", " ").split())
    return words.capitalize() if words.isupper() else words[:1].upper() + words[1:]


def _tidy(text: str) -> str:
    """Normalise accents and remove terminal colour codes."""
    return unicodedata.normalize("NFC", TERMINAL_COLOUR.sub("", text))
