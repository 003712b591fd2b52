"""Tortoise's PostgreSQL engine, with each server's writes one at a time, as they are on SQLite."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any
from weakref import WeakValueDictionary

import asyncpg  # type: ignore[import-untyped]
from pydantic import SecretStr
from tortoise.backends.asyncpg.client import AsyncpgDBClient
from tortoise.backends.base.client import TransactionalDBClient
from tortoise.exceptions import DBConnectionError
from tortoise.transactions import in_transaction

from bot.errors import Refusal
from bot.storage import failures

_CONNECT_SECONDS = 10
_BUSY = ("55P03", "40P01", "40001", "57014", "53300")  # a lock or statement timed out, or no connection is free
_UNWRITABLE = ("53100", "58030", "25006")  # a full or failing disk, or a read-only server
_GONE = ("08", "57P", "25P03")
_ERRORS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


class _Client(AsyncpgDBClient):
    def __init__(self, url: SecretStr, **options: Any) -> None:
        super().__init__(**options)
        self._url = url

    async def create_pool(self, **options: Any) -> Any:
        # asyncpg reads the URL itself, so that sslmode and the like mean what PostgreSQL's manual says.
        for part in ("host", "port", "user", "password", "database"):
            del options[part]
        try:
            return await asyncpg.create_pool(self._url.get_secret_value(), timeout=_CONNECT_SECONDS, **options)
        except ValueError:
            raise DBConnectionError("its URL has an option that is not valid") from None  # the reason quotes the URL
        except (OSError, *_ERRORS) as error:
            raise DBConnectionError(str(error) or "it does not answer") from error


client_class: Any = _Client


class Transactions:
    """Transactions whose failures are refusals."""

    def __init__(self) -> None:
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    @contextlib.asynccontextmanager
    async def writing(self, guild: int | None) -> AsyncIterator[TransactionalDBClient]:
        # Locks with two keys never collide with those with one, which are the servers'.
        locks = (
            "SELECT pg_advisory_xact_lock(0, 0)"
            if guild is None
            else f"SELECT pg_advisory_xact_lock_shared(0, 0); SELECT pg_advisory_xact_lock({guild:d})"
        )
        # Queuing here keeps one busy server from filling the pool with connections that only wait.
        turn = self._turns.setdefault(guild, asyncio.Lock())
        # Under READ COMMITTED, each statement after the lock sees what its last holder wrote.
        async with turn, _transaction(f"READ COMMITTED; {locks}", kept=True) as transaction:
            yield transaction

    def reading(self) -> contextlib.AbstractAsyncContextManager[TransactionalDBClient]:
        return _transaction("REPEATABLE READ", kept=False)


@contextlib.asynccontextmanager
async def _transaction(start: str, *, kept: bool) -> AsyncIterator[TransactionalDBClient]:
    connected = committing = False
    try:
        async with in_transaction() as transaction:
            connected = True
            await transaction.execute_script(f"SET TRANSACTION ISOLATION LEVEL {start}")
            yield transaction
            committing = kept
    except Exception as error:
        refusal = _refusal(error, connected=connected, committing=committing)
        if refusal is None:
            raise
        raise refusal from error


def _refusal(error: BaseException | None, *, connected: bool, committing: bool) -> Refusal | None:
    """Tortoise wraps some errors, and a failed rollback hides the first, so the whole chain is searched."""
    while error is not None:
        state = getattr(error, "sqlstate", None) or ""
        if state in _BUSY:
            return failures.busy()
        if state in _UNWRITABLE:
            return failures.full()
        dropped = isinstance(error, _ERRORS) and any(
            words in str(error) for words in ("connection is closed", "released back to the pool", "another operation")
        )
        if state.startswith(_GONE) or dropped or isinstance(error, OSError if not connected else ConnectionError):
            return failures.unconfirmed() if committing else failures.unreachable()
        error = error.__context__
    return None
