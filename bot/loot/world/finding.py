"""What a place gives up: its own items, what was dispatched to it and its loot, less whatever was found before."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.catalog.catalog import Catalog
from bot.catalog.entries import Entry
from bot.dice import Dice, RandomSource
from bot.loot.facts import Facts
from bot.loot.haul import Find, Haul
from bot.loot.pool import Pool
from bot.loot.roll import Roller
from bot.loot.stock import Mark, Stock, row_name
from bot.loot.tree import Tree
from bot.loot.world.placement import Placement, own_token


def found_mark(token: str) -> Mark:
    return Mark("found", row_name(token))


def contents(catalog: Catalog, place_id: str, placed: Sequence[Placement], removed: Collection[str]) -> list[Placement]:
    """List all that a place could hold. Its own items and loot come first, under rule 0."""
    place = catalog.world.places[place_id]
    own = []
    for each in place.items:
        if each.item not in removed:
            tokens = (own_token(place_id, each.item),)
            placement = Placement(0, "item", each.item, place_id, each.amount, tokens)
            own.append(replace(placement, equipped=each.equipped, stealable=each.steal))
    own += [Placement(0, "table", place.loot, place_id, 1, (f"{place_id}#loot",))] if place.loot else []
    return own + [each for each in placed if each.key in (catalog.items if each.kind == "item" else catalog.tables)]


def pool_of(catalog: Catalog, placement: Placement) -> Pool:
    kind = "item" if placement.kind == "item" else "table" if placement.rule else catalog.rollable(placement.key).kind
    fields = {kind: placement.key, "amount": Dice.between(placement.amount, placement.amount), "when": placement.when}
    return Tree.of(catalog).bundle([Entry.model_construct().model_copy(update=fields)], f"place:{placement.target}")


def present(catalog: Catalog, placements: Iterable[Placement], facts: Facts) -> list[Placement]:
    """Keep the placements whose conditions hold now."""
    return [each for each in placements if each.when is None or facts.passes(each.when, catalog.difficulties)]


def uncover(
    catalog: Catalog, placements: Sequence[Placement], facts: Facts, stock: Stock, source: RandomSource
) -> Haul:
    """Roll placements. The haul's marks include their tokens, so that each is found once unless that is undone."""
    rivals: dict[object, list[Placement]] = {}
    for position, each in enumerate(placements):
        rivals.setdefault(each.contest or position, []).append(each)
    roller = Roller(catalog, facts, stock, source)
    spans = []
    for group in rivals.values():
        start = len(roller.finds)
        roller.roll(pool_of(catalog, group[source.below(len(group))]))
        spans.append((range(start, len(roller.finds)), [found_mark(token) for each in group for token in each.tokens]))
    haul = roller.haul()
    positions = {
        mark: len(haul.marks) + at
        for at, mark in enumerate(dict.fromkeys(mark for _, marks in spans for mark in marks))
    }
    finds: list[Find] = [
        replace(haul.finds[at], held=(*haul.finds[at].held, *(positions[mark] for mark in marks)))
        for span, marks in spans
        for at in span
    ]
    return Haul(tuple(finds), (*haul.marks, *positions), haul.dice)
