"""YAML or JSON text to documents.

It works on the parser's events, which is faster than `yaml.safe_load`, sees keys given twice,
and leaves scalars as typed: `No`, `010` and `1:30` stay text.
"""

import codecs
import json
import re
from typing import Any

import yaml

from bot.catalog.document import Map, Seq, given_twice
from bot.catalog.limits import MAX_FILE_BYTES, MAX_NESTING, MAX_VALUES
from bot.catalog.problems import Origin, Path, Place, Problem
from bot.catalog.values import storable
from bot.phrases import Phrase, shorten

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null"})
_ESCAPED_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def decode(data: bytes) -> tuple[str, str]:
    """The text of a file, with `\\n` line ends, and the encoding that it was taken to be in."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif len(data) > 3 and bool(data[0]) != bool(data[1]) and bool(data[2]) != bool(data[3]):
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        encoding = "windows-1252"
        text = data.decode(encoding, errors="replace")
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a")), encoding


def read_documents(data: bytes, origin: Origin, problems: list[Problem]) -> list[Any]:
    """Every document in a file. One that cannot be parsed adds a problem and gives none."""
    top = Place(origin, 1)
    if len(data) > MAX_FILE_BYTES:
        problems.append(Problem.at(top, (), Phrase("The file is over {limit} MiB.", limit=MAX_FILE_BYTES >> 20)))
        return []
    text, encoding = decode(data)
    if encoding == "windows-1252":
        problems.append(
            Problem.at(top, (), Phrase("The file is not UTF-8, so it was read as Windows-1252."), "warning")
        )
    try:
        return _Reader(origin, problems).read(_as_yaml(text))
    except _Stop as stop:
        line, message = stop.args
    except yaml.MarkedYAMLError as error:
        line, message = _syntax_error(error, text)
    except (yaml.reader.ReaderError, UnicodeDecodeError) as error:  # A tag can spell out half of a surrogate pair.
        line = text.encode()[: getattr(error, "position", 0)].count(b"\n") + 1
        message = Phrase("This is not a text file: it holds control characters.")
    problems.append(Problem.at(Place(origin, line), (), message))
    return []


def _as_yaml(text: str) -> str:
    """Remove what pasting adds, and rewrite what is valid only in JSON. Every line keeps its number."""
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^```\w* *$", "", text)
    text = re.sub(r"(?m)^([ -]*[\w-]{1,64}:)\u00a0", r"\1 ", text)
    if re.sub(r"(?m)^[ \t]*//.*", "", text[:10_000]).lstrip().startswith(("{", "[")):
        text = _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
        text = re.sub(r"(?m)^[ \t]*//.*|^[ \t]+", " ", text)
    return text


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> tuple[int, Phrase]:
    lines = text.rstrip("\n").split("\n")
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    if "nesting depth" in (error.problem or ""):
        return line, Phrase("The file nests over {limit} deep.", limit=MAX_NESTING)
    if re.match(r" *[\t\u00a0]", lines[line - 1]):
        return line, Phrase("YAML is indented with plain spaces, and this line starts with another kind of blank.")
    if error.context_mark and error.context_mark.line + 1 < line and "block" not in (error.context or ""):
        start = error.context_mark.line + 1
        return line, Phrase(
            "This is not valid YAML: {why}, in what starts on line {line}.", why=error.problem, line=start
        )
    return line, Phrase("This is not valid YAML: {why}. Text with “: ” or “#” in it needs quotes.", why=error.problem)


class _Stop(Exception):
    pass


class _Reader:
    def __init__(self, origin: Origin, problems: list[Problem]) -> None:
        self._origin = origin
        self._problems = problems
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # value, size, height
        self._values = 0
        self._deepest = 0
        self._place = Place(origin, 1)

    def read(self, text: str) -> list[Any]:
        self._next = yaml.parse(text, Loader=_LOADER).__next__
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                documents.append(self._node(event, ()))
        return [document for document in documents if document is not None]

    def _where(self, event: Any) -> Place:
        if event.start_mark.line + 1 != self._place.line:
            self._place = Place(self._origin, event.start_mark.line + 1)
        return self._place

    def _grow(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if self._values > MAX_VALUES:
            raise _Stop(self._where(event).line, Phrase("The file expands to over {limit} values.", limit=MAX_VALUES))
        if depth > MAX_NESTING:
            raise _Stop(self._where(event).line, Phrase("The file nests over {limit} deep.", limit=MAX_NESTING))

    def _node(self, event: Any, path: Path) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                message = Phrase("No anchor “{name}” is complete before this line.", name=shorten(event.anchor or ""))
                raise _Stop(self._where(event).line, message)
            value, size, height = self._anchors[event.anchor]
            self._grow(event, size, len(path) + height)
            return value
        before = self._values
        outer = self._deepest
        self._deepest = 0
        self._grow(event, 1, len(path))
        if isinstance(event, yaml.ScalarEvent):
            value = None if event.value in _NULLS and not event.style else self._text(event)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._map(event, path)
        else:
            value = self._seq(path)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before, self._deepest - len(path))
        self._deepest = max(outer, self._deepest)
        return value

    def _text(self, event: Any) -> str:
        """Read a scalar. Only one in double quotes has escapes, so only it can hold what cannot be stored."""
        text: str = storable(event.value) if event.style == '"' else event.value
        if text != event.value:
            message = Phrase("A character that cannot be stored, such as U+0000, was left out.")
            self._problems.append(Problem.at(self._where(event), (), message, "warning"))
        return text

    def _seq(self, path: Path) -> Seq:
        result = Seq()
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            spot = (self._where(event), len(result))
            result.add(self._node(event, (*path, len(result))), spot)
        return result

    def _map(self, start: Any, path: Path) -> Map:
        result = Map(self._where(start))
        inherited: list[Any] = []
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            place = self._where(event)
            spelling = self._text(event) if isinstance(event, yaml.ScalarEvent) else self._node(event, path)
            if not isinstance(spelling, str):
                raise _Stop(place.line, Phrase("A field's name must be text. Quote text that starts with a bracket."))
            key = spelling.lower().strip()
            value = self._node(self._next(), (*path, spelling))
            if key == "<<":
                inherited += value if isinstance(value, Seq) else [value]
            elif key in result:
                self._problems.append(Problem.at(place, (*path, spelling), given_twice(spelling, result.places[key])))
            else:
                result[key] = value
                result.places[key] = place
                if key != spelling:
                    result.spellings[key] = spelling
        for parent in inherited:
            _inherit(result, parent)
        return result


def _inherit(child: Map, parent: Any) -> None:
    if not isinstance(parent, Map):
        raise _Stop(child.place.line, Phrase("“<<” takes an anchor that names a set of fields."))
    for key, value in parent.items():
        if key not in child:
            child.put(key, value, parent)
