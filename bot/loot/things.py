"""What a roll gives and a holder holds: a copy that no longer depends on any catalog."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Literal

from bot.catalog.catalog import Catalog
from bot.catalog.entries import Entry, ItemFields
from bot.phrases import dump_words, load_words

ThingKind = Literal["item", "coins", "keys", "role", "text", "command", "nothing"]
HELD_KINDS = frozenset({"item", "coins", "keys"})
_WORDS = frozenset({"name", "description", "rarity_name", "cover"})


@dataclass(frozen=True)
class Thing:
    """`worth` is of one, in the smallest coin. An item with a `cover` is known to players by that name alone."""

    kind: ThingKind
    key: str
    name: str
    description: str = ""
    image: str = ""
    icon: str = ""
    rarity: str = ""
    rarity_name: str = ""
    color: int | None = None
    type: str = ""
    slot: str = ""
    price: int | None = None
    unit: str = ""
    worth: int | None = None
    tier: int | None = None
    unique: bool = False
    stackable: bool = True
    use: str = ""
    level: int | None = None
    cover: str = ""
    label: str = ""
    note: str = ""
    hidden: bool = False  # for keys, so that a hidden crate stays hidden after it has left the catalog

    @cached_property
    def ref(self) -> str:
        """Equal for things that stack, and for nothing else."""
        if self.kind in {"coins", "keys"}:
            return f"{self.kind}:{self.key}"
        return f"{self.kind}:" + hashlib.sha256(json.dumps(self.dump(), sort_keys=True).encode()).hexdigest()[:32]

    def dump(self) -> dict[str, Any]:
        pairs = ((field.name, getattr(self, field.name), field.default) for field in fields(self))
        return {
            name: dump_words(value) if name in _WORDS else value for name, value, default in pairs if value != default
        }

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> "Thing":
        values: dict[str, Any] = {name: load_words(value) if name in _WORDS else value for name, value in data.items()}
        return cls(**values)

    def for_players(self) -> "Thing":
        """The thing as players may know it. Everything shown to them goes through here."""
        if not self.cover:
            return self
        return Thing("item", "", self.cover, slot=self.slot, cover=self.cover, label=self.label, note=self.note)


Lots = Sequence[tuple[Thing, int]]
NOTHING = Thing("nothing", "", "")


def coins(catalog: Catalog, unit: str) -> Thing:
    currency = catalog.currencies[unit]
    return Thing("coins", unit, currency.name, worth=currency.value)


def keys(catalog: Catalog, crate: str) -> Thing:
    return Thing("keys", crate, catalog.crates[crate].name, hidden=catalog.crates[crate].hidden)


def item(catalog: Catalog, key: str, written: ItemFields | None = None, level: int | None = None) -> Thing:
    """A catalog item, or one `written` in place."""
    source = written or catalog.items[key]
    rarity = catalog.rarity(source.rarity)
    price = source.value.amount.low if source.value else None
    unit = source.value.unit if source.value else ""
    return Thing(
        "item",
        key,
        source.name or key,
        description=source.description or "",
        image=source.image or "",
        icon=source.icon or "",
        rarity=source.rarity or "",
        rarity_name=catalog.rarity_name(source.rarity),
        color=rarity.color if rarity else None,
        type=source.type or "",
        slot=source.slot or "",
        price=price,
        unit=unit,
        worth=None if price is None else catalog.worth(price, unit),
        tier=source.tier,
        unique=source.unique,
        stackable=source.stackable,
        use=source.use_source,
        level=level,
        cover=source.unidentified or "",
    )


def given_by(catalog: Catalog, entry: Entry) -> Thing:
    """The thing that an entry names outright. Entries that roll further have none."""
    if entry.item:
        # An entry's rarity weighs it in a crate and leaves the item as it is; its other item fields apply.
        changed = {
            name: getattr(entry, name)
            for name in entry.model_fields_set & (ItemFields.model_fields.keys() - {"rarity"})
        }
        thing = item(catalog, entry.item, catalog.items[entry.item].model_copy(update=changed), entry.item_level)
        return replace(thing, use=entry.use_source) if entry.use else thing
    if entry.kind == "item":
        return item(catalog, entry.key or "", entry, entry.item_level)
    if entry.coins:
        return coins(catalog, entry.coins.unit)
    if entry.keys:
        return keys(catalog, entry.keys)
    spoken: dict[ThingKind, str | None] = {"role": entry.role, "text": entry.text, "command": entry.command}
    for kind, words in spoken.items():
        if words:
            return Thing(kind, (kind != "role" and entry.key) or str(words), words)
    return NOTHING
