"""Configuration, from the environment or a `.env` file."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

from pydantic import AliasChoices, Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot import env_file


def data_folder() -> Path:
    """Where this system keeps a program's data for the current user."""
    if sys.platform == "win32":
        base = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Application Support"
    else:
        base = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return base / "lootwright"


def bundled(name: str) -> Path:
    """A folder that is top-level in a checkout and inside the package in a wheel."""
    package = Path(__file__).resolve().parent
    installed = package / f"_{name}"
    return installed if installed.is_dir() else package.parent / name


class Settings(BaseSettings):
    """Each field is read from `LOOTWRIGHT_` plus its name; the token from `DISCORD_TOKEN`."""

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
