"""A database URL, as the configuration that Tortoise takes."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.errors import Refusal

APPS = {"loot": {"models": ["bot.storage.models"], "migrations": "bot.migrations"}}
BUSY_MILLISECONDS = 4_000


@dataclass(frozen=True)
class Address:
    """`file` is None for a database in memory."""

    connection: dict[str, Any]
    file: Path | None

    @classmethod
    def of(cls, url: str) -> "Address":
        scheme, _, rest = url.partition("://")
        if scheme != "sqlite" or not rest.strip("/"):
            raise Refusal("database_url", "The database URL must look like sqlite:///path/to/loot.sqlite3.")
        path = re.sub(r"^/(?=[A-Za-z]:|:memory:|~)|^/+(?=/)", "", rest)
        file = None if path == ":memory:" else Path(path).expanduser().absolute()
        credentials = {"file_path": str(file or path), "busy_timeout": BUSY_MILLISECONDS, "synchronous": "FULL"}
        return cls({"engine": "bot.storage.sqlite", "credentials": credentials}, file)

    @property
    def config(self) -> dict[str, Any]:
        return {"connections": {"default": self.connection}, "apps": APPS}
