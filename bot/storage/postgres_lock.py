"""The process lock on a PostgreSQL database.

It is an advisory lock in a transaction that stays open, since a pooler gives a client no session of its own. The
transaction has no snapshot and has written nothing, so it does not hold back vacuuming.
"""

import asyncio
import contextlib
import contextvars
import logging
import threading
from collections.abc import AsyncIterator, Coroutine
from typing import Any

from tortoise.exceptions import DBConnectionError

from bot.errors import Refusal
from bot.storage import postgres, process_lock
from bot.storage.postgres_url import PostgresUrl

log = logging.getLogger(__name__)
# The server ends a transaction that is silent for a minute, which frees the lock of a machine that has vanished.
BEAT_SECONDS = 15.0
_FAILURES = (OSError, DBConnectionError, Refusal, *postgres.ERRORS)


@contextlib.asynccontextmanager
async def lock_postgres(url: PostgresUrl, lock: process_lock.LockMode) -> AsyncIterator[None]:
    """Hold the lock on a thread of its own, so that it lasts through anything that stalls the caller's event loop."""
    loop = asyncio.new_event_loop()
    holder = _Holder(url, lock)

    def serve() -> None:
        with asyncio.Runner(loop_factory=lambda: loop):  # At its end it cancels whatever is left.
            loop.run_forever()

    async def run_there(work: Coroutine[Any, Any, None]) -> None:
        # The caller's context belongs to its own loop, and may even carry a simulated clock.
        await asyncio.wrap_future(contextvars.Context().run(asyncio.run_coroutine_threadsafe, work, loop))

    threading.Thread(target=serve, name="lootwright-lock", daemon=True).start()
    try:
        await run_there(holder.start())
        try:
            yield
        finally:
            await run_there(holder.stop())
    finally:
        loop.call_soon_threadsafe(loop.stop)


class _Holder:
    def __init__(self, url: PostgresUrl, lock: process_lock.LockMode) -> None:
        self._url = url
        self._lock = lock
        self._connection: Any = None
        self._wake = asyncio.Event()
        self._ending = False

    async def start(self) -> None:
        with postgres.explaining(self._url):
            await self._take()
        self._keeper = asyncio.create_task(self._keep())
        self._keeper.add_done_callback(self._abandon)

    async def stop(self) -> None:
        self._ending = True
        self._wake.set()
        await asyncio.wait([self._keeper])
        with contextlib.suppress(*_FAILURES):
            # Closing alone would return before the server had let go of the lock.
            await self._connection.execute("ROLLBACK", timeout=BEAT_SECONDS)
        self._connection.terminate()

    def _abandon(self, keeper: asyncio.Task[None]) -> None:
        """Close the connection if the caller was cancelled as it started, since nobody will then call `stop`."""
        if keeper.cancelled():
            self._connection.terminate()

    async def _take(self) -> None:
        connection = await postgres.connect(self._url)
        function = "pg_try_advisory_xact_lock_shared" if self._lock == "shared" else "pg_try_advisory_xact_lock"
        # Each schema is a database of its own. One that the URL names may not have been created yet.
        named = (self._url.schema or "").replace("'", "''")
        try:
            await connection.execute(f"BEGIN; {postgres.preamble(self._url, 'READ COMMITTED')}")
            # A simple query leaves no snapshot behind, and its status counts the rows: one if the lock was taken.
            status = await connection.execute(
                f"SELECT WHERE {function}(1, hashtext(coalesce(current_schema(), '{named}')))"
            )
            if status != "SELECT 1":
                raise process_lock.refused(self._lock)
        except BaseException:
            connection.terminate()
            raise
        connection.add_termination_listener(lambda _: self._wake.set())
        self._connection = connection

    async def _keep(self) -> None:
        """Show the server that this process is alive, and take the lock again whenever its connection is lost."""
        while True:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), BEAT_SECONDS)
            self._wake.clear()
            if self._ending:
                return
            try:
                await self._connection.execute("SELECT", timeout=BEAT_SECONDS)
            except _FAILURES:
                self._connection.terminate()
                try:
                    await self._take()
                except _FAILURES as error:
                    log.warning("The lock that keeps a restore out was lost, and will be tried again: %s", error)
