"""Receipts as a record of who gained and lost what."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from bot.loot.things import Thing
from bot.phrases import load_words
from bot.services import people, receipts
from bot.services.people import Who
from bot.services.rules import Guard
from bot.services.scene import Scene, reads
from bot.storage import holders, ledger
from bot.storage.ledger import batches
from bot.storage.models import Line, Movement, Receipt


@dataclass(frozen=True)
class Holder:
    """A `member`'s or `character`'s has a `who`. The others are the `stash`, a `pile`, a `place` and the `source`."""

    kind: str
    who: Who | None = None
    name: str = ""
    id: str = ""  # tells apart members who read alike, as all the anonymous ones do


@dataclass(frozen=True)
class Change:
    holder: Holder
    thing: Thing
    amount: int


@dataclass(frozen=True)
class Part:
    """A receipt's line. `actions` are the roles and commands that it gave."""

    number: int
    who: Who | None
    changes: Sequence[Change]
    actions: Sequence[Thing]
    undone: bool
    detail: Mapping[str, Any] = field(repr=False)


@dataclass(frozen=True)
class Record:
    number: int
    kind: str
    title: str
    actor: Who | None
    at: datetime
    reason: str
    secret: bool
    parts: Sequence[Part]
    detail: Mapping[str, Any] = field(repr=False)
    levels: Sequence[int | None] = ()  # a character's, before and after

    @property
    def self_gift(self) -> bool:
        """Whether a game master was among those whom they gave to."""
        return self.kind in {"keys_given", "loot", "award", "assign"} and any(
            change.amount > 0 and change.holder.who and self.actor and change.holder.who.user_id == self.actor.user_id
            for part in self.parts
            for change in part.changes
        )


async def name_holders(scene: Scene, names: Iterable[str]) -> dict[str, Holder]:
    parts = {name: holders.split(name) for name in set(names)}
    characters = await people.characters_by_id(
        scene.id, (int(id_) for kind, id_ in parts.values() if kind == "character")
    )
    direct = [int(id_) for kind, id_ in parts.values() if kind in {"member", "escrow"}]
    members = await people.members_by_id(scene.id, [*direct, *(each.member_id for each in characters.values())])

    def named(kind: str, id_: str) -> Holder:
        if kind == "character":
            character = characters[int(id_)]
            return Holder(kind, people.who(members[character.member_id], character), id=id_)
        if kind in {"member", "escrow"}:
            return Holder("member", people.who(members[int(id_)]), id=id_)
        name = id_.partition("/")[0]
        place = scene.catalog.world.places.get(name) if kind == "place" else None
        return Holder(kind, name=place.name if place else name)

    return {name: named(*pair) for name, pair in parts.items()}


async def records(scene: Scene, rows: Sequence[Receipt], *, for_gms: bool) -> list[Record]:
    lines: dict[int, list[Line]] = defaultdict(list)
    net: dict[tuple[int, int], Counter[tuple[str, str, int]]] = defaultdict(Counter)
    for batch in batches([row.id for row in rows]):
        for line in await Line.filter(receipt_id__in=batch).order_by("id"):
            lines[line.receipt_id].append(line)
        moves = Movement.filter(receipt_id__in=batch).order_by("id")
        for receipt, number, thing, giver, taker, amount in await moves.values_list(
            "receipt_id", "line", "thing", "giver", "taker", "amount"
        ):
            net[receipt, number][giver, thing, -1] += amount
            net[receipt, number][taker, thing, 1] += amount
    pairs = {change[:2] for changes in net.values() for change in changes}
    things = await ledger.things(scene.id, (ref for _, ref in pairs))
    things = things if for_gms else {ref: thing.for_players() for ref, thing in things.items()}
    named = await name_holders(scene, (holder for holder, _ in pairs))
    members = await people.members_by_id(scene.id, (each.member_id for some in lines.values() for each in some))

    def who(member: int | None) -> Who | None:
        return people.who(members[member]) if member else None

    def part(row: Receipt, line: Line) -> Part:
        changes = net[line.receipt_id, line.line].items()
        seen = [
            Change(named[holder], things[ref], sign * amount)
            for (holder, ref, sign), amount in changes
            if holders.split(holder)[0] not in {holders.SOURCE, "escrow"}
        ]
        actions = [Thing(kind, "", text) for number, kind, text in row.detail.get("actions", ()) if number == line.line]
        return Part(
            line.line, who(line.member_id), seen, actions, line.undone_by is not None, line.detail if for_gms else {}
        )

    return [
        replace(heading, parts=[part(row, line) for line in lines[row.id]], detail=row.detail if for_gms else {})
        for row, heading in zip(rows, await headings(scene, rows), strict=True)
    ]


async def headings(scene: Scene, rows: Sequence[Receipt]) -> list[Record]:
    """Records without their lines or detail."""
    actors = await people.members_by_id(scene.id, (row.actor_id for row in rows))
    return [
        Record(
            row.number,
            row.kind,
            load_words(row.detail.get("title", "")),
            people.who(actors[row.actor_id]) if row.actor_id else None,
            row.at,
            row.reason,
            row.visibility != "everyone",
            (),
            {},
            row.detail.get("levels", ()),
        )
        for row in rows
    ]


@reads(Guard.ANYONE)
async def as_players_see(scene: Scene, number: int) -> Record:
    """For what is posted in a channel, the log included."""
    return await public_record(scene, await receipts.find_receipt(scene, number))


async def public_record(scene: Scene, receipt: Receipt) -> Record:
    return (await records(scene, [receipt], for_gms=False))[0]
