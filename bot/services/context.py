"""Gathering the facts that a roll is made under, and the party that shares its loot."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.catalog.values import fold
from bot.errors import Refusal
from bot.loot.facts import Facts, known_difficulty
from bot.loot.stock import Stock
from bot.loot.tree import Pool
from bot.services.people import Person, find_member, members
from bot.services.rules import Guard
from bot.services.scene import Scene
from bot.storage import holds
from bot.storage.models import Character, Member, Night


@dataclass(frozen=True)
class Given:
    """The facts that a command's options gave."""

    level: int | None = None
    difficulty: str | None = None
    wave: int | None = None


NOTHING_GIVEN = Given()


async def facts_for(
    scene: Scene, person: Person | None, character: Character | None, given: Given = NOTHING_GIVEN
) -> Facts:
    """With no person, these are the facts for a pile."""
    night, world = await _night(scene), scene.rules.world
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
        difficulty=known_difficulty(given.difficulty, scene.catalog.difficulties) or world.difficulty,
        chapter=world.chapter,
        time=world.time,
        wave=given.wave,
        roles=person.role_words if person else frozenset(),
        character_class=class_of(character),
        pile=person is None,
    )


def class_of(character: Character | None) -> str | None:
    return fold(character.character_class) or None if character else None


async def _night(scene: Scene) -> Night | None:
    return await Night.get(id=scene.night_id) if scene.night_id else None


async def party_for(scene: Scene, named: Sequence[Person]) -> list[int]:
    """The members named, else the game night's party, else the campaign's. None means anyone."""
    if named:
        return [member.id for member in await members(scene.id, named)]
    night = await _night(scene)
    return list((night.party if night else ()) or scene.rules.party)


async def require_stash(scene: Scene) -> None:
    """Refuse a caller who does not share the stash, unless they may roll loot.

    A campaign has one stash for all its channels, so it is shared by the campaign's party and by the party of every
    game night under way. It is anyone's if there is no party, or while a night is open to anyone.
    """
    if scene.may(Guard.LOOT):
        return
    nights = await Night.filter(campaign_id=scene.id, id__in=list(scene.rules.nights.values()))
    if not scene.rules.party and not (nights and all(night.party for night in nights)):
        return
    sharing = {*scene.rules.party, *(member for night in nights for member in night.party)}
    caller = await find_member(scene.id, scene.call.user.id)
    if caller is None or caller.id not in sharing:
        raise Refusal(
            "not_in_party",
            "The stash is for the party only, so nothing changed. An admin can add you with /settings party.",
        )


async def stock_for(scene: Scene, member: Member | None, *pools: Pool, revealed_only: bool = False) -> Stock:
    if not any(pool.scarce for pool in pools):
        return Stock()
    return await holds.stock(scene.id, member.id if member else None, revealed_only=revealed_only)
