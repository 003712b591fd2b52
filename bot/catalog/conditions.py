"""`when`: the tests that an entry or a rule may set."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from bot.catalog import values
from bot.catalog.fields import Definition, Label, Line, Several, Stretch, read_by, shown_as

DIFFICULTIES = ("easy", "normal", "core", "hard", "mythic")


def _times(value: object) -> frozenset[str]:
    """A word such as `night`, or hours such as `22-4`, as the set of answers that pass."""
    typed = values.label(value)
    if not (match := re.fullmatch(r"([01]?[0-9]|2[0-3])(\+|-([01]?[0-9]|2[0-3])?)?", typed)):
        return frozenset({typed})
    first = int(match[1])
    start, end = {None: (first, first), "+": (first, 23), "-": (0, first)}.get(match[2]) or (first, int(match[3]))
    return frozenset(str((start + hour) % 24) for hour in range((end - start) % 24 + 1))


Times = Annotated[frozenset[str], read_by(_times), shown_as("string", "integer")]


class When(Definition):
    """Every test that is given must pass. A list passes if any of its values does."""

    role: Several[Line] | None = Field(default=None, min_length=1)
    character_class: Several[Label] | None = Field(default=None, alias="class", min_length=1)
    level: Several[Stretch] | None = Field(default=None, min_length=1)
    chapter: Several[Stretch] | None = Field(default=None, min_length=1)
    difficulty: Several[Label] | None = Field(default=None, min_length=1)
    wave: Several[Stretch] | None = Field(default=None, min_length=1)
    tier: Several[Stretch] | None = Field(default=None, min_length=1)
    time: Several[Times] | None = Field(default=None, min_length=1)

    def dump(self) -> dict[str, list[str]]:
        """Write the tests out as a pack could have them."""
        tests = {name.removeprefix("character_"): tests for name, tests in self if tests}
        return {
            name: sorted(set().union(*each), key=lambda hour: hour.zfill(2)) if name == "time" else list(map(str, each))
            for name, each in tests.items()
        }


def difficulties_meant(test: str, order: Sequence[str]) -> Sequence[str]:
    """The difficulties that `hard`, `hard+`, `hard-` or `normal-hard` names; none if it names no known one."""
    if test in order:
        return (test,)
    for position, name in enumerate(order):
        if test == f"{name}+":
            return order[position:]
        if test == f"{name}-":
            return order[: position + 1]
        if test.startswith(f"{name}-") and (last := test[len(name) + 1 :].lstrip("-")) in order:
            return order[position : order.index(last) + 1]
    return ()
