"""What a dispatch decides. Places are named by id, such as `altar.cnt`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.catalog.conditions import When
from bot.phrases import Phrase


@dataclass(frozen=True)
class Placement:
    """An item, or a table to roll `amount` times when it is found, at a `target`.

    `tokens` name what it stands for, the same in every dispatch: once any of them has been found, this is not there.
    Placements at one target with the same `contest` compete for a slot, and one is picked when they are found.
    `rule` counts from 1.
    """

    rule: int
    kind: Literal["item", "table"]
    key: str
    target: str
    amount: int
    tokens: tuple[str, ...]
    source: str | None = None
    equipped: bool = False
    stealable: bool = False
    contest: str = ""
    when: When | None = None


@dataclass(frozen=True)
class Removal:
    """A place no longer has one of its own items: it was moved, or what it wore was replaced."""

    rule: int
    place: str
    item: str


@dataclass(frozen=True)
class Skipped:
    rule: int
    gives: str
    reason: Phrase


@dataclass(frozen=True)
class Dispatch:
    placements: Sequence[Placement]
    removals: Sequence[Removal]
    skipped: Sequence[Skipped]


def own_token(place: str, item: str) -> str:
    """Make the token for all that a place has of one of its own items, wherever a dispatch moves it."""
    return f"{place}/{item}"
