"""What the caller may do, for /help."""

from dataclasses import dataclass

from bot.catalog.catalog import Catalog
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import UnitOfWork, reads


@dataclass(frozen=True)
class Abilities:
    allowed: frozenset[Guard]
    first_roll: str


def first_roll(catalog: Catalog) -> str:
    """Return the command to suggest for a first roll. A host may have left the starter pack out."""
    return "/loot starter" if "starter" in catalog.boxes else "/loot"


@reads(Guard.ANYONE)
async def abilities(uow: UnitOfWork) -> Abilities:
    """Say which guarded actions the caller may take, and which roll to suggest first."""
    return Abilities(frozenset(filter(uow.may, Guard)), first_roll(uow.catalog))
