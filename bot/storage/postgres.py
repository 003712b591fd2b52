"""Tortoise's PostgreSQL engine, with each server's writes one at a time, as they are on SQLite."""

import asyncio
import contextlib
import logging
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import asyncpg  # type: ignore[import-untyped]
from tortoise.backends.asyncpg.client import AsyncpgDBClient
from tortoise.backends.base.client import TransactionalDBClient
from tortoise.exceptions import DBConnectionError
from tortoise.transactions import in_transaction

from bot.errors import Refusal
from bot.storage import address, failures
from bot.storage.postgres_url import PostgresUrl

log = logging.getLogger(__name__)
T = TypeVar("T")
_BUSY = ("55P03", "40P01", "40001", "57014", "53300")  # These are timeouts, conflicts and a full server.
_UNWRITABLE = ("53100", "58030", "25006")  # These mean a full or failing disk, or a read-only server.
_GONE = ("08", "57P", "25P03")
ERRORS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# A pooler refuses most settings at the start of a connection, so the others are made in each transaction.
_SETTINGS = {"application_name": "lootwright"}


@contextlib.contextmanager
def explaining(url: PostgresUrl) -> Iterator[None]:
    """Turn a failure to connect or to migrate into a `DBConnectionError` that is safe to show."""
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        why = f"its certificate is not trusted ({error.verify_message}). Name its authority's file with sslrootcert"
        if url.wants_channel_binding:
            why += ". The certificate is checked because the URL requires channel_binding, which Lootwright lacks"
        raise DBConnectionError(why) from error
    except (OSError, *ERRORS) as error:
        raise DBConnectionError(str(error) or "it does not answer") from error


async def connect(url: PostgresUrl) -> Any:
    """Open a connection outside the pool, set up so that it works through any pooler."""
    with explaining(url):
        try:
            return await asyncpg.connect(
                url.dsn, timeout=url.connect_seconds, statement_cache_size=0, server_settings=_SETTINGS
            )
        except ValueError as error:
            if isinstance(error, ssl.SSLError):  # An untrusted certificate raises an error of both types.
                raise
            raise DBConnectionError("its URL has an option that is not valid") from None  # The reason quotes the URL.


def preamble(url: PostgresUrl, isolation: str) -> str:
    """Write the statements that start every transaction. None outlasts it, since a pooler shares the session."""
    statements = [
        f"SET TRANSACTION ISOLATION LEVEL {isolation}",
        f"SET LOCAL lock_timeout = {address.BUSY_MILLISECONDS:d}",
        "SET LOCAL idle_in_transaction_session_timeout = '60s'",  # A process that vanishes must not keep its locks.
    ]
    if url.schema:
        statements.append(f"SET LOCAL search_path = {url.quoted_schema}")
    return "; ".join(statements)


async def _behind_pooler(url: PostgresUrl) -> bool:
    """Detect a pooler, which gives its client an invented process id in place of the server's own."""
    connection = await connect(url)
    try:
        status = await connection.execute(f"SELECT WHERE pg_backend_pid() = {connection.get_server_pid():d}")
        return bool(status != "SELECT 1")
    finally:
        await connection.close()


async def _leave_session(_connection: object) -> None:
    """Stand in for asyncpg's reset of a session. Nothing here changes one, and behind a pooler it may be another's."""


class _Client(AsyncpgDBClient):
    def __init__(self, url: PostgresUrl, **options: Any) -> None:
        super().__init__(server_settings=_SETTINGS, **options)
        self._url = url

    async def create_pool(self, **options: Any) -> Any:
        # asyncpg reads the URL itself, so that sslmode and the like mean what PostgreSQL's manual says.
        for part in ("host", "port", "user", "password", "database"):
            del options[part]
        url = self._url
        if url.wants_channel_binding:
            log.info("In place of channel_binding, the database's certificate and name are verified.")
        with explaining(url):
            if await _behind_pooler(url) or url.pooled:
                options["statement_cache_size"] = 0  # The next transaction may get a session without the statements.
            return await asyncpg.create_pool(url.dsn, timeout=url.connect_seconds, reset=_leave_session, **options)


client_class: Any = _Client


class Transactions:
    """Opens PostgreSQL transactions, and turns their failures into refusals."""

    def __init__(self, url: PostgresUrl) -> None:
        self._url = url
        self._queues: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    async def write(self, work: Callable[[], Awaitable[T]], guild: int | None) -> T:
        # A server's lock has one key and the lock on everything has two, so they never collide.
        locks = (
            "SELECT pg_advisory_xact_lock(0, 0)"
            if guild is None
            else f"SELECT pg_advisory_xact_lock_shared(0, 0); SELECT pg_advisory_xact_lock({guild:d})"
        )
        # Queuing here keeps one busy server from filling the pool with connections that only wait.
        queue = self._queues.setdefault(guild, asyncio.Lock())
        # Under READ COMMITTED, each statement after the lock sees what its last holder wrote.
        async with queue, _transaction(f"{preamble(self._url, 'READ COMMITTED')}; {locks}", kept=True):
            return await work()

    def reading(self) -> contextlib.AbstractAsyncContextManager[TransactionalDBClient]:
        return _transaction(preamble(self._url, "REPEATABLE READ"), kept=False)


@contextlib.asynccontextmanager
async def _transaction(start: str, *, kept: bool) -> AsyncIterator[TransactionalDBClient]:
    connected = committing = False
    try:
        async with in_transaction() as transaction:
            connected = True
            await transaction.execute_script(start)
            yield transaction
            committing = kept
            if not kept:
                await transaction.rollback()
    except Exception as error:
        refusal = _refusal(error, connected=connected, committing=committing)
        if refusal is None:
            raise
        raise refusal from error


def _refusal(error: BaseException | None, *, connected: bool, committing: bool) -> Refusal | None:
    """Find the refusal that explains an error, or return None if it is a bug.

    The whole chain is searched, since Tortoise wraps some errors and a failed rollback hides the first.
    """
    while error is not None:
        state = getattr(error, "sqlstate", None) or ""
        if state in _BUSY:
            return failures.busy()
        if state in _UNWRITABLE:
            return failures.full()
        dropped = isinstance(error, ERRORS) and any(
            words in str(error) for words in ("connection is closed", "released back to the pool", "another operation")
        )
        if state.startswith(_GONE) or dropped or isinstance(error, OSError if not connected else ConnectionError):
            return failures.unconfirmed() if committing else failures.unreachable()
        error = error.__context__
    return None
