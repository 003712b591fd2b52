"""/game: a channel's game night, and what it brought."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.bookkeeping import receipt_reader
from bot.bookkeeping.receipt_reader import Holder
from bot.errors import Refusal
from bot.loot.things import Thing
from bot.runtime import parties, people
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Scene, reads, writes
from bot.storage import holders, ledger
from bot.storage.ledger import Move
from bot.storage.models import Night, Receipt


@dataclass(frozen=True)
class Takings:
    """A holder's net change in each thing, as players know it."""

    holder: Holder
    things: Sequence[tuple[Thing, int]]

    @property
    def worth(self) -> int:
        return sum((thing.worth or 0) * amount for thing, amount in self.things)


@dataclass(frozen=True)
class Recap:
    id: int
    name: str
    started_at: datetime
    ended_at: datetime | None
    takings: Sequence[Takings]
    coin: tuple[str, int]


@dataclass(frozen=True)
class Started:
    """`replaced` is the recap of the night that was under way here, which has ended."""

    name: str
    party: Sequence[Who]
    level: int | None
    replaced: Recap | None


@writes(Guard.LOOT)
async def start(scene: Scene, name: str, party: Sequence[Person], level: int | None) -> Started:
    ended = await _finish(scene)
    replaced = await _recap(scene, ended) if ended else None
    ids = await parties.party_ids(scene, party)
    night = await Night.create(
        campaign_id=scene.id,
        channel_id=scene.channel_id,
        name=" ".join(name.split()),
        party=ids,
        level=level,
        started_at=scene.now,
    )
    await scene.change_rules(nights={**scene.rules.nights, scene.channel_id: night.id})
    members = await people.members_by_id(scene.id, ids)
    return Started(night.name, [people.who(members[each]) for each in ids], level, replaced)


@writes(Guard.LOOT)
async def end(scene: Scene) -> Recap:
    if (night := await _finish(scene)) is None:
        raise Refusal("no_night", "No game night is under way here. Start one with /game start.")
    return await _recap(scene, night)


async def _finish(scene: Scene) -> Night | None:
    if scene.night_id is None:
        return None
    night = await Night.get(campaign_id=scene.id, id=scene.night_id)
    night.ended_at = scene.now
    await night.save(update_fields=["ended_at"])
    await scene.change_rules(nights={channel: id_ for channel, id_ in scene.rules.nights.items() if id_ != night.id})
    return night


@reads(Guard.ANYONE)
async def recap(scene: Scene, night_id: int | None = None) -> Recap:
    """With no night named: the one under way here, or else the last."""
    ours = Night.filter(campaign_id=scene.id)
    wanted = night_id or scene.night_id
    here = ours.filter(id=wanted) if wanted else ours.filter(channel_id__in=scene.call.channels).order_by("-id")
    if (night := await here.first()) is None:
        raise Refusal("no_night", "There has been no game night here. A game master starts one with /game start.")
    return await _recap(scene, night)


async def _recap(scene: Scene, night: Night) -> Recap:
    """It is posted for the table, so it holds only what players may know, whoever asks."""
    receipts = await Receipt.filter(night_id=night.id, visibility="everyone").order_by("id").values_list("id")
    net: Counter[tuple[str, Thing]] = Counter()
    for _, operation in await ledger.operations(scene.id, [id_ for (id_,) in receipts]):
        if isinstance(operation, Move):
            net[operation.giver, operation.thing] -= operation.amount
            net[operation.taker, operation.thing] += operation.amount
        else:  # nothing is gained by it, but what was gained tonight is listed in its latest form
            gained = max(0, min(operation.amount, net[operation.holder, operation.before]))
            net[operation.holder, operation.before] -= gained
            net[operation.holder, operation.after] += gained
    by_holder: dict[str, Counter[Thing]] = defaultdict(Counter)
    for (holder, thing), amount in net.items():
        if holders.split(holder)[0] in {"character", holders.STASH}:
            by_holder[holder][thing.for_players()] += amount
    named = await receipt_reader.name_holders(scene, by_holder)
    takings = [
        Takings(named[holder], changed)
        for holder in sorted(by_holder, key=lambda each: each == holders.STASH)
        if (changed := [pair for pair in by_holder[holder].items() if pair[1]])
    ]
    return Recap(night.handle, night.name, night.started_at, night.ended_at, takings, scene.catalog.main_coin)
