"""Work out what a Word paragraph inherits from its style, and the number that Word shows in front of it."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MAX_ANCESTORS = 10


class Mark(NamedTuple):
    """What stands in front of an item of a list, and how deeply the item is nested."""

    text: str
    level: int


def child(element: "Element | None", *path: str) -> "Element | None":
    for name in path:
        element = None if element is None else next(element.iterchildren(W + name), None)
    return element


def value(element: "Element | None", *path: str) -> str | None:
    """Return a setting, or None if it is absent. One that is present with no value is switched on."""
    setting = child(element, *path)
    return None if setting is None else setting.get(f"{W}val", "1")


def is_on(setting: str | None) -> bool:
    return setting not in {None, "0", "false", "off"}


def whole_number(setting: str | None, default: int) -> int:
    return int(setting) if setting and re.fullmatch("[0-9]{1,5}", setting) else default


def _by_id(parent: "Element | None", tag: str, key: str) -> dict[str | None, "Element"]:
    return {} if parent is None else {each.get(W + key, ""): each for each in parent.iterchildren(W + tag)}


class Styles:
    """A document's styles and lists. It counts the items of each list, so `mark` must be called in reading order."""

    def __init__(self, styles: "Element | None", numbering: "Element | None") -> None:
        self._styles = _by_id(styles, "style", "styleId")
        self._lists = _by_id(numbering, "num", "numId")
        self._schemes = _by_id(numbering, "abstractNum", "abstractNumId")
        self._counts: dict[str | None, dict[int, int]] = {}
        self._restarted: set[tuple[str | None, int]] = set()

    def _lineage(self, key: str | None) -> Iterator["Element"]:
        for _ in range(_MAX_ANCESTORS):
            if (style := self._styles.get(key)) is None:
                return
            yield style
            key = value(style, "basedOn")

    def _inherited(self, paragraph: "Element", *path: str) -> str | None:
        owners = [paragraph, *self._lineage(value(paragraph, "pPr", "pStyle"))]
        return next((found for owner in owners if (found := value(owner, "pPr", *path)) is not None), None)

    def name(self, paragraph: "Element") -> str:
        """Name a paragraph's style. Word stores the names of its own styles in English, whatever its language."""
        key = value(paragraph, "pPr", "pStyle")
        return (value(self._styles.get(key), "name") or key or "").lower()

    def heading_level(self, paragraph: "Element") -> int | None:
        name = self.name(paragraph)
        if match := re.fullmatch(r"heading ?([1-9])|title", name):
            return int(match[1] or 0)
        level = whole_number(self._inherited(paragraph, "outlineLvl"), 9)
        return level + 1 if level < 9 else None

    def of_run(self, run: "Element", paragraph: "Element") -> dict[str, str]:
        """Return the settings of a run of text, such as `b` and `vanish`, with those that it inherits."""
        owners = [run, *self._lineage(value(run, "rPr", "rStyle")), *self._lineage(value(paragraph, "pPr", "pStyle"))]
        groups = (group for owner in reversed(owners) for group in owner.iterchildren(f"{W}rPr"))
        return {str(each.tag).removeprefix(W): each.get(f"{W}val", "1") for group in groups for each in group}

    def mark(self, paragraph: "Element") -> Mark | None:
        """Count a paragraph, and return its bullet or number. Letters and Roman numerals are given as numbers."""
        key = self._inherited(paragraph, "numPr", "numId")
        if (instance := self._lists.get(key)) is None:
            return None
        level = whole_number(self._inherited(paragraph, "numPr", "ilvl"), 0)
        scheme = self._scheme(instance)
        override = _by_id(instance, "lvlOverride", "ilvl").get(str(level))
        look = child(override, "lvl")
        if look is None:
            look = _by_id(self._schemes.get(scheme), "lvl", "ilvl").get(str(level))
        form = value(look, "numFmt")
        if form in {"bullet", "none"} or look is None:
            return Mark("•", level) if form == "bullet" else None
        # Lists that share a scheme count on from one another, unless one says where it starts.
        counts = {above: count for above, count in self._counts.get(scheme, {}).items() if above <= level}
        counts[level] = counts[level] + 1 if level in counts else whole_number(value(look, "start"), 0)
        if (restart := value(override, "startOverride")) is not None and (key, level) not in self._restarted:
            self._restarted.add((key, level))
            counts[level] = whole_number(restart, 1)
        self._counts[scheme] = counts
        return Mark(f"{counts[level]}.", level)

    def _scheme(self, instance: "Element") -> str | None:
        """Find the scheme of a list, which may only point to a style that names the real one."""
        scheme = value(instance, "abstractNumId")
        if style := value(self._schemes.get(scheme), "numStyleLink"):
            key = value(self._styles.get(style), "pPr", "numPr", "numId")
            return value(self._lists.get(key), "abstractNumId")
        return scheme
