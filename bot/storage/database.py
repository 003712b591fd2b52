"""The connection, and the one way to run a transaction on it."""

import asyncio
import copy
import sqlite3
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import TYPE_CHECKING, Any, Self, TypeVar

from tortoise.backends.base.client import TransactionalDBClient
from tortoise.context import TortoiseContext
from tortoise.exceptions import DBConnectionError, OperationalError
from tortoise.transactions import in_transaction

from bot.errors import Refusal
from bot.storage import failures, sqlite
from bot.storage.address import Address
from bot.storage.migrate import migrate
from bot.storage.models import Campaign
from bot.storage.process_lock import LockMode, lock_file

if TYPE_CHECKING:
    from bot.storage.postgres import Transactions

T = TypeVar("T")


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

        async def run() -> T:
            async with self._postgres.writing(guild) if self._postgres else in_transaction():
                result = await work()
            for callback in committed:
                callback()
            return result

        return await self._shielded(run)

    async def read(self, work: Callable[[], Awaitable[T]]) -> T:
        """Run `work` on one consistent state of the data. Nothing that it writes is kept."""

        async def run() -> T:
            async with self._reading() as transaction:
                result = await work()
                await transaction.rollback()
            return result

        return await self._shielded(run)

    async def probe(self) -> None:
        """Make the cheapest read that shows the database to be working. It raises whatever a real read would."""
        await self.read(Campaign.exists)

    def _reading(self) -> AbstractAsyncContextManager[TransactionalDBClient]:
        if self._postgres:
            return self._postgres.reading()
        sqlite.reading.set(True)
        return in_transaction()

    async def _shielded(self, run: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Run a transaction that its caller cannot cancel, since cancelling its start would leak Tortoise's lock."""
        if self._context is None:
            raise Refusal("closing", "The bot is restarting, so nothing changed. Try again in a moment.")
        task = asyncio.create_task(_within(self._context, run))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return await asyncio.shield(task)


async def _within(context: TortoiseContext, run: Callable[[], Coroutine[Any, Any, T]]) -> T:
    with copy.copy(context):  # Entering stores a token on the object, so each task enters its own copy.
        try:
            return await run()
        except (sqlite3.OperationalError, OperationalError) as error:
            if "locked" in str(error):
                raise failures.busy() from error
            if "is full" in str(error) or "disk I/O" in str(error) or "readonly" in str(error):
                raise failures.full() from error
            raise
