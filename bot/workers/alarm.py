"""Run a job when it is next due. Nothing polls: with nothing due, nothing runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

log = logging.getLogger(__name__)
AFTER_FAILURE = timedelta(seconds=30)


class Alarm:
    """`job` does whatever is due, and returns when it is next due, if ever."""

    def __init__(self, job: Callable[[], Awaitable[datetime | None]], clock: Callable[[], datetime]) -> None:
        self._job = job
        self._clock = clock
        self._due: datetime | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._stopped = False

    def wake_at(self, when: datetime) -> None:
        if self._due is None or when < self._due:
            self._due = when
            self._arm()

    async def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _arm(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._stopped or self._due is None or self._task:
            return
        delay = (self._due - self._clock()).total_seconds()
        if delay > 0:
            self._timer = asyncio.get_running_loop().call_later(delay, self._start)
        else:
            self._start()

    def _start(self) -> None:
        self._due = None
        self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            later = await self._job()
        except Exception:
            log.exception("A background job failed, and will be tried again")
            later = self._clock() + AFTER_FAILURE
        self._task = None
        self._due = min(filter(None, (self._due, later)), default=None)
        self._arm()
