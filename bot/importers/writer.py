"""Write what the readers found as the document of a native pack."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

from bot.catalog import values
from bot.catalog.catalog import Catalog
from bot.catalog.limits import MAX_FACES
from bot.catalog.naming import key_for
from bot.importers.findings import Findings, FoundTable, Result, Row
from bot.importers.key_choice import DIE_IN_NAME, ItemKeys, table_keys
from bot.importers.row_text import Native, RowReader
from bot.phrases import shorten

_FILLER = re.compile(r"(?i)^the |^la table (?:des? |du )?|\btable\b|\bbelow\b|\babove\b|[“”\"']")


class Writer:
    """Writes one pack. `earlier` holds its previous version, and `tables` maps each key to the table it came from."""

    def __init__(self, found: Findings, known: Catalog, name: str, earlier: Catalog) -> None:
        self._found = found
        self._known = known
        self._name = name
        self.tables: dict[str, FoundTable] = {}
        self._keys: dict[FoundTable, str] = {}
        self._names: dict[str, str] = {}
        self._item_keys = ItemKeys(known, earlier)
        tables = [table for table in found.tables if table.rows]
        for table in tables:
            table.name = shorten(" ".join((table.name or name).split()), 200) or "Table"
        for key, table in zip(table_keys([each.name for each in tables], name, known, earlier), tables, strict=True):
            self.tables[key] = table
            self._keys[table] = key
            for spelling in (table.name, *table.aliases):
                self._names.setdefault(values.fold(spelling), key)
                self._names.setdefault(_loosely(spelling), key)

    def document(self) -> dict[str, Any]:
        sections = dict(self._found.sections)
        header = {"name": self._name} | sections.pop("pack", {})
        tables = {key: self._table(key, table) for key, table in self.tables.items()}
        # A box is looked up before a table, and must not hide one that was imported under its key.
        hidden = [key for key in tables if key in self._known.boxes]
        boxes = {key: {"replace": True, "name": self.tables[key].name, "tables": [key]} for key in hidden}
        whole = {
            "pack": header,
            **sections,
            "tables": tables | sections.get("tables", {}),
            "boxes": boxes | sections.get("boxes", {}),
        }
        return {name: section for name, section in whole.items() if section}

    def _table(self, key: str, table: FoundTable) -> Native:
        picks_one = table.mode != "each"
        ranged = picks_one and all(row.faces for row in table.rows)
        fits_no_die = table.mode == "one" and not 2 <= len(table.rows) <= MAX_FACES
        weighted = picks_one and not ranged and (fits_no_die or any(row.weight for row in table.rows))
        entries = []
        for row, entry in zip(table.rows, _keys_once(self._entry(key, table, row) for row in table.rows), strict=True):
            if row.chance is not None and row.chance != 1:
                entry = ({"all": [entry]} if "chance" in entry else entry) | {"chance": _percent(row.chance)}
            if ranged:
                entry = {"range": str(row.faces)} | entry
            elif weighted:
                entry = {"weight": _decimal(row.weight or Fraction(1))} | entry
            entries.append(entry)
        head = {
            "replace": True,
            "name": table.name,
            "description": shorten(table.description.strip(), 4_000),
            "mode": table.mode != "one" and table.mode,
            "die": picks_one and not weighted and table.die,
        }
        return {name: value for name, value in head.items() if value} | {"entries": entries}

    def _entry(self, key: str, table: FoundTable, row: Row) -> Native:
        def find_table(name: str) -> str | None:
            return (self._names.get(values.fold(name)) or self._names.get(_loosely(name))) if name else key

        reader = RowReader(self._known, find_table, lambda message: self._found.note(row.line, message, table.file))
        entries = [entry for result in row.results for entry in self._entries(reader, result)]
        if len(entries) < 2:
            return entries[0] if entries else {"nothing": True}
        return {"all": list(_keys_once(entries))}

    def _entries(self, reader: RowReader, result: Result) -> list[Native]:
        if result.entry is not None:
            known = self._known.item_names.get(values.fold(str(result.entry.get("name", ""))))
            rest = {name: value for name, value in result.entry.items() if name not in {"key", "name"}}
            entries = [{"item": known, **rest} if known else dict(result.entry)]
        elif result.table is not None:
            entries = [{"table": self._keys[result.table]}] if result.table in self._keys else []
        elif result.reference:
            entries = [reader.reference(result.reference, result.text)]
        elif result.fields.keys() == {"amount"} and (coins := reader.coins(f"{result.fields['amount']} {result.text}")):
            return [coins]
        else:
            entries = reader.entries(result.text)
        for entry in entries:
            if "key" in entry and "name" in entry:
                entry["key"] = self._item_keys.key(entry["key"], entry["name"])
        if not (entries and result.fields):
            return entries
        only = entries[0] if len(entries) == 1 else {"all": entries}
        numbers = {name: _decimal(value) for name, value in result.fields.items() if isinstance(value, Fraction)}
        fields = result.fields | numbers
        if "amount" in fields and "amount" in only:
            fields["amount"] = f"({_as_dice(fields['amount'])})x({_as_dice(only['amount'])})"
        elif "amount" in fields and "coins" in only and result.entry is None:  # An amount does not multiply coins.
            only = {"all": [only]}
        return [only | fields]


def _keys_once(entries: Iterable[Native]) -> Iterator[Native]:
    """Nest each entry that repeats a key. A list may give a key only once, but the copies must keep it to stack."""
    used = set()
    for entry in entries:
        yield {"all": [entry]} if entry.get("key") in used else entry
        used.add(entry.get("key", ""))


def _as_dice(amount: object) -> str:
    """Rewrite a range such as `2-5` as dice, since inside an expression it would be a subtraction."""
    match = re.fullmatch(r"([0-9]+)-([0-9]+)", str(amount))
    return f"1d{int(match[2]) - int(match[1]) + 1}+{int(match[1]) - 1}" if match else str(amount)


def _loosely(name: str) -> str:
    """Reduce a table's name so that “the Gems table below” and “Gems (d6)” match.

    The `~` sets it apart from exact names.
    """
    words = _FILLER.sub(" ", DIE_IN_NAME.sub(" ", name).strip())
    return "~" + key_for(" ".join(words.split()))


def _decimal(number: Fraction) -> int | str:
    """Write a number as a decimal if that is exact, and otherwise as a fraction."""
    if number.denominator == 1:
        return number.numerator
    written = Decimal(number.numerator) / number.denominator
    return f"{written:f}" if Fraction(written) == number else str(number)


def _percent(chance: Fraction) -> str:
    written = str(_decimal(chance * 100))
    return str(chance) if "/" in written else f"{written}%"
