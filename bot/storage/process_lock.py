"""The lock on a whole database that keeps a restore and a running bot apart.

Each bot holds it shared, and a restore holds it exclusively. It ends with its process, so a crash leaves nothing to
clear up.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from bot.errors import Refusal

LockMode = Literal["shared", "exclusive"]


def refused(lock: LockMode) -> Refusal:
    """Explain why the lock could not be taken in this mode."""
    if lock == "shared":
        return Refusal("restoring", "This database is being restored. Start the bot when that has finished.")
    return Refusal(
        "bot_running", "A bot or another restore is using this database, so nothing changed. Stop it and try again."
    )


@contextmanager
def lock_file(file: Path, lock: LockMode) -> Iterator[None]:
    """Lock an empty SQLite file beside the database, since SQLite has shared locks on every system."""
    path = f"{file.resolve()}-lock"
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)) as connection:
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN" if lock == "shared" else "BEGIN EXCLUSIVE")
            connection.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise refused(lock) from error
        yield
