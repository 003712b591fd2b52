"""Import Next Run mods.

The game's guide describes a row's fields, but not how rows nest or what scale `chance` has, so both are inferred.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import PurePosixPath
from typing import Any

from bot.catalog import values
from bot.catalog.document import Map, Seq
from bot.catalog.limits import MAX_AMOUNT
from bot.catalog.naming import key_for
from bot.catalog.packs import is_document
from bot.catalog.problems import Invalid
from bot.errors import Refusal
from bot.importers import native
from bot.importers.findings import Findings, FoundTable, Result, Row, Source, Upload, check_rows
from bot.importers.vtt import foundry
from bot.importers.yaml_and_json import documents, lined, spaced, text_at
from bot.phrases import Phrase, shorten

_FIELDS = frozenset({"obj", "min", "max", "chance"})
_WRAPPERS = frozenset({"list", "lists", "items", "rows", "entries", "data", "objs", "objects", "values"})
_OBJ = re.compile(r'(?i)"obj"\s{0,20}:')
_BESIDE_OBJ = re.compile(r'(?i)"(?:min|max|chance)"\s{0,20}:')
_IN_GAME_CODE = re.compile(r"(?i)(gold|loot|warriors|defenders|mages|gatherers|crafters)[_0-9]")


@dataclass
class _List:
    name: str
    line: int
    rows: list[Map]


def recognises(upload: Upload) -> bool:
    sources = upload.sources
    if len(sources) == 1:
        [source] = sources
        is_mod = source.text.lstrip().startswith(("{", "[", "//")) and _OBJ.search(source.text) is not None
        is_mod = is_mod and bool(_BESIDE_OBJ.search(source.text) or _named(upload, "list.json"))
        return is_mod and not native.recognises(source) and not foundry.recognises(source)
    has_rows = any(_OBJ.search(source.text) for source in _named(upload, "list.json"))
    has_data = any(PurePosixPath(name.lower()).match("data/*.json") for name in upload.files)
    if not has_rows and not (has_data and _named(upload, "modinfo.json")):
        return False
    return not any(native.recognises(each) or foundry.recognises(each) for each in sources if is_document(each.name))


def read(upload: Upload, found: Findings) -> None:
    manifests, lists = _named(upload, "modinfo.json"), _named(upload, "list.json")
    if len(upload.files) == 1 and not manifests:
        lists = upload.sources
    if len(manifests) > 1:
        raise Refusal("import", "There are {count} mods here. Import them one at a time.", count=len(manifests))
    if not lists:
        raise Refusal("import", "This mod has no list.json, which is where its loot would be.")
    for source in manifests:
        _read_manifest(source, found)
    for source in lists:
        _read_lists(source, found)
    if others := sorted(upload.files.keys() - {source.name for source in (*manifests, *lists)}):
        message = Phrase("Only modinfo.json and list.json are read. Other files left out: {count}.", count=len(others))
        found.note(1, message, others[0])


def _named(upload: Upload, name: str) -> list[Source]:
    return [source for source in upload.sources if PurePosixPath(source.name).name.lower() == name]


def _parsed(source: Source, found: Findings) -> list[Any]:
    found.file = source.name
    return documents(source.name, source.data, lambda _path: True)[0]


def _read_manifest(source: Source, found: Findings) -> None:
    manifest = next(iter(_parsed(source, found)), None)
    pack = found.sections.setdefault("pack", {})
    if name := " ".join((text_at(manifest, "name") or text_at(manifest, "title")).split()):
        pack["name"] = shorten(name, 100)
    if isinstance(manifest, Map) and manifest.get("order") is not None:
        try:
            pack["order"] = values.whole(manifest["order"], -(10**9), 10**9)
        except Invalid as error:
            found.note(manifest.places["order"].line, Phrase("The order was left out. {why}", why=error.phrase))


def _read_lists(source: Source, found: Findings) -> None:
    lists = [each for document in _parsed(source, found) for each in _walk(document, (), 1, found)]
    check_rows(sum(len(each.rows) for each in lists))
    names = {each.name.casefold() for each in lists}
    tables = [
        FoundTable(spaced(each.name), each.line, _rows(each, names, found), aliases=[each.name]) for each in lists
    ]
    # The whole file gets one scale, since a list of rare things in percentages looks like fractions.
    highest = max((row.chance or 0 for table in tables for row in table.rows), default=0)
    if highest > 100:
        found.note(1, Phrase("A chance is over 100, so chances were read as weights."))
    elif highest > 1:
        found.note(1, Phrase("A chance is over 1, so chances were read as percentages, from 0 to 100."))
    elif highest:
        found.note(1, Phrase("No chance is over 1, so chances were read as fractions, from 0 to 1."))
    for table in tables:
        _set_odds(table, None if highest > 100 else 100 if highest > 1 else 1, found)
        if table.rows:
            found.add(table)
    if line := next((each.line for each in lists if _IN_GAME_CODE.match(each.name)), None):
        found.note(line, Phrase("Each list is a table by itself: the game's 50% choices between lists are not made."))


def _is_row(node: Any) -> bool:
    if not isinstance(node, Map) or not node.keys() & _FIELDS:
        return False
    return bool(text_at(node, "obj")) or not any(isinstance(value, Map | Seq) for value in node.values())


def _walk(node: Any, path: tuple[str, ...], line: int, found: Findings) -> Iterator[_List]:
    """Find the lists in a document. Rows that share a parent are one list, named by the keys that lead to it."""
    if _is_row(node):
        yield _List(" ".join(path), line, [node])
        return
    children: list[tuple[str, int, Any]] = []
    if isinstance(node, Seq):
        children = [("", at, item) for at, item in lined(node)]
    elif isinstance(node, Map):
        if own := text_at(node, "name") or text_at(node, "id"):
            path = (own,)
        kept = [key for key, value in node.items() if key not in {"name", "id"} or not isinstance(value, str)]
        children = [(node.spellings.get(key, key), node.places[key].line, node[key]) for key in kept]
    # At the top of a file, a key names a list, even one of a single row.
    grouped = bool(path) or isinstance(node, Seq) or all(key.isdecimal() for key, _, _ in children)
    rows = [child for _, _, child in children if grouped and _is_row(child)]
    rest = [(key, at, child) for key, at, child in children if not (grouped and _is_row(child))]
    if rows:
        yield _List(" ".join(path), line, rows)
    elif not any(isinstance(child, Map | Seq) for _, _, child in rest):
        name = shorten(" ".join(path) or found.file)
        found.note(line, Phrase("“{name}” has no rows with obj, min, max or chance, so it was left out.", name=name))
        return
    for key, at, child in rest:
        if isinstance(child, Map | Seq):
            yield from _walk(child, (*path, shorten(key)) if key and key.lower() not in _WRAPPERS else path, at, found)
        else:
            found.note(at, Phrase("“{text}” is not a row, so it was left out.", text=shorten(key or str(child))))


def _rows(source: _List, names: set[str], found: Findings) -> list[Row]:
    rows = []
    for row in source.rows:
        line = row.place.line
        try:
            chance = None if row.get("chance") is None else _number(row, "chance")
            rows.append(Row(line, [_result(row, source.name, names, found)], chance=chance))
        except Invalid as error:
            found.note(line, Phrase("This row was skipped. {why}", why=error.phrase))
            continue
        if unknown := [shorten(key) for key in row if key not in _FIELDS]:
            found.note(line, Phrase("These fields were left out: {names}.", names=unknown[:10]))
    return rows


def _number(row: Map, key: str) -> Fraction:
    text = text_at(row, key)
    if not re.fullmatch(r"(?:[0-9]{1,12}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?:[eE][-+]?0?[0-9])?", text):
        raise Invalid("“{key}” must be a number of zero or more, not “{text}”.", key=key, text=shorten(text))
    return round(Fraction(text), 18)


def _result(row: Map, list_name: str, names: set[str], found: Findings) -> Result:
    obj = text_at(row, "obj") or ("gold" if list_name.lower().startswith("gold") else "")
    if not (name := spaced(shorten(obj, 200))):
        raise Invalid("It has no obj.")
    amount = _amount(row, found)
    if obj.lower() == "gold":
        return Result(entry={"coins": amount})
    fields = {} if amount == "1" else {"amount": amount}
    if obj.casefold() in names and obj.casefold() != list_name.casefold():
        found.note(row.place.line, Phrase("“{name}” is also a list, so the row rolls on it.", name=shorten(obj)))
        return Result(name, reference=obj, fields=fields)
    return Result(entry={"key": key_for(name), "name": name}, fields=fields)


def _amount(row: Map, found: Findings) -> str:
    given = {key: _number(row, key) for key in ("min", "max") if row.get(key) is not None}
    least = given.get("min", min(Fraction(1), given.get("max", Fraction(1))))
    most = given.get("max", least)
    if least > most or most > MAX_AMOUNT:
        raise Invalid("min cannot be over max, nor max over {limit}.", limit=MAX_AMOUNT)
    low, high = int(least + Fraction(1, 2)), int(most + Fraction(1, 2))
    if least.denominator > 1 or most.denominator > 1:
        found.note(row.place.line, Phrase("min and max were rounded to {low} and {high}.", low=low, high=high))
    amount = str(low) if low == high else f"{low}-{high}"
    values.amount(amount)
    return amount


def _set_odds(table: FoundTable, scale: int | None, found: Findings) -> None:
    """Use the chances as weights if they add up to a whole or have no `scale`; otherwise roll each row alone."""
    chances = [row.chance for row in table.rows if row.chance is not None]
    if not chances:
        if len(table.rows) > 1:
            found.note(table.line, Phrase("This list has no chances, so it gives one row, evenly."))
        return
    all_have_chances = len(chances) == len(table.rows) > 1
    if scale and not (all_have_chances and abs(sum(chances, Fraction(0)) / scale - 1) <= Fraction(1, 100)):
        table.mode = "each"
        for row in table.rows:
            row.chance = None if row.chance is None else row.chance / scale
        found.note(table.line, Phrase("Each row of this list is rolled on its own chance, or always if it has none."))
        return
    found.note(table.line, Phrase("This list gives one row, with its chances as weights."))
    for row in table.rows:
        row.weight, row.chance = row.chance, None
        if not row.weight:
            found.note(row.line, Phrase("This row has no chance of coming up, so it was left out."))
    table.rows = [row for row in table.rows if row.weight]
