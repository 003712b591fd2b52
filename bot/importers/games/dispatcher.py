"""Import ItemDispatcher's `dispatching` folder, with its rules, groups and treasures."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from bot.catalog.problems import Invalid
from bot.errors import Refusal
from bot.importers.findings import Findings, Source, Upload, check_rows
from bot.importers.games.dispatcher_rules import Line, Rules, as_key, percentage, selector
from bot.phrases import Phrase, shorten

_PATH = re.compile(r"(?is)(?:.*/)?dispatching/(groups|treasures)/(.+)\.2da|(?:.*?/)??(groups|treasures)/(.+)\.2da")
_COMMENT = re.compile(r"(?:^|\s)#|//")


class _Member(NamedTuple):
    """A row of a group or a treasure. `calls` are the other groups or treasures that it names."""

    file: str
    line: int
    text: str
    calls: tuple[str, ...]
    chance: Fraction | None = None


def recognises(upload: Upload) -> bool:
    return any(_role(upload, path) for path in upload.files)


def read(upload: Upload, found: Findings) -> None:
    files = _files(upload, found)
    groups: dict[str, list[_Member]] = {key: [] for key, _, _ in files["groups"]}
    treasures: dict[str, list[_Member]] = {key: [] for key, _, _ in files["treasures"]}
    rules = Rules(found, set(groups), set(treasures))
    for kind, lists in (("groups", groups), ("treasures", treasures)):
        for key, found.file, lines in files[kind]:
            lists[key] += _members(kind, lines, rules, found)
        _break_loops(lists, found)
    for _, found.file, lines in files["items"]:
        rules.read(lines)
    found.sections["groups"] = {key: [each.text for each in rows] for key, rows in groups.items()} | rules.groups
    found.sections["tables"] = {key: _table(rows, found) for key, rows in treasures.items()}
    found.sections["items"] = {key: {} for key in rules.items}
    found.sections["dispatch"] = rules.rules


def _role(upload: Upload, path: str) -> tuple[str, str] | None:
    """Say whether a file holds items, a group or a treasure, and under which name. None means that it is not read."""
    # A zip of nothing but groups has lost that folder's name, unless the zip bears it.
    if match := _PATH.fullmatch(path) or _PATH.fullmatch(f"{upload.name.removesuffix('.zip')}/{path}"):
        return (match[1] or match[3]).lower(), (match[2] or match[4]).replace("/", "-")
    return ("items", "items") if re.fullmatch(r"(?i)items(?: \([0-9]+\))?\.2da", path.rpartition("/")[2]) else None


def _files(upload: Upload, found: Findings) -> dict[str, list[tuple[str, str, list[Line]]]]:
    """Sort the files by what they hold, each as its key, its path and its lines. Refuses an upload with none."""
    files: dict[str, list[tuple[str, str, list[Line]]]] = {"items": [], "groups": [], "treasures": []}
    others = []
    count = 0
    for path, data in upload.files.items():
        if role := _role(upload, path) or (("items", "items") if len(upload.files) == 1 else None):
            lines = list(_lines(Source(path, data)))
            check_rows(count := count + len(lines))
            files[role[0]].append((as_key(role[1]), path, lines))
        else:
            others.append(path)
    if not any(files.values()):
        raise Refusal("import", "There is no items.2da here, and no .2da file in groups or treasures.")
    if others:
        message = Phrase("Only items.2da, groups and treasures are read. Files left out: {count}.", count=len(others))
        found.note(1, message, others[0])
    return files


def _lines(source: Source) -> Iterator[Line]:
    signed = False
    for number, text in enumerate(source.text.split("\n"), 1):
        if not (cells := _COMMENT.split(text, maxsplit=1)[0].lower().split()):
            continue
        # In a 2DA file, the line under the “2DA” signature gives the default value and is not a row.
        is_default = signed and len(cells) == 1 and re.fullmatch(r"\*+|-|-?[0-9]+", cells[0])
        signed = cells[0] == "2da"
        if not (signed or is_default):
            yield Line(number, cells)


def _members(kind: str, lines: list[Line], rules: Rules, found: Findings) -> Iterator[_Member]:
    for line in lines:
        try:
            yield (_group_row if kind == "groups" else _treasure_row)(found.file, line, rules)
        except Invalid as error:
            found.note(line.number, Phrase("This row was skipped. {why}", why=error.phrase))


def _group_row(file: str, line: Line, rules: Rules) -> _Member:
    cell = line.cells[0]
    text = f"{rules.item(cell)}.itm" if cell.endswith(".itm") else selector(cell)
    return _Member(file, line.number, text, tuple(re.findall(r"([a-z0-9_-]+)\.grp", text)))


def _treasure_row(file: str, line: Line, rules: Rules) -> _Member:
    chance = percentage(line.cells[1]) if line.cells[1:2] not in ([], ["-"]) else None
    if chance == 0:
        raise Invalid("It has no chance of coming up.")
    field, key = rules.gift(line.cells[0])
    if field == "group" or (field == "table" and key not in rules.treasures):
        raise Invalid("“{name}” is neither an item nor a treasure of this import.", name=shorten(line.cells[0]))
    return _Member(file, line.number, key, (key,) if field == "table" else (), chance)


def _break_loops(lists: Mapping[str, list[_Member]], found: Findings) -> None:
    """Drop each row that would put a list inside itself.

    The search is depth first and keeps its own stack, since a chain may be as long as there are files.
    """
    seen: set[str] = set()
    for start in lists:
        path: dict[str, Iterator[str]] = {}
        key: str | None = start
        while key is not None or path:
            if key is None:
                path.popitem()
            elif key in lists and key not in seen:
                seen.add(key)
                path[key] = iter(())
                lists[key][:] = [row for row in lists[key] if not _closes_loop(row, path, found)]
                path[key] = iter([name for row in lists[key] for name in row.calls])
            key = next(path[next(reversed(path))], None) if path else None


def _closes_loop(row: _Member, path: Mapping[str, object], found: Findings) -> bool:
    if name := next((name for name in row.calls if name in path), None):
        message = Phrase("This row was skipped, because it would put “{name}” inside itself.", name=name)
        found.note(row.line, message, row.file)
    return name is not None


def _table(rows: list[_Member], found: Findings) -> dict[str, Any]:
    """Write a treasure as a weighted table. Rows with no chance share what the others leave of 100."""
    left = 100 - sum((row.chance or 0 for row in rows), Fraction(0))
    sharing = sum(row.chance is None for row in rows)
    if left < 0:
        found.note(rows[0].line, Phrase("These chances add up to over 100, so they were scaled down."), rows[0].file)
    entries: list[dict[str, Any]] = []
    for row in rows:
        if (weight := row.chance or left / sharing) > 0:
            entries.append({"weight": str(weight), "table" if row.calls else "item": row.text})
        else:
            found.note(row.line, Phrase("This row has no chance of coming up, so it was left out."), row.file)
    if left > 0 and not sharing:
        entries.append({"weight": str(left), "nothing": True})
    return {"replace": True, "entries": entries}
