"""Configuration, from the environment or a `.env` file."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

from pydantic import AliasChoices, Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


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
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = Field(
        default=None, validation_alias=AliasChoices("discord_token", "lootwright_discord_token")
    )
    database_url: str = Field(default_factory=lambda: f"sqlite://{data_folder() / 'lootwright.sqlite3'}")
    catalogs: Annotated[list[Path], NoDecode] = []
    shipped_catalogs: bool = True

    @field_validator("catalogs", mode="before")
    @classmethod
    def _split_paths(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if value.lstrip().startswith("["):
            return json.loads(value)
        return [part.strip() for part in value.split(os.pathsep) if part.strip()]
