"""Gathering the facts that a roll is made under."""

from bot.catalog.values import fold
from bot.loot.facts import Facts
from bot.loot.stock import Stock
from bot.loot.tree import Pool
from bot.services.people import Person
from bot.services.scene import Scene
from bot.storage import holds
from bot.storage.models import Character, Member


def facts_for(person: Person, character: Character | None) -> Facts:
    return Facts(
        level=(character and character.level) or 1,
        roles=person.role_words,
        character_class=fold(character.character_class) or None if character else None,
    )


async def stock_for(scene: Scene, member: Member | None, *pools: Pool, revealed_only: bool = False) -> Stock:
    if not any(pool.scarce for pool in pools):
        return Stock()
    return await holds.stock(scene.id, member.id if member else None, revealed_only=revealed_only)
