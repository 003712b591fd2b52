"""Configuration, from the environment or a `.env` file."""

import json
import os
import re
import sys
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import AliasChoices, Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot import env_file


def data_folder() -> Path:
    """Return the folder that holds the default database and the automatic backups.

    It must never move, or a host who upgrades would start with an empty database. So platformdirs is overruled where
    it differs from released versions: it obeys XDG_DATA_HOME on macOS, and ignores LOCALAPPDATA and a relative path.
    """
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "lootwright"
    chosen = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME")
    return Path(chosen, "lootwright") if chosen else user_data_path("lootwright", appauthor=False)


def bundled(name: str) -> Path:
    """Find a folder of data, which is at the top of a checkout but inside the package in a wheel."""
    package = Path(__file__).resolve().parent
    installed = package / f"_{name}"
    return installed if installed.is_dir() else package.parent / name


class Settings(BaseSettings):
    """The host's settings. Each is read from `LOOTWRIGHT_` plus its name, and the token from `DISCORD_TOKEN`."""

    model_config = SettingsConfigDict(
        env_prefix="LOOTWRIGHT_",
        env_file=".env",
        env_file_encoding=env_file.ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = Field(
        default=None, validation_alias=AliasChoices("discord_token", "lootwright_discord_token")
    )
    database_url: str = Field(default_factory=lambda: f"sqlite://{data_folder() / 'lootwright.sqlite3'}", repr=False)
    catalogs: Annotated[list[Path], NoDecode] = []
    shipped_catalogs: bool = True
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @property
    def token(self) -> str:
        """The bot's token as plain text, which is empty if none is set."""
        return self.discord_token.get_secret_value().strip() if self.discord_token else ""

    def serves(self, guild: int) -> bool:
        """Whether Discord sends this server's events to one of this process's shards."""
        return not (self.shard_count and self.shard_ids) or (guild >> 22) % self.shard_count in self.shard_ids

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split_ids(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        try:
            return json.loads(value) if value.lstrip().startswith("[") else [int(each) for each in value.split(",")]
        except ValueError:
            raise ValueError("it must be whole numbers with commas between them, such as 0,1") from None

    @field_validator("shard_ids")
    @classmethod
    def _check_ids(cls, ids: list[int] | None, info: ValidationInfo) -> list[int] | None:
        if ids is None:
            return None
        count = info.data.get("shard_count")
        if count is None:
            raise ValueError("it needs LOOTWRIGHT_SHARD_COUNT too")
        if not ids or not all(0 <= each < count for each in ids):
            raise ValueError("it must list shards from 0 to one less than LOOTWRIGHT_SHARD_COUNT")
        return sorted(set(ids))

    @field_validator("catalogs", mode="before")
    @classmethod
    def _split_paths(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if value.lstrip().startswith("["):
            return json.loads(value)
        return [part.strip() for part in value.split(os.pathsep) if part.strip()]

    @field_validator("*", mode="before")
    @classmethod
    def _refuse_joined_lines(cls, value: object) -> object:
        """Refuse a value that has swallowed the next line of `.env`, which would put a secret into a path.

        Pydantic runs the last of these validators first, so this one sees the text before it is split.
        """
        if isinstance(value, str) and re.search(r"(?i)(DISCORD_TOKEN|LOOTWRIGHT_\w+|PGPASSWORD) *=", value):
            raise ValueError("it runs into another setting. Put each on a line of its own")
        return value
