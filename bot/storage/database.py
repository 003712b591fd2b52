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
from bot.storage.claims import Claim, claim_file
from bot.storage.migrate import migrate

if TYPE_CHECKING:
    from bot.storage.postgres import Transactions

T = TypeVar("T")


class Database:
    """It has a Tortoise context of its own, so that it works from any task and several can share a process.

    While it is open it holds its `claim`, if it has one. Opening is refused if another's claim rules that out.
    """

    def __init__(self, url: str, *, claim: Claim | None = None) -> None:
        self._claim = claim
        self._held = AsyncExitStack()
        self.address = Address.of(url)
        self.migrated: list[str] = []
        self._context: TortoiseContext | None = None
        self._running: set[asyncio.Task[Any]] = set()
        self._postgres: Transactions | None = None
        if self.address.postgres:
            from bot.storage import postgres  # it needs an extra

            self._postgres = postgres.Transactions(self.address.postgres)

    async def open(self) -> None:
        await self.close()
        try:
            if self.address.file and not self.address.file.exists():
                self.address.file.parent.mkdir(parents=True, exist_ok=True)
                self.address.file.touch(mode=0o600)  # SQLite gives its other files the same mode
            await self._take_claim()
            self._context = TortoiseContext()
            with self._context:
                await self._context.init(self.address.config)
                self.migrated = await migrate(self._context.db(), self.address)
        except (OSError, sqlite3.Error, OperationalError, DBConnectionError) as error:
            await self.close()
            raise Refusal(
                "database_open",
                "The database {name} cannot be opened: {why}.",
                name=self.address.name,
                why=str(error),
            ) from error
        except BaseException:
            await self.close()
            raise

    async def _take_claim(self) -> None:
        if self._claim and self.address.file:
            self._held.enter_context(claim_file(self.address.file, self._claim))
        elif self._claim and self.address.postgres:
            from bot.storage.postgres_claim import claim_postgres  # it needs an extra

            await self._held.enter_async_context(claim_postgres(self.address.postgres, self._claim))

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
            async with self._writing(guild):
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

    def _writing(self, guild: int | None) -> AbstractAsyncContextManager[TransactionalDBClient]:
        return self._postgres.writing(guild) if self._postgres else in_transaction()

    def _reading(self) -> AbstractAsyncContextManager[TransactionalDBClient]:
        if self._postgres:
            return self._postgres.reading()
        sqlite.reading.set(True)
        return in_transaction()

    async def _shielded(self, run: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """A task cancelled while entering a transaction would leak Tortoise's lock, so callers cannot cancel it."""
        if self._context is None:
            raise Refusal("closing", "The bot is restarting, so nothing changed. Try again in a moment.")
        task = asyncio.create_task(_within(self._context, run))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return await asyncio.shield(task)


async def _within(context: TortoiseContext, run: Callable[[], Coroutine[Any, Any, T]]) -> T:
    with copy.copy(context):  # entering stores a token on the object, so each task enters its own copy
        try:
            return await run()
        except (sqlite3.OperationalError, OperationalError) as error:
            if "locked" in str(error):
                raise failures.busy() from error
            if "is full" in str(error) or "disk I/O" in str(error) or "readonly" in str(error):
                raise failures.full() from error
            raise
