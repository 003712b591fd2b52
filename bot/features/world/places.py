"""Finding a place by its name, and what is still hidden there."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from bot.catalog.problems import with_hint
from bot.catalog.values import fold
from bot.errors import Refusal
from bot.features.world import placements
from bot.loot.facts import Facts
from bot.loot.haul import Haul
from bot.loot.pool import Pool
from bot.loot.world import finding
from bot.loot.world.placement import Placement
from bot.phrases import Phrase, label_parts, shorten, versions
from bot.runtime import rolling
from bot.runtime.rolling import Given, Roll
from bot.runtime.unit_of_work import UnitOfWork


def find_place(uow: UnitOfWork, typed: str, among: Collection[str]) -> str:
    """By id, key or name. A suggestion's label will do."""
    word = fold(label_parts(typed)[1])
    places = uow.catalog.world.places
    by_key = (each for each in among if word in {fold(each), fold(each.rpartition(".")[0])})
    by_name = (each for each in among if word in map(fold, versions(places[each].name)))
    if found := next(by_key, None) or next(by_name, None):
        return found
    complaint = Phrase("There is no such place as “{name}” here.", name=shorten(typed))
    raise Refusal(
        "unknown_place", "{why}", why=with_hint(complaint, typed, [each.rpartition(".")[0] for each in among])
    )


async def facts_at(uow: UnitOfWork, place: str, level: int | None = None) -> Facts:
    facts = await rolling.facts_for(uow, None, None, Given(level))
    return replace(facts, tier=uow.catalog.world.places[place].tier)


def require_level(facts: Facts, pools: Sequence[Pool]) -> None:
    if not facts.level_from and any("level" in pool.tested for pool in pools):
        raise Refusal("level_needed", "What is here depends on the level. Set one with /world set, then try again.")


async def unfound(uow: UnitOfWork, place: str) -> list[Placement]:
    held = await placements.contents(uow, place)
    found = await placements.found(uow, held)
    return [each for each in held if not any(finding.found_mark(token) in found for token in each.tokens)]


async def pools_for(uow: UnitOfWork, placed: Sequence[Placement]) -> Sequence[Pool]:
    return await rolling.pools_of(uow, placed, lambda _: [finding.pool_of(uow.catalog, each) for each in placed])


async def uncover(uow: UnitOfWork, waiting: Sequence[Placement], facts: Facts) -> tuple[Haul, Roll]:
    """Roll those of the placements whose conditions hold. Returns what they gave, and the roll that gave it."""
    present = finding.present(uow.catalog, waiting, facts)
    roll = await rolling.prepare(uow, facts, None, *await pools_for(uow, present))
    return await roll.made(present, partial(finding.uncover, uow.catalog, present, facts)), roll
