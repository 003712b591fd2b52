"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from bot.catalog.build import Report
from bot.cli.output import working
from bot.dice import SeededSource, new_seed, seed_from
from bot.runtime.catalog_cache import load
from bot.settings import Settings

Catalogs = Annotated[
    list[Path] | None,
    typer.Option("--catalog", metavar="PATH", help="Load this file or folder as a pack, alone. Repeatable."),
]
WithShipped = Annotated[bool, typer.Option("--with-shipped", help="Put the shipped packs beneath those named.")]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Seed = Annotated[str | None, typer.Option(help="The same seed gives the same result.")]
Count = Annotated[int, typer.Option(min=1, max=1_000_000, help="How many times.")]


def settings_for(paths: list[Path] | None, *, with_shipped: bool) -> Settings:
    """Load the settings, with the packs named on the command line in place of the configured ones."""
    if paths:
        return Settings(catalogs=paths, shipped_catalogs=with_shipped)
    return Settings(shipped_catalogs=True) if with_shipped else Settings()


def report_for(paths: list[Path] | None, *, with_shipped: bool) -> Report:
    settings = settings_for(paths, with_shipped=with_shipped)
    with working("Reading the packs"):
        return load(settings.catalogs, shipped=settings.shipped_catalogs)


def source_for(seed: str | None) -> SeededSource:
    return SeededSource(new_seed() if seed is None else seed_from(seed))
