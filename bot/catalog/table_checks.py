"""Checks of how a table's rows fit its mode and its die."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from bot.catalog.document import Map
from bot.catalog.limits import MAX_FACES
from bot.catalog.problems import Invalid, Path
from bot.catalog.tables import Band, Table
from bot.catalog.validate import Validator
from bot.catalog.values import Span
from bot.phrases import Phrase


def check_shapes(check: Validator) -> set[str]:
    """Check tables as written, so that a bad entry does not hide these. Returns the keys of those that fail."""
    tables = check.raw("tables")
    failed = set()
    for key, table in tables.items() if isinstance(tables, Map) else ():
        fields = {} if table is None else table
        if isinstance(fields, dict) and (fault := _fault(fields)):
            check.report(("tables", key, *fault[0]), fault[1])
            failed.add(key)
    return failed


def _fault(table: Mapping[str, Any]) -> tuple[Path, Phrase] | None:
    field = "texts" if table.get("texts") else "entries"
    rows = table.get(field) or []
    mode = str(table.get("mode") or "one").strip().lower()
    if table.get("texts") and table.get("entries"):
        return ("texts",), Phrase(
            "A table has either entries or texts. To swap one for the other, add “replace: true”."
        )
    if not isinstance(rows, list):
        return None
    if not rows:
        return (field,), Phrase("This table has no entries.")
    ranged, weighted = (
        [isinstance(row, Map) and row.get(name) is not None for row in rows] for name in ("range", "weight")
    )
    if mode == "each":
        if table.get("die") or any(ranged) or any(weighted):
            return ("mode",), Phrase("In an “each” table entries have a chance; there is no die, range or weight.")
    elif any(weighted) and (any(ranged) or table.get("die")):
        return (field, weighted.index(True), "weight"), Phrase("A table goes by range and die or by weight, not both.")
    elif any(ranged) and not all(ranged):
        return (field, ranged.index(False)), Phrase("This entry needs a range, like the others in its table.")
    elif mode == "one" and not (any(ranged) or any(weighted) or 2 <= len(rows) <= MAX_FACES):
        return (field,), Phrase(
            "A table with a face for each entry has 2 to {limit} entries, and this has {count}. "
            "Give them weights, or use “mode: each”.",
            limit=MAX_FACES,
            count=len(rows),
        )
    return None


def check_tables(check: Validator, tables: Mapping[str, Table]) -> dict[str, Table]:
    """Warn of gaps, overlaps and rows that cannot come up. Returns the tables that can be rolled."""
    sound = {}
    for key, table in tables.items():
        if not check.affords(("tables", key, "die" if table.die else "entries"), partial(getattr, table, "effort")):
            continue
        try:
            bands = table.bands
        except Invalid as invalid:
            check.report(("tables", key, "die"), invalid.phrase)
            continue
        if not any(band.rows for band in bands):
            check.report(("tables", key, "die"), Phrase("No face of this die is in any entry's range."))
            continue
        sound[key] = table
        _check_faces(check, ("tables", key, "entries"), table)
    return sound


def _check_faces(check: Validator, path: Path, table: Table) -> None:
    if gaps := [band for band in table.bands if not band.rows]:
        check.warn(path, Phrase("There is a gap: no entry covers {faces}, which is rolled again.", faces=_faces(gaps)))
    shared: dict[int, list[Band]] = {}
    for band in table.bands:
        for row in band.rows[1:]:
            shared.setdefault(row, []).append(band)
    for row, bands in shared.items():
        message = Phrase(
            "This overlaps an earlier entry on {faces}: every entry that matches is given.", faces=_faces(bands)
        )
        check.warn((*path, row, "range"), message)
    reached = {row for band in table.bands for row in band.rows}
    for row in set(range(len(table.rows))) - reached:
        message = Phrase("This can never come up: {die} does not roll it.", die=table.dice and table.dice.notation)
        check.warn((*path, row, "range"), message)


def _faces(bands: Iterable[Band]) -> list[str]:
    return [str(Span(band.faces[0], band.faces[-1])) for band in bands][:20]
