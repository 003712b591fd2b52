"""Tables and boxes, and how a table's rows are laid over its die."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import lcm
from typing import Annotated, NamedTuple

from pydantic import Field

from bot.catalog import fields as f
from bot.catalog import values
from bot.catalog.entries import BLANK, Entry
from bot.catalog.fields import Definition
from bot.catalog.limits import MAX_BOX_TABLES, MAX_OVERLAP, MAX_TABLE_DIE
from bot.catalog.problems import Invalid
from bot.catalog.values import ENDLESS, Span
from bot.dice import Dice
from bot.dice.distribution import solve

MODES = ("one", "each", "deck")


class Band(NamedTuple):
    """One outcome of a table: its weight, the rows that it gives (none in a gap), and the faces that show it."""

    weight: int
    rows: tuple[int, ...]
    faces: Sequence[int] = ()


def weighted_bands(weights: Sequence[Fraction]) -> tuple[Band, ...]:
    scale = lcm(*(weight.denominator for weight in weights))
    return tuple(Band(int(weight * scale), (row,)) for row, weight in enumerate(weights))


class Table(Definition):
    name: f.Title
    description: f.Prose | None = None
    mode: Annotated[str, f.one_of(*MODES), f.shown_as("string", enum=list(MODES))] = "one"
    """One result; each entry on its own chance; or a deck drawn without replacement."""
    die: f.Die | None = None
    entries: tuple[Entry, ...] = ()
    texts: tuple[f.Script, ...] = ()
    """Entries that are only text. Each one's key is its face."""
    reshuffle: f.Flag = True
    """If false, a deck runs out."""
    hidden: f.Flag = True
    """Kept out of players' menus, autocomplete and odds."""

    @cached_property
    def rows(self) -> tuple[Entry, ...]:
        return self.entries or tuple(
            BLANK.model_copy(update={"key": str(face), "text": text}) for face, text in enumerate(self.texts, 1)
        )

    @cached_property
    def dice(self) -> Dice | None:
        """The die that this table is rolled with; None if it goes by weight, by chance or by shuffle."""
        if self.die:
            return self.die
        if spans := [row.range for row in self.rows if row.range]:
            ends = [end for span in spans for end in span if abs(end) != ENDLESS]
            if not 1 <= max(ends) <= MAX_TABLE_DIE:
                raise Invalid("These ranges need a “die” that has at most {limit} faces.", limit=MAX_TABLE_DIE)
            return Dice.parse(f"1d{max(ends)}")
        if self.mode != "one" or any(row.weight for row in self.rows):
            return None
        return Dice.parse(f"1d{len(self.rows)}")

    @cached_property
    def bands(self) -> tuple[Band, ...]:
        """The outcomes, in rising order of faces. Raises Invalid if the rows do not fit the die."""
        if self.dice is None:
            return weighted_bands([row.weight or Fraction(1) for row in self.rows])
        odds = solve(self.dice.tree).distribution  # Unlike `computed`, this is not kept with the dice.
        if odds is None and self.dice.high - self.dice.low < MAX_TABLE_DIE:
            raise Invalid("The odds of this die take too long to work out. Use fewer dice, or one plain kind.")
        if odds is None or not odds.exact or len(odds.weights) > MAX_TABLE_DIE:
            raise Invalid("A table's die cannot explode, and has at most {limit} totals.", limit=MAX_TABLE_DIE)
        faces = list(odds.weights)
        spans = [row.range for row in self.rows if row.range]
        if not spans and len(faces) != len(self.rows):
            raise Invalid(
                "{die} has {faces} totals and the table has {rows} entries. Give each entry a range.",
                die=self.dice.notation,
                faces=len(faces),
                rows=len(self.rows),
            )
        runs = _runs(faces, spans or [Span(face, face) for face in faces])
        return tuple(Band(sum(map(odds.weights.__getitem__, run)), rows, _compact(run)) for run, rows in runs)

    @cached_property
    def effort(self) -> int:
        """The work and memory that laying the rows over the die takes, whether or not they fit."""
        effort = 0
        with suppress(Invalid):
            effort += solve(self.dice.tree).effort if self.dice else 0
            effort += sum(len(band.rows) for band in self.bands)
        return effort


def _compact(faces: list[int]) -> Sequence[int]:
    run = range(faces[0], faces[-1] + 1)
    return run if len(run) == len(faces) else tuple(faces)


def _runs(faces: list[int], spans: list[Span]) -> list[tuple[list[int], tuple[int, ...]]]:
    """Cut the faces wherever a row starts or ends, and list the rows over each piece."""
    slices = [(bisect_left(faces, span.low), bisect_right(faces, span.high)) for span in spans]
    cuts = sorted({0, len(faces), *(end for piece in slices for end in piece)})
    position = {cut: index for index, cut in enumerate(cuts)}
    if sum(position[stop] - position[start] for start, stop in slices) > MAX_OVERLAP:
        raise Invalid("The ranges overlap over {limit} times.", limit=MAX_OVERLAP)
    over: list[list[int]] = [[] for _ in cuts[1:]]
    for row, (start, stop) in enumerate(slices):
        for piece in range(position[start], position[stop]):
            over[piece].append(row)
    return [(faces[start:stop], tuple(rows)) for (start, stop), rows in zip(pairwise(cuts), over, strict=True)]


def _lockout(value: object) -> int:
    return ENDLESS if values.scalar(value).lower() == "once" else values.duration(value)


class Box(Definition):
    """Tables rolled together, each once."""

    name: f.Title
    description: f.Prose | None = None
    tables: f.Several[f.TableKey] = Field(min_length=1, max_length=MAX_BOX_TABLES)
    hidden: f.Flag = True
    lockout: Annotated[int, f.read_by(_lockout), f.shown_as("string", "integer")] | None = None
    """“once”, or how long before a member can be paid again, like 7d."""
    shared_equipment: f.Flag = False
    """Items with a slot go to need or greed."""
