"""Make an imported pack pass `check`, by removing what fails and reporting it at its line in the original file."""

from collections.abc import Sequence
from typing import Any

from bot.catalog.entries import GIVING_FIELDS
from bot.catalog.problems import Problem
from bot.importers.findings import Findings
from bot.importers.writer import Writer
from bot.phrases import Phrase
from bot.treasure.parcel import Native
from bot.treasure.rolls import as_text

_ODDS = ("range", "weight")
_ITEM_ONLY = ("type", "slot", "value", "tier", "unique", "stackable", "unidentified", "load")


def at_source(writer: Writer, problem: Problem) -> Problem:
    """Move a problem of the written pack to the line of the row that it came from."""
    steps = problem.path.split(".")
    table = writer.tables.get(steps[1]) if steps[0] == "tables" and len(steps) > 1 else None
    if table is None:
        return problem
    line = table.rows[int(steps[3])].line if len(steps) > 3 and steps[3].isdecimal() else table.line
    return Problem(problem.level, table.file, max(1, line), problem.path, problem.message)


def repair(writer: Writer, document: dict[str, Any], errors: Sequence[Problem], found: Findings) -> bool:
    """Remove from `document` whatever causes the errors, and return whether anything changed."""
    repaired = False
    for problem in errors:
        steps = problem.path.split(".")
        if steps[0] != "tables" or len(steps) < 2 or steps[1] not in writer.tables:
            continue
        table = document["tables"][steps[1]]
        remedy = _repair_entry(table["entries"], steps[3:]) if len(steps) > 3 else _repair_table(table, steps[2:])
        if remedy:
            repaired = True
            origin = at_source(writer, problem)
            message = Phrase("{problem} {remedy}", problem=problem.message, remedy=remedy)
            found.notes.append(Problem("warning", origin.file, origin.line, origin.path, message))
    return repaired


def _repair_table(table: Native, steps: Sequence[str]) -> Phrase | None:
    if not steps:
        _cut_calls(table["entries"])
        return Phrase("Its rolls on tables are now plain text.")
    if steps[0] == "die" and table.pop("die", None):
        return Phrase("The die was left out, so the rows decide it.")
    if steps[0] == "die" and all("range" in entry for entry in table["entries"]):
        for entry in table["entries"]:
            del entry["range"]
            entry["weight"] = "1"
        return Phrase("Its faces were left out, so each row is as likely as another.")
    return None


def _cut_calls(entries: list[Native]) -> None:
    """Replace every roll on a table with plain text, which breaks any loop."""
    for position, entry in enumerate(entries):
        if "table" in entry:
            entries[position] = {name: entry[name] for name in _ODDS if name in entry} | as_text(f"→ {entry['table']}")
        _cut_calls(entry.get("all", []))


def _repair_entry(entries: list[Native], steps: Sequence[str]) -> Phrase | None:
    """Remove the field at the path `steps`, or else empty the row. Return what was done, if anything."""
    entry = entries[int(steps[0])]
    rest = steps[1:]
    if len(rest) > 1 and rest[0] == "all" and "all" in entry:
        return _repair_entry(entry["all"], rest[1:])
    if not rest and (misplaced := [name for name in _ITEM_ONLY if entry.pop(name, None) is not None]):
        return Phrase("{fields} was left out.", fields=misplaced)
    if rest and rest[0] in entry and rest[0] not in {*GIVING_FIELDS, *_ODDS, "key", "name", "when"}:
        del entry[rest[0]]
        return Phrase("{fields} was left out.", fields=rest[0])
    if rest and (rest[0] in _ODDS or rest[0] not in entry):
        return None
    odds = {name: entry[name] for name in _ODDS if name in entry}
    entry.clear()
    entry.update(odds, nothing=True)
    return Phrase("The row gives nothing instead.")
