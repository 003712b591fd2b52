"""What reading gives: entries as a pack would have them, and whatever the reader was not sure of."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from bot.catalog.catalog import Catalog
from bot.catalog.entries import Entry
from bot.catalog.problems import Invalid
from bot.catalog.validate import validated
from bot.phrases import Phrase

Native = dict[str, Any]
"""An entry, or another definition, as a pack writes it."""
Shape = Literal["whole", "known", "counted", "article", "bare"]
"""How clearly a phrase is a thing of its own.

Coins, keys, roles and rolls are `whole`. An item is `known` to the catalog, or else is `counted` or priced, has only an
`article`, or is a `bare` name.
"""


class Doubt(NamedTuple):
    """Why some words may have been misread. A `fix` has the words as written, and those that were probably meant."""

    reason: Phrase
    fix: tuple[str, str] | None = None
    code: str = ""


@dataclass
class Reading:
    """What one phrase gives. `new_name` is set if it is an item that nobody has named before.

    It `is_described` if words after a colon ended it, so that nothing after them can be part of it.
    """

    entries: list[Native]
    shape: Shape = "whole"
    doubts: list[Doubt] = field(default_factory=list)
    new_name: str = ""
    is_described: bool = False


@dataclass(frozen=True)
class Parcel:
    """All that some words give. It is a `lone_name` if they are nothing but a name that is not known."""

    entries: Sequence[Native]
    title: str = ""
    doubts: Sequence[Doubt] = ()
    lone_name: bool = False

    def as_one_entry(self) -> Native:
        """Make the single entry that a table's row, or a crate's reward, needs."""
        label = {"name": self.title} if self.title else {}
        if len(self.entries) == 1 and not (label and self.entries[0].keys() & {"item", "name"}):
            return self.entries[0] | label
        return {"all": list(keys_once(self.entries))} | label if self.entries else {"nothing": "true"}


def keys_once(entries: Iterable[Native]) -> Iterator[Native]:
    """Nest each entry that repeats a key. A list may give a key only once, but the copies must keep it to stack."""
    used = set()
    for entry in entries:
        yield {"all": [entry]} if entry.get("key") in used else entry
        used.add(entry.get("key", ""))


def with_fields(entries: list[Native], fields: Native) -> list[Native]:
    """Give fields such as a chance to some entries together."""
    if not (fields and entries):
        return entries
    alone = len(entries) == 1 and not entries[0].keys() & fields.keys()
    return [(entries[0] if alone else {"all": list(keys_once(entries))}) | fields]


def built(entries: Sequence[Native], catalog: Catalog, also: Mapping[str, str] | None = None) -> list[Entry]:
    """Check entries against a catalog, or raise `Invalid`. They may `also` refer to one new key in each section.

    An entry's own key is kept as it is, since that of a held item may be any text.
    """
    more = {section: {*catalog.known.keys[section], key} for section, key in (also or {}).items()}
    known = replace(catalog.known, keys={**catalog.known.keys, **more})
    models = []
    for entry in entries:
        model = validated(Entry, entry | {"key": "any"} if "key" in entry else entry, known)
        models.append(model.model_copy(update={"key": entry["key"]}) if "key" in entry else model)
    if not all(each.can_give for each in models):
        raise Invalid("An amount there is never above zero.")
    return models
