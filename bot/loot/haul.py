"""The outcome of a roll, and its stored form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from bot.effort import exert
from bot.loot.choice import Reason
from bot.loot.stock import Mark
from bot.loot.things import Thing
from bot.phrases import dump_words, load_words


class Step(NamedTuple):
    """A table on the way to a result, with its die and face. A step with no name is the dice for how many rolls."""

    name: str
    die: str | None = None
    face: int | None = None


class Gate(NamedTuple):
    """What a taker must meet, for a thing that was rolled into a pile."""

    roles: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    mark: Mark | None = None
    most: int = 0
    win: int = 0  # the same for all that one win of a limited entry gave


@dataclass(frozen=True)
class Find:
    """One result. `held` points into the haul's marks; `origin` is the address of the row that gave it.

    A `remark` has the words that came with some coins, such as “in a knotted sock”.
    """

    thing: Thing
    amount: int
    path: tuple[Step, ...] = ()
    dice: str = ""
    reason: Reason | None = None
    origin: str = ""
    held: tuple[int, ...] = ()
    gates: tuple[Gate, ...] = ()
    remark: str = ""

    def for_players(self) -> "Find":
        """Hide an unidentified item, along with the tables that led to it, since they would give it away."""
        return Find(self.thing.for_players(), self.amount) if self.thing.cover else self

    def dump(self) -> dict[str, Any]:
        return dict(self._stored)

    @cached_property
    def _stored(self) -> dict[str, Any]:
        path = [[dump_words(step.name), step.die, step.face] for step in self.path]
        data = vars(self) | {"thing": self.thing.dump(), "path": path, "remark": dump_words(self.remark)}
        return {name: value for name, value in data.items() if name == "amount" or (value and name != "_stored")}

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> "Find":
        exert(25)
        return cls(
            Thing.load(data["thing"]),
            data["amount"],
            tuple(Step(load_words(name), die, face) for name, die, face in data.get("path", ())),
            data.get("dice", ""),
            data.get("reason"),
            data.get("origin", ""),
            tuple(data.get("held", ())),
            tuple(load_gate(gate) for gate in data.get("gates", ())),
            load_words(data.get("remark", "")),
        )


def load_gate(data: list[Any]) -> Gate:
    roles, classes, mark, most, win = data
    return Gate(tuple(roles), tuple(classes), mark and Mark(*mark), most, win)


@dataclass(frozen=True)
class Haul:
    """Everything that one roll found, the stock that it took, and every die in the order thrown."""

    finds: tuple[Find, ...]
    marks: tuple[Mark, ...] = ()
    dice: tuple[Step, ...] = ()


def ready_to_store(finds: Iterable[Find]) -> None:
    """Work out the stored form and the ref of each find, which keep them, so that a transaction need not."""
    for find in finds:
        exert(30)
        _ = find.dump(), find.thing.ref


def stacked(finds: Iterable[Find]) -> list[Find]:
    """One find for each distinct thing, in order of first appearance, leaving out the nothings."""
    stacks: dict[str, Find] = {}
    for find in finds:
        if find.thing.kind != "nothing":
            first = stacks.get(find.thing.ref)
            stacks[find.thing.ref] = replace(first, amount=first.amount + find.amount) if first else find
    return list(stacks.values())
