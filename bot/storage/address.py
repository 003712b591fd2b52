"""Turn a database URL into the configuration that Tortoise takes."""

import importlib.util
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from bot.errors import Refusal
from bot.storage.postgres_url import PostgresUrl

APPS = {"loot": {"models": ["bot.storage.models"], "migrations": "bot.migrations"}}
BUSY_MILLISECONDS = 4_000
POOL_SIZE = 10


@dataclass(frozen=True)
class Address:
    """Where a database is. `file` is None in memory or on PostgreSQL, and `name` holds no password."""

    connection: dict[str, Any]
    file: Path | None
    name: str
    postgres: PostgresUrl | None = None

    @classmethod
    def of(cls, url: str) -> "Address":
        """Parse a URL. Refuses a malformed one, and one for PostgreSQL if its extra is not installed."""
        scheme, _, rest = url.partition("://")
        if scheme.partition("+")[0] in {"postgres", "postgresql"}:
            return cls._of_postgres(url)
        if scheme != "sqlite" or not rest.strip("/"):
            raise Refusal(
                "database_url",
                "The database URL must look like sqlite:///path/to/loot.sqlite3 or postgres://user:password@host/name.",
            )
        path = re.sub(r"^/(?=[A-Za-z]:|:memory:|~)|^/+(?=/)", "", rest)
        file = None if path == ":memory:" else Path(path).expanduser().absolute()
        credentials = {"file_path": str(file or path), "busy_timeout": BUSY_MILLISECONDS, "synchronous": "FULL"}
        # A write's savepoint copies each page that it touches. By default SQLite spills those to a temporary file.
        credentials["temp_store"] = "MEMORY"
        return cls({"engine": "bot.storage.sqlite", "credentials": credentials}, file, str(file or path))

    @classmethod
    def _of_postgres(cls, url: str) -> "Address":
        name = _postgres_name(url)
        if name is None:
            raise Refusal(
                "database_url",
                "The database URL must look like postgres://user:password@host:5432/name. "
                "In a password, write @ as %40, / as %2F, ? as %3F and # as %23.",
            )
        if not all(map(importlib.util.find_spec, ("asyncpg", "certifi"))):
            raise Refusal(
                "no_postgres", 'PostgreSQL needs its extra. In the project\'s folder, run: pip install ".[postgres]"'
            )
        parsed = PostgresUrl.of(url)
        credentials = {"url": parsed, "maxsize": min(parsed.connection_limit or POOL_SIZE, POOL_SIZE)}
        return cls({"engine": "bot.storage.postgres", "credentials": credentials}, None, name, parsed)

    @property
    def config(self) -> dict[str, Any]:
        return {"connections": {"default": self.connection}, "apps": APPS}


def _postgres_name(url: str) -> str | None:
    """Return the host and database, or None for a malformed URL, where part of the password could pass for either."""
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        return None
    if url.count("@") > min(parts.netloc.count("@"), 1) or not parts.path.strip("/"):
        return None
    return parts.netloc.rpartition("@")[2] + parts.path
