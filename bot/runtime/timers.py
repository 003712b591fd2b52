"""Deadlines. Each is stored with what caused it, so it outlasts a restart, and names the event that it sets off."""

from collections.abc import Awaitable, Callable
from datetime import datetime

from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Services, UnitOfWork, writes
from bot.storage import prepared
from bot.storage.models import Timer, TimerEvent

Handler = Callable[[UnitOfWork, int], Awaitable[None]]


async def start(uow: UnitOfWork, event: TimerEvent, subject: int, when: datetime) -> None:
    """Have `event` happen to the row with the id `subject`, in place of any time that was set for it before."""
    timer = {
        "campaign_id": uow.id,
        "guild_id": uow.request.guild_id,
        "event": event,
        "subject": subject,
        "due_at": when,
    }
    await prepared.insert_many(Timer, [timer], "ON CONFLICT (event, subject) DO UPDATE SET due_at = excluded.due_at")
    uow.after_commit.append(lambda: uow.request.services.wake_timers(when))


async def cancel(event: TimerEvent, subject: int) -> None:
    await prepared.run("DELETE FROM timer WHERE event = ? AND subject = ?", [event, subject])


async def due(services: Services) -> tuple[list[Timer], datetime | None]:
    """Return this process's timers whose time is up, earliest first, and when the next of any other is."""

    async def work() -> tuple[list[Timer], datetime | None]:
        now = services.clock()
        ready = await Timer.filter(due_at__lte=now).order_by("due_at", "id")
        later = await Timer.filter(due_at__gt=now).order_by("due_at").first()
        return [timer for timer in ready if services.serves(timer.guild_id)], later.due_at if later else None

    return await services.database.read(work)


@writes(Guard.ADMIN)
async def fire(uow: UnitOfWork, timer: Timer, handler: Handler) -> None:
    """Run a timer's handler and delete the timer. It does nothing if the timer has since been cancelled or put off."""
    if await Timer.filter(id=timer.id, due_at__lte=uow.now).delete():
        await handler(uow, timer.subject)
