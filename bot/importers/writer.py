"""Findings as a native pack."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from bot.catalog import values
from bot.catalog.catalog import Catalog
from bot.catalog.limits import MAX_FACES
from bot.catalog.naming import key_for
from bot.catalog.problems import Problem
from bot.importers.findings import Findings, FoundTable, Result, Row
from bot.importers.keys import DIE_IN_NAME, ItemKeys, table_keys
from bot.importers.meaning import Native, Reader
from bot.phrases import Phrase, shorten


class Writer:
    """`tables` has the source of each table written, by key. `earlier` holds the pack's last version, if any."""

    def __init__(self, found: Findings, known: Catalog, name: str, earlier: Catalog) -> None:
        self._found, self._known, self._name = found, known, name
        self.tables: dict[str, FoundTable] = {}
        self._keys: dict[FoundTable, str] = {}
        self._names: dict[str, str] = {}
        self._item_keys = ItemKeys(known, earlier)
        tables = [table for table in found.tables if table.rows]
        for table in tables:
            table.name = shorten(" ".join((table.name or name).split()), 200) or "Table"
        for key, table in zip(table_keys([each.name for each in tables], name, known, earlier), tables, strict=True):
            self.tables[key], self._keys[table] = table, key
            for spelling in (table.name, *table.aliases):
                self._names.setdefault(values.fold(spelling), key)
                self._names.setdefault(_loosely(spelling), key)

    def document(self) -> dict[str, Any]:
        sections = dict(self._found.sections)
        header = {"name": self._name} | sections.pop("pack", {})
        tables = {key: self._table(key, table) for key, table in self.tables.items()}
        # A box is looked up before a table, and must not hide one that was imported under its key.
        boxes = {
            key: {"replace": True, "name": self.tables[key].name, "tables": [key]}
            for key in tables
            if key in self._known.boxes
        }
        whole = {
            "pack": header,
            **sections,
            "tables": tables | sections.get("tables", {}),
            "boxes": boxes | sections.get("boxes", {}),
        }
        return {name: section for name, section in whole.items() if section}

    def note(self, table: FoundTable, line: int, message: Phrase) -> None:
        self._found.notes.append(Problem("warning", table.file, max(1, line), "", message))

    def _table(self, key: str, table: FoundTable) -> Native:
        ranged = all(row.faces for row in table.rows) and table.mode != "each"
        weighted = (
            table.mode != "each"
            and not ranged
            and (
                any(row.weight for row in table.rows) or (table.mode == "one" and not 2 <= len(table.rows) <= MAX_FACES)
            )
        )
        used: set[str] = set()
        entries = []
        for row in table.rows:
            entry = self._entry(key, table, row)
            if entry.get("key") in used:  # a key is given once in a list, and the copies should still stack
                entry = {"all": [entry]}
            used.add(entry.get("key", ""))
            odds: Native = (
                {"range": str(row.faces)}
                if ranged
                else {"weight": _decimal(row.weight or Fraction(1))}
                if weighted
                else {}
            )
            if row.chance is not None and row.chance != 1:
                entry = ({"all": [entry]} if "chance" in entry else entry) | {"chance": _percent(row.chance)}
            entries.append(odds | entry)
        head = {
            "replace": True,
            "name": table.name,
            "description": shorten(table.description.strip(), 4_000),
            "mode": table.mode != "one" and table.mode,
            "die": not weighted and table.mode != "each" and table.die,
        }
        return {name: value for name, value in head.items() if value} | {"entries": entries}

    def _entry(self, key: str, table: FoundTable, row: Row) -> Native:
        def find_table(name: str) -> str | None:
            return (self._names.get(values.fold(name)) or self._names.get(_loosely(name))) if name else key

        reader = Reader(self._known, find_table, lambda message: self.note(table, row.line, message))
        entries = [entry for result in row.results for entry in self._entries(reader, result)]
        if len(entries) < 2:
            return entries[0] if entries else {"nothing": True}
        keys = [entry.get("key") for entry in entries]
        return {
            "all": [
                {"all": [entry]} if entry.get("key") and entry["key"] in keys[:at] else entry
                for at, entry in enumerate(entries)
            ]
        }

    def _entries(self, reader: Reader, result: Result) -> list[Native]:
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
        fields = {name: _plain(value) for name, value in result.fields.items()}
        if "amount" in fields and "amount" in only:
            fields["amount"] = f"({_as_dice(fields['amount'])})x({_as_dice(only['amount'])})"
        elif "amount" in fields and "coins" in only and result.entry is None:  # an amount does not multiply coins
            only = {"all": [only]}
        return [only | fields]


def _as_dice(amount: object) -> str:
    """A range means a subtraction once it is inside an expression."""
    match = re.fullmatch(r"([0-9]+)-([0-9]+)", str(amount))
    return f"1d{int(match[2]) - int(match[1]) + 1}+{int(match[1]) - 1}" if match else str(amount)


def _plain(value: Any) -> Any:
    return _decimal(value) if isinstance(value, Fraction) else value


def _loosely(name: str) -> str:
    words = re.sub(
        r"(?i)^the |^la table (?:des? |du )?|\btable\b|\bbelow\b|\babove\b|[“”\"']",
        " ",
        DIE_IN_NAME.sub(" ", name).strip(),
    )
    return "~" + key_for(" ".join(words.split()))


def _decimal(number: Fraction) -> int | str:
    if number.denominator == 1:
        return number.numerator
    written = Decimal(number.numerator) / number.denominator
    return f"{written:f}" if Fraction(written) == number else str(number)


def _percent(chance: Fraction) -> str:
    written = str(_decimal(chance * 100))
    return str(chance) if "/" in written else f"{written}%"
