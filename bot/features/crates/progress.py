"""A member's standing with a crate: keys, openings, milestones and pity."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.catalog.crates import Crate
from bot.loot.opening import Progress
from bot.runtime.unit_of_work import Scene
from bot.storage import holders, prepared
from bot.storage.models import Balance, Member, Tally


@dataclass(frozen=True)
class Standing:
    """`crate` is None once it has left the catalog."""

    key: str
    crate: Crate | None
    keys: int
    progress: Progress
    last_open: datetime | None
    pity_name: str = ""


def progress_of(tally: Tally | None) -> Progress:
    if tally is None:
        return Progress()
    return Progress(tally.openings, tally.misses, {every: last for every, last in tally.fired}, tally.milestone)  # noqa: C416 - rows are lists


async def standing_of(scene: Scene, member: Member | None, key: str) -> Standing:
    number = member.id if member else 0
    tally = await prepared.first(Tally, member_id=number, crate=key)
    keys = await prepared.first(Balance, campaign_id=scene.id, holder=holders.member(number), thing=f"keys:{key}")
    return standing_from(scene, key, keys.amount if keys else 0, tally)


def standing_from(scene: Scene, key: str, keys: int, tally: Tally | None) -> Standing:
    crate = scene.catalog.crates.get(key)
    pity = scene.catalog.rarity_name(crate.pity.rarity, crate) if crate and crate.pity else ""
    return Standing(key, crate, keys, progress_of(tally), tally.last_open if tally else None, pity)


async def record(scene: Scene, member_id: int, key: str, progress: Progress, last_open: datetime | None) -> None:
    values: dict[str, Any] = progress.dump() | {"last_open": last_open}
    if not await prepared.update(Tally, {"member_id": member_id, "crate": key}, **values):
        await prepared.insert(Tally(campaign_id=scene.id, member_id=member_id, crate=key, **values))
