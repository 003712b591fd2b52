"""What a roll needs: its pools, its facts, its stock, and rewards that can be paid.

Making pools and rolling them may be long. The transaction then ends, the work is done on a thread, and the use case
runs again. It gets that roll only if the catalog, the facts and the stock are still as they were.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.catalog.catalog import Catalog, Target
from bot.catalog.entries import Entry
from bot.catalog.values import fold
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.loot.choice import Chooser
from bot.loot.facts import Facts, known_difficulty
from bot.loot.haul import Haul, ready_to_store
from bot.loot.pool import Pool
from bot.loot.roll import MAX_RESULTS, Roller, too_large
from bot.loot.stock import Mark, Stock
from bot.loot.tree import Tree
from bot.phrases import shorten
from bot.runtime.aside import Aside
from bot.runtime.people import Person
from bot.runtime.unit_of_work import UnitOfWork
from bot.storage import stock_uses
from bot.storage.documents import LineDetail
from bot.storage.models import Character, Member, Night


@dataclass(frozen=True)
class Given:
    """The facts that a command's options gave."""

    level: int | None = None
    difficulty: str | None = None
    wave: int | None = None


NOTHING_GIVEN = Given()
T = TypeVar("T")


async def facts_for(
    uow: UnitOfWork, person: Person | None, character: Character | None, given: Given = NOTHING_GIVEN
) -> Facts:
    """With no person, these are the facts for a pile."""
    [facts] = await facts_for_each(uow, [(person, character)], given)
    return facts


async def facts_for_each(
    uow: UnitOfWork, recipients: Iterable[tuple[Person | None, Character | None]], given: Given
) -> list[Facts]:
    night = await current_night(uow)
    return [_facts(uow, night, person, character, given) for person, character in recipients]


def _facts(
    uow: UnitOfWork, night: Night | None, person: Person | None, character: Character | None, given: Given
) -> Facts:
    world = uow.state.world
    levels = (
        ("option", given.level),
        ("night", night.level if night else None),
        ("character", character.level if character else None),
        ("world", world.level),
    )
    origin, level = next(((origin, level) for origin, level in levels if level is not None), ("", 1))
    return Facts(
        level=level,
        level_from=origin,
        difficulty=known_difficulty(given.difficulty, uow.catalog.difficulties) or world.difficulty,
        chapter=world.chapter,
        time=world.time,
        wave=given.wave,
        roles=person.role_words if person else frozenset(),
        character_class=class_of(character),
        pile=person is None,
    )


def class_of(character: Character | None) -> str | None:
    return fold(character.character_class) or None if character else None


async def current_night(uow: UnitOfWork) -> Night | None:
    return await Night.get(id=uow.night_id) if uow.night_id else None


async def pools_of(uow: UnitOfWork, name: object, make: Callable[[Tree], Sequence[Pool]]) -> Sequence[Pool]:
    """Make some pools, with all that they lead to. Within a request, the same `name` must mean the same pools."""

    def made() -> Sequence[Pool]:
        pools = make(Tree.of(uow.catalog))
        for pool in pools:
            _ = pool.survey
        return pools

    # A pool works only while the very catalog that made it is alive, so an equal catalog will not do.
    return await uow.aside.result(("pools", id(uow.catalog), uow.catalog, name), made)


async def pool_of(uow: UnitOfWork, target: Target) -> Pool:
    [pool] = await pools_of(uow, target, lambda tree: [tree.pool(target)])
    return pool


async def bundle_of(uow: UnitOfWork, entries: Sequence[Entry], owner: str) -> Pool:
    [pool] = await pools_of(uow, (owner, entries), lambda tree: [tree.bundle(entries, owner)])
    return pool


async def stock_for(uow: UnitOfWork, member: Member | None, *pools: Pool, revealed_only: bool = False) -> Stock:
    if not any(pool.scarce for pool in pools):
        return Stock()
    return await stock_uses.load(uow.id, member.id if member else None, revealed_only=revealed_only)


def require_roles(uow: UnitOfWork, name: object, pools: Iterable[Pool]) -> None:
    """Every role is checked and not only the one drawn, since refusing after the draw would be a free second try."""
    for role in (role for pool in pools for role in pool.roles):
        if not uow.request.has_role(role):
            raise Refusal(
                "no_such_role",
                "{name} can give the role “{role}”, which this server does not have, so nothing was spent. "
                "Ask an admin to make that role and allow it with /settings reward-role.",
                name=name,
                role=shorten(role),
            )


@dataclass(frozen=True)
class Roll:
    """A roll that is ready to be made, with all that its result depends on."""

    catalog: Catalog
    facts: Facts
    stock: Stock
    seed: int
    aside: Aside

    @property
    def detail(self) -> LineDetail:
        """What a receipt's line keeps, so that the roll can be made again."""
        return {"seed": str(self.seed), "facts": self.facts.dump()}

    @property
    def inputs(self) -> object:
        return self.seed, self.catalog.digest, self.facts, self.stock.taken

    async def made(self, what: object, work: Callable[[Stock, SeededSource], T]) -> T:
        """Call `work` with a copy of the stock and the seeded dice. `what` is all else that its result depends on."""
        return await self.aside.result((self.inputs, what), lambda: work(self.stock.fork(), SeededSource(self.seed)))

    async def can_pay(self, pool: Pool) -> bool:
        chooser = Chooser(self.facts, self.catalog.difficulties)
        return await self.made(
            ("can pay", _as_written(pool)), lambda stock, _: any(chooser.can_pay(row, stock) for row in pool.rows)
        )

    async def of(self, pool: Pool, count: int = 1) -> Haul:
        def rolled(stock: Stock, source: SeededSource) -> Haul:
            return _haul(Roller(self.catalog, self.facts, stock, source), pool, count)

        return await self.made((_as_written(pool), count), rolled)


def _as_written(pool: Pool) -> object:
    """What tells one pool from another. A bundle is made anew for each try, and two may have one address."""
    return pool.address if pool.name else (pool.address, [row.entry for row in pool.rows])


def _haul(roller: Roller, pool: Pool, count: int) -> Haul:
    for _ in range(count):
        roller.roll(pool)
    ready_to_store(roller.finds)
    return roller.haul()


async def hauls_of(rolls: Sequence[Roll], pool: Pool, count: int, most: int = MAX_RESULTS) -> list[Haul]:
    """Make some rolls of one pool in turn, each with what the others left. Refuses if together they pass the budget."""

    def rolled() -> list[Haul]:
        hauls: list[Haul] = []
        taken: Counter[Mark] = Counter()
        work = 0
        results = 0
        for roll in rolls:
            roller = Roller(roll.catalog, roll.facts, roll.stock.fork(taken.items()), SeededSource(roll.seed), work)
            hauls.append(_haul(roller, pool, count))
            results += len(hauls[-1].finds)
            if results > most:
                raise too_large(most)
            work = roller.work
            taken.update(mark for mark in roller.marks if mark.kind != "player")
        return hauls

    return await rolls[0].aside.result(([roll.inputs for roll in rolls], _as_written(pool), count), rolled)


async def prepare(uow: UnitOfWork, facts: Facts, member: Member | None, *pools: Pool) -> Roll:
    """Take a new seed, and the stock that rolls of these pools depend on."""
    return Roll(uow.catalog, facts, await stock_for(uow, member, *pools), uow.aside.seed(), uow.aside)


async def prepare_each(
    uow: UnitOfWork, facts: Sequence[Facts], members: Sequence[Member | None], pool: Pool
) -> list[Roll]:
    """Prepare a roll for each of some members, reading the stock once for all."""
    shared = await stock_for(uow, None, pool)
    own = await stock_uses.personal(uow.id, [member.id for member in members if member]) if pool.scarce else {}
    stocks = [shared.fork(own.get(member.id if member else 0, Counter()).items()) for member in members]
    return [Roll(uow.catalog, *each, uow.aside.seed(), uow.aside) for each in zip(facts, stocks, strict=True)]


async def prepare_for_caller(uow: UnitOfWork, character: Character, name: str, *pools: Pool) -> Roll:
    """Prepare a roll that the caller pays for, with a key or an item. Refuses if it could give a missing role."""
    require_roles(uow, name, pools)
    return await prepare(uow, await facts_for(uow, uow.request.user, character), await uow.me(), *pools)
