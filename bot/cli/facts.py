"""The options that say what to roll, and under which facts."""

from pathlib import Path
from typing import Annotated

import typer

from bot.catalog.catalog import Catalog
from bot.catalog.values import fold
from bot.cli import options
from bot.loot.facts import Facts, known_difficulty, known_time


def _names(ctx: typer.Context, incomplete: str) -> list[tuple[str, str]]:
    paths = [Path(each) for each in ctx.params["catalog"] or ()]
    catalog = options.report_for(paths, with_shipped=bool(ctx.params["with_shipped"])).partial
    return [(each.key, catalog.definition(each).name) for each in catalog.targets() if each.key.startswith(incomplete)]


Name = Annotated[str, typer.Argument(help="A box, table or crate; table:NAME says which.", autocompletion=_names)]
Level = Annotated[int, typer.Option(min=0, help="The level to roll at.")]
Chapter = Annotated[int, typer.Option(min=0, help="The campaign's chapter.")]
Difficulty = Annotated[str | None, typer.Option(help="Such as hard; any if not given.")]
Wave = Annotated[int | None, typer.Option(min=0, help="The arena wave to pay.")]
Tier = Annotated[int | None, typer.Option(help="The place's tier; any if not given.")]
Time = Annotated[str | None, typer.Option(help="A word such as night, or an hour.")]
Class = Annotated[str | None, typer.Option("--class", help="The recipient's class.")]
Roles = Annotated[list[str] | None, typer.Option("--role", help="A role of the recipient. Repeatable.")]


def facts_from(
    catalog: Catalog,
    level: int,
    chapter: int,
    difficulty: str | None,
    wave: int | None,
    tier: int | None,
    time: str | None,
    character_class: str | None,
    roles: list[str] | None,
) -> Facts:
    known = known_difficulty(difficulty, catalog.difficulties)
    role_names = frozenset(map(fold, roles or ()))
    class_name = character_class and fold(character_class)
    return Facts(level, chapter, known, wave, tier, time and known_time(time), role_names, class_name)
