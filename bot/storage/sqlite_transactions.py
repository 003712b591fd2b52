"""SQLite's transactions: writes share commits on one connection, and reads have connections of their own.

Waiting for the disk is most of what a small write costs, so the writes that are waiting run one after another in one
transaction. Each has a savepoint, so that it still happens wholly or not at all, and is answered after the commit.
"""

import asyncio
import contextlib
import sqlite3
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from tortoise.connection import get_connections
from tortoise.exceptions import OperationalError
from tortoise.transactions import in_transaction

from bot.storage import failures
from bot.storage.sqlite import Client, Transaction, current

T = TypeVar("T")
BATCH_SECONDS = 0.02  # after this much work a batch takes no more writes, so that the first is not kept waiting


@dataclass
class _Write:
    work: Callable[[], Awaitable[Any]]
    answer: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class GroupCommit:
    """The writes that wait for the one connection. Servers take turns, so a crowd on one does not delay another."""

    def __init__(self) -> None:
        self._waiting: dict[int | None, deque[_Write]] = {}
        self.running = False

    def add(self, work: Callable[[], Awaitable[T]], guild: int | None) -> asyncio.Future[T]:
        """Queue a write. Unless `running` is set, the caller sets it and starts a task for `run`."""
        write = _Write(work, asyncio.get_running_loop().create_future())
        self._waiting.setdefault(guild, deque()).append(write)
        return write.answer

    async def run(self) -> None:
        """Commit batches until no write waits."""
        try:
            while self._waiting:
                await self._commit_batch()
        finally:
            self.running = False

    def _next(self) -> _Write:
        guild = next(iter(self._waiting))
        queue = self._waiting.pop(guild)
        if len(queue) > 1:
            self._waiting[guild] = queue  # which puts the server last
        return queue.popleft()

    async def _commit_batch(self) -> None:
        batch: list[_Write] = []
        try:
            async with in_transaction() as transaction:
                current.set(cast("Transaction", transaction))
                ends = time.perf_counter() + BATCH_SECONDS
                while self._waiting and (not batch or time.perf_counter() < ends):
                    batch.append(self._next())
                    await _attempt(transaction, batch[-1])
        except Exception as error:  # noqa: BLE001 - it is raised to each caller
            if not batch:  # The lock was not to be had. The others would only wait as long again, one by one.
                while self._waiting:
                    batch.append(self._next())
            for write in batch:
                write.error = error
        for write in batch:
            if write.error is None:
                write.answer.set_result(write.result)
            else:
                write.answer.set_exception(_explained(write.error))


async def _attempt(transaction: Any, write: _Write) -> None:
    """Run one write, and undo it alone if it fails. Raises if SQLite has given up the whole transaction."""
    transaction.execute_here("SAVEPOINT one_write", ())
    try:
        write.result = await write.work()
    except Exception as error:
        if not transaction.is_open:
            raise
        write.error = error
        transaction.execute_here("ROLLBACK TO one_write", ())
    transaction.execute_here("RELEASE one_write", ())


def _explained(error: Exception) -> Exception:
    """Turn a locked or unwritable database into a refusal, and leave any other error as it is."""
    if not isinstance(error, sqlite3.OperationalError | OperationalError):
        return error
    if "locked" in str(error):
        refusal = failures.busy()
    elif any(words in str(error) for words in ("is full", "disk I/O", "readonly")):
        refusal = failures.full()
    else:
        return error
    refusal.__cause__ = error
    return refusal


class Readers:
    """Read-only connections, opened as they are needed. With a write-ahead log they never wait for a write."""

    def __init__(self, credentials: dict[str, Any]) -> None:
        self._credentials = credentials | {"temp_store": "DEFAULT"}  # A read may sort a million rows.
        self._idle: list[Client] = []

    @contextlib.asynccontextmanager
    async def reading(self) -> AsyncIterator[None]:
        """Have the ORM use one consistent state of the data. Its task must not be cancelled."""
        client = (
            self._idle.pop() if self._idle else Client(connection_name="default", query_only="ON", **self._credentials)
        )
        try:
            await client.create_connection(with_db=True)
            transaction = Transaction(client)
            transaction.execute_here("BEGIN", ())
            current.set(transaction)
            token = get_connections().set("default", transaction)
            try:
                yield
            finally:
                get_connections().reset(token)
                if transaction.is_open:
                    transaction.execute_here("ROLLBACK", ())
        except (sqlite3.OperationalError, OperationalError) as error:
            if "readonly" in str(error):  # A read that writes is a bug, and no fault of the disk.
                raise
            raise _explained(error) from None
        finally:
            self._idle.append(client)

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().close()
