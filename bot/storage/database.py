"""The connection, and the one way to run a transaction on it."""

import asyncio
import copy
import sqlite3
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, nullcontext
from typing import TYPE_CHECKING, Any, Self, TypeVar
from weakref import WeakValueDictionary

from tortoise.context import TortoiseContext
from tortoise.exceptions import DBConnectionError, OperationalError

from bot.errors import Refusal
from bot.storage.address import POOL_SIZE, Address
from bot.storage.migrate import migrate
from bot.storage.models import Campaign
from bot.storage.process_lock import LockMode, lock_file
from bot.storage.sqlite_transactions import GroupCommit, Readers

if TYPE_CHECKING:
    from bot.storage.postgres import Transactions

T = TypeVar("T")
READS_FOR_ONE_SERVER = 3  # at once, so that one server's long reads leave connections for the others
_SQLITE_READS = 16


class Database:
    """A database with its own Tortoise context, so that it works from any task and several can share a process.

    If `lock` is given, it holds the process lock in that mode while it is open.
    """

    def __init__(self, url: str, *, lock: LockMode | None = None) -> None:
        self._lock = lock
        self._held = AsyncExitStack()
        self.address = Address.of(url)
        self.migrated: list[str] = []
        self._context: TortoiseContext | None = None
        self._running: set[asyncio.Task[Any]] = set()
        self._postgres: Transactions | None = None
        self._writes = GroupCommit()
        self._readers = Readers(self.address.connection["credentials"])
        # On PostgreSQL reads and writes share a pool, and writes must always find a connection in it.
        self._reads = asyncio.Semaphore(POOL_SIZE * 2 // 3 if self.address.postgres else _SQLITE_READS)
        self._reads_by_server: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        if self.address.postgres:
            from bot.storage import postgres  # It needs the postgres extra, which may not be installed.

            self._postgres = postgres.Transactions(self.address.postgres)

    async def open(self) -> None:
        """Connect and migrate, creating a SQLite file if need be.

        Refuses a database that cannot be reached, that a newer version wrote, or whose lock another process rules out.
        """
        await self.close()
        try:
            if self.address.file and not self.address.file.exists():
                self.address.file.parent.mkdir(parents=True, exist_ok=True)
                self.address.file.touch(mode=0o600)  # SQLite gives its other files the same mode.
            await self._take_lock()
            self._context = TortoiseContext()
            with self._context:
                await self._context.init(self.address.config)
                self.migrated = await migrate(self._context.db(), self.address)
        except (OSError, sqlite3.Error, OperationalError, DBConnectionError) as error:
            await self.close()
            name = self.address.name
            raise Refusal(
                "database_open", "The database {name} cannot be opened: {why}.", name=name, why=str(error)
            ) from error
        except BaseException:
            await self.close()
            raise

    async def _take_lock(self) -> None:
        if self._lock and self.address.file:
            self._held.enter_context(lock_file(self.address.file, self._lock))
        elif self._lock and self.address.postgres:
            from bot.storage.postgres_lock import lock_postgres  # It needs the postgres extra.

            await self._held.enter_async_context(lock_postgres(self.address.postgres, self._lock))

    async def close(self) -> None:
        """Let the transactions under way finish, then disconnect."""
        context, self._context = self._context, None
        async with self._held.pop_all():
            if self._running:
                await asyncio.wait(self._running)
            await self._readers.close()
            if context:
                await context.close_connections()

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def write(
        self,
        work: Callable[[], Awaitable[T]],
        committed: Iterable[Callable[[], None]] = (),
        *,
        guild: int | None = None,
    ) -> T:
        """Run `work` in a transaction: all of it is stored, or none. Then call each of `committed`.

        No other write to `guild` runs meanwhile, in any process. With no `guild`, no other write at all does.
        Never start a task inside `work`: it would inherit the connection and could lose its writes.
        """

        def announce(answer: asyncio.Future[T]) -> None:
            if not answer.cancelled() and answer.exception() is None:
                for callback in committed:
                    callback()

        answer = self._start(self._postgres.write, work, guild) if self._postgres else self._queue(work, guild)
        answer.add_done_callback(announce)
        return await asyncio.shield(answer)

    async def read(self, work: Callable[[], Awaitable[T]], *, guild: int | None = None) -> T:
        """Run `work`, which must not write, on one consistent state of the data. It never waits for a write."""
        if not (self._postgres or self.address.file):  # A database in memory has only the one connection.
            return await asyncio.shield(self._queue(work, guild))
        return await asyncio.shield(self._start(self._read, work, guild))

    async def _read(self, work: Callable[[], Awaitable[T]], guild: int | None) -> T:
        turn = (
            self._reads_by_server.setdefault(guild, asyncio.Semaphore(READS_FOR_ONE_SERVER)) if guild else nullcontext()
        )
        async with turn, self._reads, (self._postgres or self._readers).reading():
            return await work()

    async def probe(self) -> None:
        """Make the cheapest read that shows the database to be working. It raises whatever a real read would."""
        await self.read(Campaign.exists)

    def _queue(self, work: Callable[[], Awaitable[T]], guild: int | None) -> asyncio.Future[T]:
        self._open_context()
        if not self._writes.running:
            self._start(self._writes.run)
            self._writes.running = True
        return self._writes.add(work, guild)

    def _open_context(self) -> TortoiseContext:
        if self._context is None:
            raise Refusal("closing", "The bot is restarting, so nothing changed. Try again in a moment.")
        return self._context

    def _start(self, run: Callable[..., Awaitable[T]], *arguments: object) -> asyncio.Future[T]:
        """Start a task that callers only ever shield, since cancelling a transaction's start would leak its lock."""
        context = copy.copy(self._open_context())  # Entering stores a token on the object, so each task has a copy.

        async def within() -> T:
            with context:
                return await run(*arguments)

        task = asyncio.create_task(within())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task
