"""What a roll needs: its facts, its stock, and rewards that can be paid."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.catalog.catalog import Catalog
from bot.catalog.values import fold
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.loot.choice import Chooser
from bot.loot.facts import Facts, known_difficulty
from bot.loot.haul import Haul
from bot.loot.pool import Pool
from bot.loot.roll import Roller
from bot.loot.stock import Stock
from bot.phrases import shorten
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


async def facts_for(
    uow: UnitOfWork, person: Person | None, character: Character | None, given: Given = NOTHING_GIVEN
) -> Facts:
    """With no person, these are the facts for a pile."""
    night = await current_night(uow)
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


async def stock_for(uow: UnitOfWork, member: Member | None, *pools: Pool, revealed_only: bool = False) -> Stock:
    if not any(pool.scarce for pool in pools):
        return Stock()
    return await stock_uses.load(uow.id, member.id if member else None, revealed_only=revealed_only)


def _require_roles(uow: UnitOfWork, name: str, pools: Iterable[Pool]) -> None:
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

    @property
    def source(self) -> SeededSource:
        return SeededSource(self.seed)

    @property
    def detail(self) -> LineDetail:
        """What a receipt's line keeps, so that the roll can be made again."""
        return {"seed": str(self.seed), "facts": self.facts.dump()}

    def can_pay(self, pool: Pool) -> bool:
        chooser = Chooser(self.facts, self.catalog.difficulties)
        return any(chooser.can_pay(row, self.stock) for row in pool.rows)

    def of(self, pool: Pool, count: int = 1) -> Haul:
        roller = Roller(self.catalog, self.facts, self.stock, self.source)
        for _ in range(count):
            roller.roll(pool)
        return roller.haul()


async def prepare(uow: UnitOfWork, facts: Facts, member: Member | None, *pools: Pool) -> Roll:
    """Take a new seed, and the stock that rolls of these pools depend on."""
    return Roll(uow.catalog, facts, await stock_for(uow, member, *pools), uow.request.services.seeds())


async def prepare_for_caller(uow: UnitOfWork, character: Character, name: str, *pools: Pool) -> Roll:
    """Prepare a roll that the caller pays for, with a key or an item. Refuses if it could give a missing role."""
    _require_roles(uow, name, pools)
    return await prepare(uow, await facts_for(uow, uow.request.user, character), await uow.me(), *pools)
