"""Tortoise's SQLite engine, with transactions that are safe beside other processes."""

import sqlite3
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

import aiosqlite
from tortoise.backends.base.client import TransactionalDBClient, TransactionContext
from tortoise.backends.sqlite.client import SqliteClient, SqliteTransactionContext, SqliteTransactionWrapper
from tortoise.connection import get_connections


class Transaction(SqliteTransactionWrapper):
    async def begin(self) -> None:
        """Take the write lock now. A plain BEGIN takes it late, and then fails at once instead of waiting for it."""
        if not self._begin_if_free():
            await self._connection.execute_fetchall("BEGIN IMMEDIATE")

    def _begin_if_free(self) -> bool:
        """Begin without yielding, so that the last batch is answered while this one's commit waits for the disk."""
        [[patience]] = self.execute_here("PRAGMA busy_timeout", ())
        self.execute_here("PRAGMA busy_timeout = 0", ())
        try:
            self.execute_here("BEGIN IMMEDIATE", ())
        except sqlite3.OperationalError:
            return False
        finally:
            self.execute_here(f"PRAGMA busy_timeout = {patience}", ())
        return True

    def execute_here(self, sql: str, values: Sequence[Any]) -> list[Any]:
        """Run a short statement on this thread, which is quicker than handing it to the connection's.

        It cannot wait: a write already has its lock, a read needs none, and only the commit goes to the disk.
        """
        return self._connection._conn.execute(sql, values).fetchall()

    def execute_many_here(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        self._connection._conn.executemany(sql, rows)

    @property
    def is_open(self) -> bool:
        """False once SQLite has rolled it back by itself, as it may when the disk is full."""
        return self._connection.in_transaction

    async def execute_script(self, query: str) -> None:
        # `executescript` would commit first. Migrating sends one statement at a time through here.
        await self.execute_query(query)

    async def commit(self) -> None:
        try:
            await super().commit()
        except sqlite3.Error:
            await self.rollback()
            raise


current: ContextVar[Transaction | None] = ContextVar("current", default=None)  # the task's transaction, if on SQLite


class _Context(SqliteTransactionContext):
    async def __aenter__(self) -> TransactionalDBClient:
        await self._trxlock.acquire()
        try:
            await self.ensure_connection()
            await self.connection.begin()
        except BaseException:
            self._trxlock.release()  # Tortoise would keep it, and hang every later query.
            raise
        self.token = get_connections().set(self.connection_name, self.connection)
        transaction: TransactionalDBClient = self.connection
        return transaction


class Client(SqliteClient):
    async def create_connection(self, with_db: bool) -> None:
        if not self._connection:
            self._connection = await aiosqlite.connect(self.filename, isolation_level=None, check_same_thread=False)
            self._connection.row_factory = sqlite3.Row
            for pragma, value in self.pragmas.items():
                await self._connection.execute_fetchall(f"PRAGMA {pragma}={value}")

    def _in_transaction(self) -> TransactionContext:
        return _Context(Transaction(self), self._lock)


client_class: Any = Client
