"""/catalog rarities: a rarity on each line, from the commonest to the rarest, such as `Rare = 10 blue`."""

import re
from fractions import Fraction
from itertools import pairwise

from bot.catalog import values
from bot.catalog.catalog import Catalog
from bot.catalog.crates import Rarity
from bot.catalog.dumping import decimal, dumped
from bot.catalog.problems import Invalid
from bot.features.packs.editor import Answers, Change, Editor, Listed, Subject
from bot.phrases import Phrase, shorten, versions
from bot.runtime.catalog_source import CatalogSource
from bot.treasure.parcel import Native
from bot.treasure.rows import BadLine, lines_of

MAX_RARITIES = 25
_COLOURS = {
    "#9d9d9d": "grey gray gris",
    "#f2f2f2": "white blanc",
    "#3fae5a": "green vert",
    "#3b82f6": "blue bleu",
    "#a855f7": "purple violet",
    "#f59e0b": "orange gold or",
    "#eab308": "yellow jaune",
    "#ef4444": "red rouge",
    "#ec4899": "pink rose",
    "#14b8a6": "teal cyan turquoise",
}
_BY_NAME = {name: colour for colour, names in _COLOURS.items() for name in names.split()}
_LINE = re.compile(
    r"(?:(?P<key>[^:=]+?) ?: ?(?=[^\W\d]))?(?P<name>[^:=]+?)"
    r"(?:(?: ?[=:] ?| (?=[0-9#]))(?P<weight>[0-9][0-9.,/]*)? ?%?,? ?(?P<colour>#?\w+)?)?"
)
_FIRST_WEIGHT = 64


class RarityEditor(Editor):
    kind = "rarities"

    def filled(self, catalog: Catalog, subject: Subject) -> Answers:
        return {"rows": "\n".join(_lines(catalog, subject))}

    def listed(self, catalog: Catalog, subject: Subject) -> list[Listed]:
        order = ", ".join(subject.shown(catalog.rarity_name(key)) for key, _ in _in_order(catalog))
        return [*map(Listed, _lines(catalog, subject)), Listed(order, label=Phrase("Commonest first"))]

    def result(self, before: Catalog, after: Catalog, subject: Subject) -> str:
        return subject.shown(after.rarity_name(_in_order(after)[-1][0]))

    def change(self, source: CatalogSource, catalog: Catalog, subject: Subject, answers: Answers) -> Change:
        section: dict[str, Native] = {}
        weight = Fraction(2 * _FIRST_WEIGHT)
        for number, line in lines_of(answers["rows"]):
            try:
                key, fields = _read(line, catalog, subject, weight / 2)
            except Invalid as invalid:
                raise BadLine.at(number, invalid.phrase) from None
            if key in section:
                raise BadLine.at(number, Phrase("“{name}” is there twice.", name=shorten(key)))
            section[key] = fields
            weight = Fraction(fields["weight"])
        if not 1 <= len(section) <= MAX_RARITIES:
            raise Invalid("Give from 1 to {limit} of them, one on each line.", limit=MAX_RARITIES)
        # The lower weight is the rarer, so ranks are needed only where the order says otherwise.
        if any(Fraction(one["weight"]) <= Fraction(other["weight"]) for one, other in pairwise(section.values())):
            section = {key: fields | {"rank": str(rank)} for rank, (key, fields) in enumerate(section.items())}
        used = {item.rarity for item in (*catalog.items.values(), *catalog.items_in_place())}
        lost = [catalog.rarity_name(key) for key in catalog.rarities if key in used and key not in section]
        notes = [Phrase("Some items are still {names}. Those lose their colour and weigh 1 in a crate.", names=lost)]
        return Change({("rarities",): section}, notes if lost else ())


def _in_order(catalog: Catalog) -> list[tuple[str, Rarity]]:
    is_ranked = all(each.rank is not None for each in catalog.rarities.values())
    return sorted(catalog.rarities.items(), key=lambda pair: (pair[1].rank or 0) if is_ranked else -pair[1].weight)


def _lines(catalog: Catalog, subject: Subject) -> list[str]:
    lines = []
    for key, rarity in _in_order(catalog):
        name = subject.shown(rarity.name or key)
        colour = "" if rarity.color is None else f"#{rarity.color:06x}"
        names = _COLOURS.get(colour, colour).split()
        shown_colour = names[-1 if subject.language == "fr" else 0] if names else ""
        lines.append(f"{key}: {name} = {decimal(rarity.weight)} {shown_colour}".strip())
    return lines


def _read(line: str, catalog: Catalog, subject: Subject, usual_weight: Fraction) -> tuple[str, Native]:
    """Read one line. A rarity that exists keeps whatever the line does not give."""
    if not (match := _LINE.fullmatch(line)):
        raise Invalid("Write a rarity like Rare = 10 blue.")
    name = match["name"]
    known = (
        key
        for key, each in catalog.rarities.items()
        if values.loosely(name) in map(values.loosely, versions(each.name or key))
    )
    key = values.key(values.slug(match["key"] or next(known, name)) or name)
    earlier = catalog.rarities.get(key)
    fields = dumped(earlier) if earlier else {"weight": decimal(usual_weight)}
    fields.pop("rank", None)
    fields.setdefault("weight", "1")
    if not earlier or subject.shown(earlier.name) != name:
        fields["name"] = name
    if match["weight"]:
        fields["weight"] = decimal(values.weight(re.sub(r",(?![0-9]{3}\b)", ".", match["weight"].rstrip(","))))
    if colour := match["colour"]:
        fields["color"] = f"#{values.color(_BY_NAME.get(colour.lower(), colour)):06x}"
    return key, fields
