"""Other programs' YAML and JSON, as maps and lists that know their lines."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from bot.catalog.document import Map, Seq
from bot.catalog.problems import Origin, Problem
from bot.catalog.reader import read_documents
from bot.errors import Refusal
from bot.phrases import Phrase, shorten


def documents(name: str, data: bytes) -> tuple[list[Any], list[Problem]]:
    """A file's documents, and the keys that it gives twice. One that cannot be parsed is refused."""
    problems: list[Problem] = []
    parsed = read_documents(data, Origin("", name), problems)
    errors = [problem for problem in problems if problem.level == "error"]
    if errors and not parsed:
        raise unreadable(name, errors[-1].line, errors[-1].message)
    return parsed, errors


def has_pipe_table(text: str) -> bool:
    """A Markdown page about a format mentions its fields too."""
    return re.search(r"(?m)^\| ?:?-{3}", text) is not None


def unreadable(name: str, line: int, why: Phrase) -> Refusal:
    return Refusal("import", "{file}, line {line}: {why}", file=shorten(name), line=str(line), why=why)


def lined(items: Seq) -> Iterator[tuple[int, Any]]:
    return ((place.line, item) for item, (place, _) in zip(items, items.spots, strict=True))


def text_at(node: Any, *path: str) -> str:
    """The text at a path of keys, or "" if anything else is there."""
    for key in path:
        node = node.get(key) if isinstance(node, Map) else None
    return _tidy(node).strip() if isinstance(node, str) else ""


def spaced(identifier: str) -> str:
    """`ember_blade` and `EMBER_BLADE` as `Ember blade`."""
    words = " ".join(_tidy(identifier).replace("_", " ").split())
    return words.capitalize() if words.isupper() else words[:1].upper() + words[1:]


def _tidy(text: str) -> str:
    """One spelling for each accent, and no terminal colours."""
    return unicodedata.normalize("NFC", re.sub(r"\x1b\[[0-9;]{0,30}m", "", text))
