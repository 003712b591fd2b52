"""Turn the rows of ItemDispatcher's `items.2da` into native dispatch rules."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from bot.catalog import values
from bot.catalog.conditions import DIFFICULTIES
from bot.catalog.naming import key_apart, key_for
from bot.catalog.problems import Invalid
from bot.catalog.selectors import parse_selector, parse_source
from bot.importers.findings import Findings
from bot.phrases import Phrase, shorten

_TEN_COLUMNS = ("item", "target", "source", "amount", "chapter", "difficulty", "tier", "equip", "steal", "chance")
_FOURTEEN_COLUMNS = (
    *("item_quantity", "item_per_target", "amount", "item", "count", "target", "source"),
    *("chapter", "time", "difficulty", "equip", "steal", "droppable", "chance"),
)
_HEADINGS = frozenset({"objet", "item", "cible", "target", "source", "chance"})
_NAMED = re.compile(r"(?<![^|&!])([^|&!?*][^|&!]*)\.(grp|cre|sto|cnt)(?![^|&])")
_COUNT = re.compile(r"(\*|[0-9][0-9%-]*)#(.*)")


class Line(NamedTuple):
    number: int
    cells: list[str]


def as_key(name: str) -> str:
    return name.lower() if re.fullmatch(values.KEY_PATTERN, name.lower()) else key_for(name.lower())


def percentage(text: str) -> Fraction:
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,4})?%?", text):
        raise Invalid("A chance is a percentage, like 50, not “{text}”.", text=shorten(text))
    return Fraction(text.removesuffix("%"))


def _with_keys(text: str) -> str:
    """Replace the game's file names in a selector with keys, which allow fewer characters."""
    return _NAMED.sub(lambda match: f"{as_key(match[1])}.{match[2]}", values.text(text, 1_000))


def selector(text: str, count: str = "") -> str:
    """Write a target as a native selector, and raise `Invalid` if it is not one."""
    if match := _COUNT.fullmatch(text):
        count, text = count or match[1], match[2]
    written = values.text(f"{count}#{_with_keys(text)}" if count else _with_keys(text), 1_000)
    parse_selector(written)
    return written


class Rules:
    """Collects the rules. It also makes `groups` for lists of targets, and keeps each item's name in `items` by key."""

    def __init__(self, found: Findings, groups: set[str], treasures: set[str]) -> None:
        self._found = found
        self._given_groups = groups
        self.treasures = treasures
        self.rules: list[dict[str, Any]] = []
        self.groups: dict[str, list[str]] = {}
        self.items: dict[str, str] = {}

    def item(self, cell: str) -> str:
        """Record the item that a cell names, and return its key."""
        name = cell.removesuffix(".itm")
        if not re.fullmatch(r"(?=.*\w)[\w#!@$'-]{1,64}", name[:65]):
            raise Invalid("“{text}” is not the name of an item.", text=shorten(cell))
        key = as_key(name)
        if self.items.get(key, name) != name:
            key = key_apart(key, name)
        self.items[key] = name
        return key

    def gift(self, cell: str) -> tuple[str, str]:
        """Return the native field that gives what a cell names (`item`, `table` or `group`), and its key."""
        name, _, suffix = cell.rpartition(".")
        if name and suffix in {"grp", "rnd"}:
            return "group" if suffix == "grp" else "table", as_key(name)
        if (key := as_key(cell.removesuffix(".itm"))) in self.treasures:
            return "table", key
        return "item", self.item(cell)

    def read(self, lines: Sequence[Line]) -> None:
        if not lines:
            return
        first = lines[0]
        columns = _FOURTEEN_COLUMNS if len(first.cells) > 12 or first.cells[0] == "item_quantity" else _TEN_COLUMNS
        width = len(columns)
        if _HEADINGS & set(first.cells) or (columns is _FOURTEEN_COLUMNS and all(map(str.isidentifier, first.cells))):
            lines = lines[1:]
            width = max(width, len(first.cells))
            for name in first.cells[len(columns) :][:10]:
                self._meaningless(first.number, name)
        for line in lines:
            try:
                if len(line.cells) > width:
                    raise Invalid("It has {count} columns instead of {limit}.", count=len(line.cells), limit=width)
                row = {name: cell for name, cell in zip(columns, line.cells, strict=False) if cell != "-"}
                self.rules.append(self._rule(row, line.number, lists=columns is _FOURTEEN_COLUMNS))
            except Invalid as error:
                self._found.note(line.number, Phrase("This row was skipped. {why}", why=error.phrase))

    def _meaningless(self, line: int, column: str) -> None:
        message = Phrase("The column “{name}” has no meaning here, so it was left out.", name=shorten(column))
        self._found.note(line, message)

    def _rule(self, row: Mapping[str, str], line: int, *, lists: bool) -> dict[str, Any]:
        if "item" not in row:
            raise Invalid("It names no item.")
        rest = {
            "source": _source(row["source"]) if "source" in row else None,
            "amount": self._amount(row, line),
            "chance": _chance(row["chance"]) if "chance" in row else None,
            "equip": _maybe(row.get("equip", "0")),
            "steal": _maybe(row.get("steal", "0")),
            "when": _when(row),
        }
        target = self._target(row, line, lists=lists)
        field, key = self.gift(row["item"])
        for column in ("item_quantity", "droppable"):
            if row.get(column, "1") != "1":
                self._meaningless(line, column)
        return {field: key} | {name: value for name, value in ({"target": target} | rest).items() if value}

    def _target(self, row: Mapping[str, str], line: int, *, lists: bool) -> str | None:
        count = self._one_range(row["count"], line) if row.get("count", "1") != "1" else ""
        if "target" not in row and not count:
            return None
        target = row.get("target", "?")
        if not lists or "|" not in target:
            return selector(target, count)
        members = [selector(each) for each in _alternatives(values.text(target, 1_000))]
        # Groups of one name are united across packs, so the name must follow from the members.
        key = "any-of-" + hashlib.sha256(" ".join(members).encode(errors="replace")).hexdigest()[:10]
        written = selector(f"{key}.grp", count)
        if key not in self._given_groups:
            self.groups[key] = members
        return written

    def _one_range(self, cell: str, line: int) -> str:
        """Write a list of numbers such as `1|2|5` as one range, with a warning if that fills a gap."""
        if "|" not in cell:
            return cell
        numbers = [values.whole(each, 0, 10**9) for each in cell.split("|")]
        text = str(values.Span(min(numbers), max(numbers)))
        if len(set(numbers)) <= max(numbers) - min(numbers):
            message = Phrase("The list “{text}” was read as the range {range}.", text=shorten(cell), range=text)
            self._found.note(line, message)
        return text

    def _amount(self, row: Mapping[str, str], line: int) -> str | None:
        cells = [self._one_range(row[name], line) for name in ("item_per_target", "amount") if name in row]
        factors = [cell for cell in cells if cell != "1"]
        for cell in factors:
            if not re.fullmatch(r"[0-9]{1,9}(-[0-9]{1,9})?", cell):
                raise Invalid("Write an amount like 2 or 1-5, not “{text}”.", text=shorten(cell))
        if not factors:
            return None
        spans = [values.span(cell) for cell in factors]
        dice = [str(low) if low == high else f"(1d{high - low + 1}+{low}-1)" for low, high in spans]
        amount = factors[0] if len(factors) == 1 else "x".join(dice)
        values.amount(amount)
        return amount


def _alternatives(target: str) -> list[str]:
    """Expand a target into the selectors that it offers a choice between.

    `a&b|c` means both a and b, or else c. The values in `2|5.lvl` share their suffix and whatever it is joined to.
    """
    choices = [""]
    while match := re.search(r"(?<![^|&])((?:[^|&.!]+\|)+[^|&.]+)\.([a-z]+)", target):
        if "|" in (head := target[: match.start()]) or len(choices) > 100:
            break
        choices = [f"{each}{head}{value}.{match[2]}" for each in choices for value in match[1].split("|")]
        target = target[match.end() :]
    tail, *others = target.split("|", 1)
    choices = [each + tail for each in choices]
    if len(choices) + target.count("|") > 100:
        raise Invalid("This target lists too many combinations.")
    return choices + (_alternatives(others[0]) if others else [])


def _source(cell: str) -> str:
    parse_source(written := values.text(_with_keys(cell), 1_000))
    return written


def _chance(cell: str) -> str | None:
    values.chance(written := f"{cell.removesuffix('%')}%")
    return None if percentage(cell) == 100 else written


def _maybe(cell: str) -> str | bool:
    """Read a yes-or-no cell, in which `?` means that it is decided at random."""
    if cell not in {"0", "1", "?", "0|1", "1|0"}:
        raise Invalid("Equip and steal are 0, 1 or ?, not “{text}”.", text=shorten(cell))
    return {"0": False, "1": True}.get(cell, "random")


def _difficulty(cell: str) -> str:
    if not re.fullmatch(r"[1-5](\+|-[1-5]?)?", cell):
        raise Invalid("A difficulty is 1 to 5, like 3, 4+ or 2-4, not “{text}”.", text=shorten(cell))
    values.span(cell)
    return re.sub(r"[1-5]", lambda match: DIFFICULTIES[int(match[0]) - 1], cell)


def _when(row: Mapping[str, str]) -> dict[str, str | list[str]]:
    when: dict[str, str | list[str]] = {}
    for name in ("chapter", "difficulty", "tier", "time"):
        if name in row:
            read = _difficulty if name == "difficulty" else values.label if name == "time" else values.span
            tests = [str(read(each)) for each in values.text(row[name], 1_000).split("|")]
            when[name] = tests if len(tests) > 1 else tests[0]
    return when
