"""Which crates, boxes and tables a member may know of."""

from collections.abc import Sequence

from bot.catalog.catalog import Kind, Target
from bot.runtime.people import find_member
from bot.runtime.unit_of_work import UnitOfWork
from bot.storage import holders, ledger
from bot.storage.ledger import Stack
from bot.storage.models import Member


async def keys_of(uow: UnitOfWork, member: Member | None) -> list[Stack]:
    return await ledger.stacks(uow.id, [holders.member(member.id)]) if member else []


async def crates_known_to(uow: UnitOfWork, member: Member | None) -> list[Target]:
    """The crates that the caller may name: a hidden one too, once they hold a key for it."""
    catalog = uow.catalog
    if uow.is_gm or not any(crate.hidden for crate in catalog.crates.values()):
        return catalog.targets(("crate",))
    owned = {stack.thing.key for stack in await keys_of(uow, member)}
    return [each for each in catalog.targets(("crate",)) if each.key in owned or not catalog.crates[each.key].hidden]


async def known_targets(uow: UnitOfWork, kinds: Sequence[Kind]) -> list[Target]:
    """What the caller may know of: all of it for a GM, and for a player what is not hidden."""
    every = uow.catalog.targets(kinds)
    if uow.is_gm:
        return every
    crates = set(await crates_known_to(uow, await find_member(uow.id, uow.request.user.id)))
    return [each for each in every if each in crates or not uow.catalog.definition(each).hidden]
