"""Looking at crates: the menu, previews, statistics and the leader board."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.catalog.catalog import Target
from bot.features.crates.progress import Standing, standing_from, standing_of
from bot.loot.odds.preview import Preview, preview
from bot.loot.tree import Tree
from bot.runtime import people, rolling
from bot.runtime.known import crates_known_to, keys_of
from bot.runtime.people import Person, Who
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Scene, reads
from bot.storage.models import Member, Tally

TOP = 15


@dataclass(frozen=True)
class Menu:
    title: str | None
    per_page: int
    standings: Sequence[Standing]


@dataclass(frozen=True)
class Shown:
    standing: Standing
    preview: Preview


@dataclass(frozen=True)
class Statistics:
    who: Who
    standings: Sequence[Standing]


@dataclass(frozen=True)
class Leaders:
    crate: str | None
    openings: Sequence[tuple[Who, int]]


async def _known(scene: Scene) -> tuple[Member | None, list[Target]]:
    me = await people.find_member(scene.id, scene.call.user.id)
    return me, await crates_known_to(scene, me)


async def _standings(scene: Scene, member: Member | None, crates: Sequence[Target]) -> list[Standing]:
    held = {stack.thing.key: stack.amount for stack in await keys_of(scene, member)}
    tallies = {tally.crate: tally for tally in await Tally.filter(member_id=member.id if member else 0)}
    return [standing_from(scene, each.key, held.get(each.key, 0), tallies.get(each.key)) for each in crates]


@reads(Guard.MENU)
async def menu(scene: Scene) -> Menu:
    rules, look = scene.rules, scene.catalog.menu
    return Menu(
        rules.menu_title or look.title,
        rules.menu_page_size or look.per_page,
        await _standings(scene, *await _known(scene)),
    )


@reads(Guard.MENU)
async def show(scene: Scene, name: str) -> Shown:
    me, known = await _known(scene)
    target = scene.catalog.find(name, known)
    standing = await standing_of(scene, me, target.key)
    facts = await rolling.facts_for(scene, scene.call.user, await people.find_active(me))
    stock = await rolling.stock_for(scene, me, Tree.of(scene.catalog).pool(target), revealed_only=True)
    return Shown(
        standing, preview(scene.catalog, target.key, facts, stock, standing.progress, for_players=not scene.is_gm)
    )


@reads(Guard.ANYONE)
async def statistics(scene: Scene, name: str | None, person: Person) -> Statistics:
    """For one crate, or for each that the member has keys for or has opened."""
    _, known = await _known(scene)
    member = await people.find_member(scene.id, person.id)
    standings = await _standings(scene, member, [scene.catalog.find(name, known)] if name else known)
    touched = [each for each in standings if name or each.keys or each.progress.openings]
    return Statistics(Who(person.id, person.name or (member.name if member else "")), touched)


@reads(Guard.ANYONE)
async def leaders(scene: Scene, name: str | None) -> Leaders:
    _, known = await _known(scene)
    target = scene.catalog.find(name, known) if name else None
    rows = Tally.filter(campaign_id=scene.id, openings__gt=0)
    totals: Counter[int] = Counter()
    for member, openings in (
        await (rows.filter(crate=target.key) if target else rows).order_by("id").values_list("member_id", "openings")
    ):
        totals[member] += openings
    best = totals.most_common(TOP)
    members = await people.members_by_id(scene.id, dict(best))
    return Leaders(
        scene.catalog.definition(target).name if target else None,
        [(people.who(members[each]), count) for each, count in best],
    )
