"""What a dispatch needs to know of an item, or of everything that a table could give."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.catalog.catalog import Catalog
from bot.catalog.entries import Entry
from bot.catalog.problems import Invalid


class Gift(NamedTuple):
    """A table has a `slot` only if all that it gives is worn there."""

    kind: Literal["item", "table"]
    key: str
    types: frozenset[str | None]
    slot: str | None
    unique: bool = False
    stackable: bool = True

    def stacks(self, amount: int) -> int:
        return 1 if self.stackable else amount


def item_gift(catalog: Catalog, key: str) -> Gift:
    if (item := catalog.items.get(key)) is None:
        raise Invalid("There is no item “{key}”.", key=key)
    return Gift("item", key, frozenset({item.type}), item.slot, item.unique, item.stackable)


def table_gift(catalog: Catalog, key: str) -> Gift:
    if key not in catalog.tables:
        raise Invalid("There is no table “{key}”.", key=key)
    traits, seen, waiting = [], {key}, list(catalog.tables[key].rows)
    while waiting:
        entry = waiting.pop()
        waiting += entry.all or ()
        for inner in catalog.boxes[entry.box].tables if entry.box else filter(None, [entry.table]):
            if inner not in seen:
                seen.add(inner)
                waiting += catalog.tables[inner].rows
        traits += list(_traits(catalog, entry))
    slots = list(dict.fromkeys(slot for _, slot in traits))
    return Gift("table", key, frozenset(kind for kind, _ in traits), slots[0] if len(slots) == 1 else None)


def _traits(catalog: Catalog, entry: Entry) -> Iterator[tuple[str | None, str | None]]:
    """The type and slot of each thing that the entry itself can give."""
    if entry.any:
        yield from ((catalog.items[key].type, catalog.items[key].slot) for key in catalog.matching(entry.any))
    elif entry.kind == "item":
        item = catalog.items.get(entry.item or entry.key or "", entry)
        yield entry.type or item.type, entry.slot or item.slot
    elif entry.kind not in {"table", "box", "all", "nothing"}:
        yield None, None
