"""/odds: what a roll would pay the person asking."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.catalog.catalog import KINDS, Target
from bot.features.crates.progress import status_of
from bot.loot.facts import Facts
from bot.loot.odds.chances import Odds, odds
from bot.loot.tree import Tree
from bot.runtime import known, offload, people, rolling
from bot.runtime.permissions import Guard
from bot.runtime.rolling import Given
from bot.runtime.unit_of_work import Request, UnitOfWork, reads


@dataclass(frozen=True)
class Figures:
    """`tested` are the facts that the roll depends on; `coin` is the name and value of the coin to show worth in."""

    target: Target
    title: str
    facts: Facts
    tested: frozenset[str]
    coin: tuple[str, int]
    difficulty_rank: int | None
    odds: Odds


async def figures(request: Request, name: str, given: Given, difficulty_rank: int | None = None) -> Figures:
    """Work out the odds of a box, table or crate for the caller, off the event loop and outside the transaction.

    Refuses a name that the caller may not know of, and an unknown difficulty.
    """
    describe, work_out = await _prepare(request, name, given, difficulty_rank)
    async with request.services.queue.of(request.user.id):
        return describe(await offload.on_a_thread(work_out))


@reads(Guard.ANYONE)
async def _prepare(
    uow: UnitOfWork, name: str, given: Given, rank: int | None
) -> tuple[Callable[[Odds], Figures], Callable[[], Odds]]:
    """Gather what the odds depend on. Returns a function that describes them, and one that works them out."""
    catalog = uow.catalog
    if rank is not None and rank < len(catalog.difficulties):  # a button's id has no room for the name
        given = replace(given, difficulty=catalog.difficulties[rank])
    target = catalog.find(name, await known.known_targets(uow, KINDS))
    pool = Tree.of(catalog).pool(target)
    member = await people.find_member(uow.id, uow.request.user.id)
    facts = await rolling.facts_for(uow, uow.request.user, await people.find_active(member), given)
    stock = await rolling.stock_for(uow, member, pool, revealed_only=True)
    progress = (await status_of(uow, member, target.key)).progress if target.kind == "crate" else None
    rank = catalog.difficulties.index(facts.difficulty) if facts.difficulty else None
    return (
        partial(Figures, target, catalog.definition(target).name, facts, pool.tested, catalog.main_coin, rank),
        partial(odds, catalog, target, facts, stock, progress, for_players=not uow.is_gm),
    )
