"""A crate's rewards as a list of chances that add up to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.catalog.catalog import Catalog, Target
from bot.catalog.crates import Crate
from bot.loot.choice import Chooser
from bot.loot.facts import Facts
from bot.loot.opening import CrateProgress, rows_in_play, why_nothing
from bot.loot.pool import Row
from bot.loot.stock import Stock
from bot.loot.things import NOTHING, Thing
from bot.loot.tree import Tree
from bot.phrases import Phrase


@dataclass(frozen=True)
class Part:
    """One part of a reward: a thing, or else a roll of the table or box named `roll`. `amount` is dice notation."""

    thing: Thing | None
    amount: str
    roll: str = ""
    chance: Fraction = Fraction(1)


@dataclass(frozen=True)
class Listing:
    """One reward. With no parts, it is the chance of nothing."""

    parts: Sequence[Part]
    chance: Fraction
    title: str = ""
    rarity: str = ""
    color: int | None = None
    description: str = ""
    icon: str = ""
    image: str = ""


@dataclass(frozen=True)
class Preview:
    """A crate's rewards for one viewer. `left_out` counts those that their next opening cannot give."""

    listings: Sequence[Listing]
    left_out: int
    pity: bool
    why_empty: Phrase | None


def preview(
    catalog: Catalog, key: str, facts: Facts, stock: Stock, progress: CrateProgress, *, for_players: bool
) -> Preview:
    pool = Tree.of(catalog, for_players=for_players).pool(Target("crate", key))
    chooser = Chooser(facts, catalog.difficulties)
    playing, pity = rows_in_play(catalog, key, progress, chooser, stock)
    weights: dict[tuple[int, ...], int] = {}
    for band in chooser.choice(pool, stock, only=playing).bands:
        weights[band.rows] = weights.get(band.rows, 0) + band.weight
    total = sum(weights.values())
    listings = []
    for positions, weight in weights.items():
        rows = [pool.rows[at] for at in positions]
        own = rows[0].entry.chance if len(rows) == 1 else 1
        parts = [
            part
            for row in rows
            for part in _parts(catalog, row, chooser, stock, 1 if len(rows) == 1 else row.entry.chance)
        ]
        if parts and own:
            listings.append(_listing(catalog, catalog.crates[key], rows[0], parts, Fraction(weight, total) * own))
    if weights and (rest := 1 - sum(each.chance for each in listings)):
        listings.append(Listing((), Fraction(rest)))
    return Preview(
        listings, len(pool.rows) - len(playing), pity, None if listings else why_nothing(catalog, key, facts)
    )


def _parts(catalog: Catalog, row: Row, chooser: Chooser, stock: Stock, chance: Fraction | int) -> list[Part]:
    entry = row.entry
    if row.thing is NOTHING or any(dice.high < 1 for dice in entry.amounts) or not chooser.can_win(row, stock):
        return []
    amount = entry.amounts[-1].notation
    if row.inner and entry.all and amount == "1":
        return [
            part
            for each in row.inner.rows
            for part in _parts(catalog, each, chooser, stock, chance * each.entry.chance)
        ]
    named = catalog.tables.get(entry.table or "") or catalog.boxes.get(entry.box or "")
    return [Part(row.thing, amount, named.name if named else "", Fraction(chance))]


def _listing(catalog: Catalog, crate: Crate, row: Row, parts: Sequence[Part], chance: Fraction) -> Listing:
    if any(part.thing and part.thing.cover and not part.thing.key for part in parts):
        return Listing(parts, chance)  # its rarity and picture would give an unidentified item away
    entry = row.entry
    thing = row.thing or NOTHING
    name = catalog.rarity_of(row.entry)
    rarity = catalog.rarity(name, crate)
    return Listing(
        parts,
        chance,
        title=(entry.kind != "item" and entry.name) or "",
        rarity=catalog.rarity_name(name, crate),
        color=rarity.color if rarity else None,
        description=entry.description or thing.description,
        icon=entry.icon or thing.icon or (rarity.icon if rarity else "") or "",
        image=entry.image or thing.image,
    )
