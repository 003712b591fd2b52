"""Looking in a bag."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.services import people
from bot.services.people import Person, Who
from bot.services.rules import Guard
from bot.services.scene import Scene, reads
from bot.storage import holders, ledger
from bot.storage.ledger import Held


@dataclass(frozen=True)
class Bag:
    who: Who
    stacks: Sequence[Held]


@reads(Guard.ANYONE)
async def show(scene: Scene, person: Person) -> Bag:
    member = await people.find_member(scene.id, person.id)
    character = await people.find_active(member)
    stacks = await ledger.held(scene.id, [holders.character(character.id)]) if character else []
    seen = [stack._replace(thing=stack.thing.for_players()) for stack in stacks]
    return Bag(
        Who(person.id, person.name or (member.name if member else ""), character.name if character else ""), seen
    )
