"""`lootwright roll`."""

from typing import Annotated

import typer

from bot.catalog.catalog import Catalog
from bot.catalog.values import fold
from bot.cli import options
from bot.cli.output import print_json, print_table
from bot.loot.facts import Facts, known_difficulty, known_time
from bot.loot.haul import Find, Haul, stacked
from bot.loot.roll import roll as roll_once
from bot.loot.stock import Stock
from bot.text import loot
from bot.text.voice import voice

Name = Annotated[str, typer.Argument(help="A box, table or crate; table:NAME says which.")]
Level = Annotated[int, typer.Option(min=0)]
Chapter = Annotated[int, typer.Option(min=0)]
Difficulty = Annotated[str | None, typer.Option()]
Wave = Annotated[int | None, typer.Option(min=0)]
Tier = Annotated[int | None, typer.Option()]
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
    return Facts(
        level,
        chapter,
        known,
        wave,
        tier,
        time and known_time(time),
        frozenset(map(fold, roles or ())),
        character_class and fold(character_class),
    )


def roll(
    name: Name,
    count: options.Count = 1,
    seed: options.Seed = None,
    level: Level = 1,
    chapter: Chapter = 1,
    difficulty: Difficulty = None,
    wave: Wave = None,
    tier: Tier = None,
    time: Time = None,
    character_class: Class = None,
    role: Roles = None,
    catalog: options.Catalogs = None,
    with_shipped: options.WithShipped = False,
    as_json: options.Json = False,
) -> None:
    """Roll a box, table or crate. The rolls of one run share their decks, limits and uniques; nothing is stored."""
    loaded = options.report_for(catalog, with_shipped=with_shipped).catalog
    target = loaded.find(name, loaded.targets())
    facts = facts_from(loaded, level, chapter, difficulty, wave, tier, time, character_class, role)
    source, stock = options.source_for(seed), Stock()
    hauls = (roll_once(loaded, target, facts, stock, source) for _ in range(count))
    if as_json:
        print_json([_as_json(haul) for haul in hauls])
        return
    title = loaded.definition(target).name
    for number, haul in enumerate(hauls, 1):
        print_table(title if count == 1 else f"{title}, roll {number}", ["Rolled", "Result"], map(_as_row, haul.finds))


def _as_json(haul: Haul) -> dict[str, object]:
    return {
        "dice": [{"notation": step.die, "total": step.face} for step in haul.dice],
        "rewards": [
            {"kind": find.thing.kind, "key": find.thing.key, "name": find.thing.name, "amount": find.amount}
            for find in stacked(haul.finds)
        ],
    }


def _as_row(find: Find) -> tuple[str, str]:
    say = voice()
    traits = ", ".join(loot.traits(say, find.thing))
    steps = [" ".join(filter(None, [step.name, step.die and f"({step.die}: {step.face})"])) for step in find.path]
    if find.thing.kind == "nothing":
        return " > ".join(steps), loot.why_nothing(say, find.reason)
    return " > ".join(steps) or "by weight", loot.counted(say, find.thing, find.amount) + (
        f" ({traits})" if traits else ""
    )
