"""/loot: roll a box or a table."""

from collections.abc import Sequence

from bot.dice import SeededSource
from bot.errors import Refusal
from bot.loot.roll import roll
from bot.loot.tree import Tree
from bot.phrases import dump_words
from bot.services import context, people, receipts
from bot.services.books import Entry
from bot.services.context import NOTHING_GIVEN, Given
from bot.services.people import Person
from bot.services.receipts import Rolled
from bot.services.rules import Guard
from bot.services.scene import Scene, writes
from bot.storage import holds
from bot.storage.models import Member

MAX_RECIPIENTS = 100
MAX_COUNT = 100


@writes(Guard.LOOT)
async def roll_loot(
    scene: Scene, name: str, to: Sequence[Person] = (), count: int = 1, given: Given = NOTHING_GIVEN
) -> Rolled:
    """Roll for each person into their bag or, with nobody named, once for the table to see."""
    if not 1 <= count <= MAX_COUNT:
        raise Refusal("bad_count", "You can roll from 1 to {limit} times at once.", limit=MAX_COUNT)
    people.check_count(to, MAX_RECIPIENTS)
    target = scene.catalog.find(name, scene.catalog.targets(("box", "table")))
    pool = Tree.of(scene.catalog).pool(target)
    entry = await Entry.start(
        scene,
        "loot",
        target=str(target),
        tested=sorted(pool.tested),
        title=dump_words(scene.catalog.definition(target).name),
    )
    pairs: list[tuple[Person | None, Member | None]] = list(zip(to, await people.members(scene.id, to), strict=True))
    for person, member in pairs or [(None, None)]:
        character = await people.active_character(member) if member else None
        facts = context.facts_for(scene, person, character, given)
        if "level" in pool.tested and not facts.level_from:
            raise Refusal("level_needed", "What this gives depends on the level. Roll it again with the level option.")
        seed = scene.call.core.seeds()
        haul = roll(
            scene.catalog, target, facts, await context.stock_for(scene, member, pool), SeededSource(seed), count
        )
        line = entry.line(
            member, character, seed=str(seed), facts=facts.dump(), finds=[find.dump() for find in haul.finds]
        )
        await holds.take(scene.id, entry.receipt.id, line, member.id if member else None, haul.marks)
        if member and character:
            await entry.deliver(haul.finds, member, character)
    await entry.post()
    return await receipts.rolled(scene, entry.receipt)
