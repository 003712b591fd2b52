"""The options that say what to roll, and under which facts."""

from dataclasses import replace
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


def checked(typed: Facts, catalog: Catalog) -> Facts:
    """Spell the facts that were typed as the catalog does. Refuses an unknown difficulty or time."""
    difficulty = known_difficulty(typed.difficulty, catalog.difficulties)
    time = typed.time and known_time(typed.time)
    roles = frozenset(map(fold, typed.roles))
    class_name = typed.character_class and fold(typed.character_class)
    return replace(typed, difficulty=difficulty, time=time, roles=roles, character_class=class_name)
