"""Maps and lists that remember where they were written."""

from typing import Any

from bot.catalog.problems import Path, Place
from bot.phrases import Phrase, shorten


class Map(dict[str, Any]):
    """A mapping with keys in lower case. `spellings` has the originals of the keys that were not."""

    __slots__ = ("place", "places", "spellings")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}
        self.spellings: dict[str, str] = {}

    def put(self, key: str, value: Any, source: "Map") -> None:
        """Set `key`, and copy from `source` where and how it was written."""
        self[key] = value
        self.places[key] = source.places[key]
        if key in source.spellings:
            self.spellings[key] = source.spellings[key]


class Seq(list[Any]):
    """A list whose `spots` give each element's place, and its position in the list that it was written in."""

    __slots__ = ("spots",)

    def __init__(self) -> None:
        self.spots: list[tuple[Place, int]] = []

    def add(self, value: Any, spot: tuple[Place, int]) -> None:
        self.append(value)
        self.spots.append(spot)

    def joined(self, other: "Seq") -> "Seq":
        result = Seq()
        result += [*self, *other]
        result.spots = self.spots + other.spots
        return result


def locate(root: Map, path: Path) -> tuple[Place, Path]:
    """Where the value at `path` was written (or else its nearest parent), and its path in that file."""
    node: Any = root
    place = root.place
    written = list(path)
    for depth, step in enumerate(path):
        if isinstance(node, Map) and isinstance(step, str) and step in node:
            place, written[depth] = node.places[step], node.spellings.get(step, step)
        elif isinstance(node, Seq) and isinstance(step, int) and step < len(node):
            place, written[depth] = node.spots[step]
        else:
            break
        node = node[step]
    return place, tuple(written)


def given_twice(key: str, first: Place) -> Phrase:
    return Phrase(
        "“{key}” is given twice. The first is in {file}, line {line}.",
        key=shorten(key),
        file=first.origin.file,
        line=str(first.line),
    )
