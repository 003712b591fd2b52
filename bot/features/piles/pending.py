"""A roll that has been made and not yet paid out. A secret roll is stored in this form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.loot.facts import Facts
from bot.loot.haul import Find, Haul
from bot.loot.stock import Mark
from bot.phrases import dump_words, load_words
from bot.storage.documents import Dumped, Revision


@dataclass
class Share:
    """One member's roll or, with no member, the roll for a pile."""

    member: int | None
    character: int | None
    facts: Facts
    seeds: list[str]
    haul: Haul

    def dump(self) -> dict[str, Any]:
        rolled = {"facts": self.facts.dump(), "seeds": self.seeds, "finds": [find.dump() for find in self.haul.finds]}
        return {"member": self.member, "character": self.character, "marks": self.haul.marks, **rolled}

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> "Share":
        haul = Haul(tuple(map(Find.load, data["finds"])), tuple(Mark(*mark) for mark in data["marks"]))
        return cls(data["member"], data["character"], Facts.load(data["facts"]), data["seeds"], haul)


@dataclass
class PendingRoll:
    """`skipped` are members under the box's lockout. `digest` is of the catalog that it was rolled with."""

    target: str
    title: str
    digest: str
    tested: list[str]
    party: list[int]
    lockout: int | None = None
    shared_equipment: bool = False
    shares: list[Share] = field(default_factory=list)
    skipped: list[int] = field(default_factory=list)
    rerolls: list[Revision] = field(default_factory=list)
    parcel: list[Dumped] = field(default_factory=list)  # the entries of a roll that was typed in words

    def dump(self) -> dict[str, Any]:
        return vars(self) | {"title": dump_words(self.title), "shares": [share.dump() for share in self.shares]}

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> "PendingRoll":
        values: dict[str, Any] = {
            **data,
            "title": load_words(data["title"]),
            "shares": list(map(Share.load, data["shares"])),
        }
        return cls(**values)
