"""Which crates, boxes and tables a member may know of."""

from collections.abc import Sequence

from bot.catalog.catalog import Kind, Target
from bot.runtime.people import find_member
from bot.runtime.unit_of_work import Scene
from bot.storage import holders, ledger
from bot.storage.ledger import Held
from bot.storage.models import Member


async def keys_of(scene: Scene, member: Member | None) -> list[Held]:
    return await ledger.held(scene.id, [holders.member(member.id)]) if member else []


async def crates_known_to(scene: Scene, member: Member | None) -> list[Target]:
    """The crates that the caller may name: a hidden one too, once they hold a key for it."""
    catalog = scene.catalog
    if scene.is_gm or not any(crate.hidden for crate in catalog.crates.values()):
        return catalog.targets(("crate",))
    owned = {stack.thing.key for stack in await keys_of(scene, member)}
    return [each for each in catalog.targets(("crate",)) if each.key in owned or not catalog.crates[each.key].hidden]


async def known_targets(scene: Scene, kinds: Sequence[Kind]) -> list[Target]:
    """What the caller may know of: all of it for a GM, and for a player what is not hidden."""
    every = scene.catalog.targets(kinds)
    if scene.is_gm:
        return every
    crates = set(await crates_known_to(scene, await find_member(scene.id, scene.call.user.id)))
    return [each for each in every if each in crates or not scene.catalog.definition(each).hidden]
