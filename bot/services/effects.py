"""The queue of things to do in Discord. They are stored with their cause, and retried until done."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from bot.services.scene import Core, Scene
from bot.storage.models import Effect

FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=1)


@dataclass(frozen=True)
class Queued:
    id: int
    guild_id: int
    campaign_id: int
    kind: str
    data: Mapping[str, Any]
    attempts: int


async def queue(scene: Scene, kind: str, **data: Any) -> None:
    await Effect.create(campaign_id=scene.id, guild_id=scene.call.guild_id, kind=kind, data=data, due_at=scene.now)
    scene.after_commit.append(lambda: scene.call.core.wake_effects(scene.now))


async def due(core: Core) -> tuple[list[Queued], datetime | None]:
    """This process's effects that are due, oldest first, and when the next of the others will be."""

    async def work() -> list[Effect]:
        return await Effect.all().order_by("id")

    rows, now = [row for row in await core.database.read(work) if core.serves(row.guild_id)], core.clock()
    ready = [
        Queued(row.id, row.guild_id, row.campaign_id, row.kind, row.data, row.attempts)
        for row in rows
        if row.due_at <= now
    ]
    return ready, min((row.due_at for row in rows if row.due_at > now), default=None)


async def done(core: Core, effect: Queued) -> None:
    await core.database.write(lambda: Effect.filter(id=effect.id).delete())


async def retry(core: Core, effect: Queued) -> None:
    when = core.clock() + min(FIRST_RETRY * 2 ** min(effect.attempts, 20), LONGEST_RETRY)
    await core.database.write(lambda: Effect.filter(id=effect.id).update(attempts=effect.attempts + 1, due_at=when))
