"""What entries can give, and what they give on average, as far as the checks need to know."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bot.catalog.catalog import Catalog
from bot.catalog.entries import Entry, Filter
from bot.loot.odds.calculation import mean_above_zero

Yield = dict[tuple[str, str], float]
"""Mean amounts, by ("item", key) or ("coins", unit)."""
_DEEPEST = 40


class Yields:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._matches: dict[str, list[str]] = {}
        self._means: dict[str, Yield] = {}

    def matching(self, wanted: Filter) -> list[str]:
        if (asked := repr(wanted)) not in self._matches:
            self._matches[asked] = self.catalog.matching(wanted)
        return self._matches[asked]

    def tables_of(self, key: str | None) -> Sequence[str]:
        """The tables of the box with this key, or else the table itself."""
        box = self.catalog.boxes.get(key or "")
        return box.tables if box else [key] if key else []

    def _called(self, entry: Entry) -> Sequence[str]:
        return [entry.table] if entry.table else self.tables_of(entry.box)

    def item_entries(self, tables: Iterable[str], seen: set[str]) -> Iterator[Entry]:
        """The `item` and `any` entries at any depth. Tables in `seen` are passed over, and the others join it."""
        waiting: list[str | Entry] = list(tables)
        while waiting:
            each = waiting.pop()
            if isinstance(each, str):
                if each not in seen and each in self.catalog.tables:
                    seen.add(each)
                    waiting += self.catalog.tables[each].rows
            elif each.kind in {"item", "any"}:
                yield each
            else:
                waiting += each.all or self._called(each)

    def keys(self, entry: Entry) -> Sequence[str]:
        """The catalog items that an entry may itself give."""
        if entry.any:
            return self.matching(entry.any)
        return [entry.item] if entry.item and entry.item in self.catalog.items else []

    def mean(self, entries: Iterable[Entry]) -> Yield:
        """Conditions are taken as met. What has a limit is left out, since it cannot be repeated."""
        return self._total(((entry, 1.0) for entry in entries), 0)

    def _total(self, shares: Iterable[tuple[Entry, float]], depth: int) -> Yield:
        total: Yield = defaultdict(float)
        for entry, share in shares:
            if not entry.limit and (times := share * float(entry.chance * mean_above_zero(entry.amount)[0])):
                for what, amount in self._once(entry, depth):
                    total[what] += times * amount
        return total

    def _once(self, entry: Entry, depth: int) -> Iterator[tuple[tuple[str, str], float]]:
        if entry.coins:
            yield ("coins", entry.coins.unit), float(mean_above_zero(entry.coins.amount)[0])
        keys = self.keys(entry)
        yield from ((("item", key), 1 / len(keys)) for key in keys if not self.catalog.items[key].unique)
        if depth < _DEEPEST:
            yield from self._total(((child, 1.0) for child in entry.all or ()), depth + 1).items()
            for key in self._called(entry):
                yield from self._table(key, depth + 1).items()

    def _table(self, key: str, depth: int) -> Yield:
        if key not in self._means:
            self._means[key] = {}  # a table that calls itself counts once, which errs on the low side
            if table := self.catalog.tables.get(key):
                whole = 1 if table.mode == "each" else sum(band.weight for band in table.bands)
                shares = ((table.rows[row], band.weight / whole) for band in table.bands for row in band.rows)
                self._means[key] = self._total(shares, depth)
        return self._means[key]
