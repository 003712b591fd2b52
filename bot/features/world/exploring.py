"""/world set, search and steal."""

from collections.abc import Sequence

from bot.bookkeeping import receipt_reader
from bot.bookkeeping.receipt_reader import Record
from bot.bookkeeping.receipt_writer import Entry
from bot.catalog.values import fold
from bot.errors import Refusal
from bot.features.piles import payout, pile_state
from bot.features.piles.pending import Plan, Share
from bot.features.piles.pile_state import ShownPile
from bot.features.world import shop_stock
from bot.features.world.places import facts_at, find_place, require_level, uncover, unfound
from bot.loot.facts import known_difficulty, known_time
from bot.loot.haul import Find, Haul
from bot.loot.world import finding
from bot.loot.world.placement import Placement
from bot.phrases import dump_words, versions
from bot.runtime import parties, people
from bot.runtime.config import WorldFacts
from bot.runtime.people import Person
from bot.runtime.permissions import Guard
from bot.runtime.suggestions import Suggestion, best, every_item
from bot.runtime.unit_of_work import Scene, reads, writes
from bot.storage import holders, holds
from bot.storage.ledger import Held, Move

_NONE = frozenset({"none", "aucun", "aucune"})


@writes(Guard.WORLD)
async def set_facts(
    scene: Scene, chapter: int | None, difficulty: str | None, level: int | None, time: str | None
) -> WorldFacts:
    """What is not given stays. A level of 0, and “none” for the others, clears it."""
    changes: dict[str, object] = {} if chapter is None else {"chapter": chapter}
    if level is not None:
        changes["level"] = level or None
    if difficulty is not None:
        changes["difficulty"] = (
            None if fold(difficulty) in _NONE else known_difficulty(difficulty, scene.catalog.difficulties)
        )
    if time is not None:
        changes["time"] = None if fold(time) in _NONE else known_time(time)
    await scene.change_rules(world=scene.rules.world.model_copy(update=changes))
    await shop_stock.top_up_open_shops(scene)
    return scene.rules.world


@reads(Guard.WORLD)
async def suggest_places(scene: Scene, typed: str, kind: str = "") -> list[Suggestion]:
    places = scene.catalog.world.places
    return best((Suggestion(key, place.name, key) for key, place in places.items() if key.endswith(kind)), typed)


@reads(Guard.WORLD)
async def suggest_items(scene: Scene, typed: str) -> list[Suggestion]:
    """Suggest the catalog's items, and those on a shop's shelves that only a table defines."""
    stocked = {each.thing.key: each.thing.name for each in await shop_stock.all_stock(scene)}
    others = [Suggestion(key, name, key) for key, name in stocked.items() if key not in scene.catalog.items]
    return best([*every_item(scene), *others], typed)


async def _take_from(
    scene: Scene, place: str, waiting: Sequence[Placement], shelved: Sequence[Held], level: int | None
) -> Plan:
    facts = await facts_at(scene, place, level)
    pools = [finding.pool_of(scene.catalog, each) for each in waiting]
    require_level(facts, pools)
    haul, seed = await uncover(scene, waiting, facts)
    haul = Haul((*haul.finds, *(Find(each.thing, each.amount) for each in shelved)), haul.marks)
    tested = sorted(
        {fact for pool in pools for fact in pool.tested} & {"level"}
    )  # the others would hint at what is not here
    name, party = scene.catalog.world.places[place].name, await parties.party_for(scene, ())
    return Plan(
        f"place:{place}",
        name,
        scene.catalog.digest,
        tested,
        party,
        None,
        False,
        [Share(None, None, facts, [str(seed)], haul)],
    )


async def _as_pile(scene: Scene, kind: str, plan: Plan, shelved: Sequence[Held]) -> ShownPile:
    entry = await Entry.start(scene, kind, title=dump_words(plan.title), target=plan.target)
    pile = await payout.drop_pile(entry, plan)
    lines = {move.thing.ref: move.line for move in entry.moves if isinstance(move, Move)}
    # On the line that puts it in the pile, so that undoing the line puts it back on the shelf.
    entry.moves += [
        Move(each.thing, each.holder, holders.SOURCE, each.amount, lines[each.thing.ref]) for each in shelved
    ]
    await entry.post()
    return await pile_state.shown(scene, pile)


@writes(Guard.WORLD)
async def search(scene: Scene, typed: str, party: Sequence[Person], level: int | None) -> ShownPile:
    """Each thing is found once. A later search finds only what has appeared since."""
    place = find_place(scene, typed, scene.catalog.world.places)
    shelved = await shop_stock.on_shelves(scene, place)
    waiting = await unfound(scene, place)
    plan = await _take_from(scene, place, waiting, shelved, level)
    if not plan.shares[0].haul.finds and waiting:
        raise Refusal(
            "searched",
            "What is left at {place} waits for another chapter, difficulty, level or time. See /world set.",
            place=plan.title,
        )
    if not plan.shares[0].haul.finds:
        raise Refusal(
            "searched", "There is nothing at {place} now: it is empty, or was already searched.", place=plan.title
        )
    plan.party = await parties.party_for(scene, party)
    return await _as_pile(scene, "search", plan, shelved)


@writes(Guard.WORLD)
async def steal(
    scene: Scene, typed: str, to: Sequence[Person], item: str | None, character: str | None
) -> ShownPile | Record:
    """Into the thief's bag or, with none named, into a pile."""
    if len(to) > 1:
        raise Refusal("one_member", "Name exactly one member.")
    catalog, place = scene.catalog, find_place(scene, typed, scene.catalog.world.places)

    def wanted(key: str, name: str) -> bool:
        return item is None or fold(item) in {key, *map(fold, versions(name))}

    waiting = [
        each
        for each in await unfound(scene, place)
        if each.stealable and wanted(each.key, catalog.items[each.key].name if each.kind == "item" else each.key)
    ]
    shelved = [
        each
        for each in await shop_stock.on_shelves(scene, place, shop_stock.LOOSE)
        if wanted(each.thing.key, each.thing.name)
    ]
    plan = await _take_from(scene, place, waiting, shelved, None)
    [share] = plan.shares
    if not share.haul.finds:
        raise Refusal("nothing_to_steal", "There is nothing like that to steal from {place}.", place=plan.title)
    if not to:
        return await _as_pile(scene, "steal", plan, shelved)
    [member] = await people.members(scene.id, to)
    thief, entry = (
        await people.character_named(member, character),
        await Entry.start(scene, "steal", title=dump_words(plan.title)),
    )
    entry.line(member, thief, seed=share.seeds[0], facts=share.facts.dump())
    await entry.deliver(share.haul.finds, member, thief)
    for each in shelved:
        entry.move(each.thing, each.holder, holders.SOURCE, each.amount)
    await holds.take(scene.id, entry.receipt.id, 1, member.id, share.haul.marks)
    await entry.post()
    return await receipt_reader.public_record(scene, entry.receipt)
