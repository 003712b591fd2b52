"""Definitions of one kind that have the same name under different keys."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.catalog.catalog import Catalog
from bot.catalog.crates import Crate
from bot.catalog.entries import Item
from bot.catalog.naming import spellings
from bot.catalog.packs import Pack
from bot.catalog.tables import Box, Table


class Namesake(NamedTuple):
    """A pack's definition under `key` has the same `name` as the one under `other`."""

    section: str
    key: str
    other: str
    name: str


def namesakes(catalog: Catalog, pack: Pack) -> Iterator[Namesake]:
    """Each of the pack's definitions whose name another pack, or an earlier line of its own, has used."""
    sections: dict[str, Mapping[str, Box | Table | Crate | Item]] = {
        "boxes": catalog.boxes,
        "tables": catalog.tables,
        "crates": catalog.crates,
        "items": catalog.items,
    }
    for section, definitions in sections.items():
        own = set(pack.keys(section))
        first: dict[str, str] = {}
        for key in sorted(definitions, key=own.__contains__):
            name = definitions[key].name
            others = {first.setdefault(each, key) for each in spellings(name)} - {key}
            if others and key in own:
                yield Namesake(section, key, min(others), name)
