"""Work out the role of each column of a grid, from its title and its cells."""

import re
from dataclasses import dataclass
from itertools import pairwise

from bot.catalog.naming import stem
from bot.importers.grids import cells
from bot.importers.titles import notation
from bot.treasure.plurals import singular

GridRow = tuple[int, list[str]]

_WORDS = {
    "die": "roll|rolls|die|dice|range|face|faces|die roll|dice roll|roll range|roll result|dé|jet|wurf|würfel|d|rolled",
    "low": "min|minimum|low|from|start|min roll|roll min|range min|range start|roll from",
    "high": "max|maximum|high|to|end|max roll|roll max|range max|range end|roll to",
    "id": "id|#|no|nr|num|number|index|key|item id|row",
    "name": "name|item name|title|nom",
    "item": "item|items|result|results|loot|reward|rewards|treasure|entry|text|drop|drops|object|objects|outcome|"
    "trinket|trinkets|magic item|magic items|contents|find|objet|gegenstand|schatz|trésor|butin",
    "amount": "quantity|qty|amount|count|number found|quantité|anzahl",
    "least": "min qty|min quantity|min amount|min count|qty min|quantity min|amount min",
    "most": "max qty|max quantity|max amount|max count|qty max|quantity max|amount max",
    "value": "cost|price|value|worth|prix|valeur|coût|wert|preis|market price|base price|market value|"
    "base value|sale value|sell price|item value|approximate value",
    "item_level": "level|lvl|item level|niveau",
    "load": "bulk|encumbrance|load|slots|encombrement",
    "rarity": "rarity|rareté",
    "type": "type|item type|category|kind",
    "slot": "slot|equipment slot",
    "description": "description|desc|details|notes|note|remarks|remark|comments|comment|effect|flavor|flavour|"
    "examples|example|exemples",
    "weight": "weight|wt",
    "odds": "odds|frequency|freq|roll weight|drop weight|relative weight|weighting|likelihood",
    "chance": "chance|chances|drop chance|probability|prob|drop rate|rate|percent|percentage|%|independent chance",
    "group": "table|table name|loot table|list|monster|creature|enemy|mob|boss|npc|chest|"
    "container|source|location|group",
    "coins": "coins|coin|money|currency|pièces|münzen",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split("|")}
_ROLES_UNSPACED = {word.replace(" ", ""): role for word, role in _ROLES.items()}
LOOT = re.compile(
    r"(?i)\b(gems?|gemstones?|jewel\w*|art|items?|treasures?|loot|potions?|scrolls?|goods|magic|gemmes|bijoux|objets)\b"
)
_VALUABLE = re.compile(r"(?i)\b(?:gem(?:stone|me)?|jewel(?:l?e?ry)?|art object|art|bijou|edelstein)(?=[sxe]?\b)")
_PRICE_OF = re.compile(r"(?i)(?:value of |valeur des? )([^\W\d][\w ]*)|([^\W\d][\w ]*?) (?:value|worth)s?")
_SUMMARY = re.compile(r"(?i)\b(?:average|avg|mean|total|moyenne)\b")
_SO_MANY_COINS = re.compile(
    r"(?i)[x×] ?(10{1,2}(?:[, ]?000)?|1[, ]?000)\b|\b(10{0,2}(?:[, ]?000)?)(?:['’]?s(?: of)?| of) (?=\D)"
)
_DIE = re.compile(r"(?<![a-z0-9])([0-9]{0,3})[dw]([0-9]{1,6}|%|f)( ?[-+] ?(?:[0-9]{0,3}d)?[0-9]{1,4})?(?![a-z0-9])")


@dataclass
class Column:
    """A column and its role. `unit` is a die's notation, a coin, or whatever else the title has in brackets.

    Coins are counted in lots of `times`. A column of prices may be for the one at `prices`, or else for a `noun` that
    no cell names.
    """

    index: int
    title: str
    role: str = ""
    unit: str = ""
    times: int = 1
    prices: int | None = None
    noun: str = ""

    @property
    def is_summary(self) -> bool:
        return _SUMMARY.search(self.title) is not None


def column(index: int, title: str) -> Column:
    """Guess a column's role from its title alone."""
    if len(title) > 60:
        return Column(index, title)
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", title).lower()
    if die := _DIE.search(text):
        rest = (text[: die.start()] + text[die.end() :]).strip(" ():")
        if rest in {"", "result", "dice:", "roll a", "dice", "roll on", "#"} or _ROLES.get(rest) == "die":
            return Column(index, title, "die", notation(die))
    if (lot := _SO_MANY_COINS.search(text)) and (coin := column(index, _SO_MANY_COINS.sub("", text))).role == "coins":
        return Column(index, title, "coins", coin.unit, int(re.sub(r"\D", "", lot[1] or lot[2])))
    text, _, unit = text.replace("[", "(").partition("(")
    words = text.replace("-", " ").strip(" .:*").split()
    unit = unit.strip(" )].")
    words = words[2:] if words[:2] in (["pieces", "of"], ["pièces", "de"]) else words
    if words and words[0] in cells.COINS and words[1:2] in ([], ["pieces"], ["coins"], ["per"]):
        return Column(index, title, "coins", cells.COINS[words[0]])
    words = words[:-1] if words[-1:] == ["pieces"] else words
    if len(words) == 2 and words[0] in cells.COINS and _ROLES.get(words[1]) == "value":
        words.reverse()
    if len(words) > 1 and (words[-1] in cells.COINS or words[-1] in {"%", "lb", "lbs", "kg"}):
        unit = words.pop()
        words = words[:-1] if words[-1] == "in" else words
    text = " ".join(words)
    role = _ROLES.get(text) or _ROLES_UNSPACED.get(text, "")
    return Column(index, title, role, "%" if text in {"%", "percent", "percentage"} else cells.COINS.get(unit, unit))


def is_header(row: list[str], *, surely: bool = False) -> bool:
    """Decide whether a row is a header. Set `surely` for a row among the data, where one known word is not enough."""
    filled = cells.filled(row)
    if any(cell[0].isdigit() and column(0, cell).role != "die" for cell in filled[:1]):
        return False
    roles = [column(0, cell).role for cell in filled]
    if any(cells.is_faces(cell) or cells.number(cell.rstrip("% ")) is not None for cell in filled):
        return roles[0] == "die" and not surely
    known = [role for cell, role in zip(filled, roles, strict=True) if role and not _DIE.fullmatch(cell.lower())]
    if roles[:1] == ["die"] and len(filled) > 1:  # Among rows, “Jet” and “Die” may as well be things.
        return not surely or bool(_DIE.search(filled[0].lower())) or any(roles[1:]) or filled[0].lower() == "roll"
    if surely:
        return len(set(known)) > 1 and len(known) == len(filled)
    return bool(known) and (known != ["coins"] or len(filled) == 1)


def assign(header: list[str], body: list[GridRow], table: str) -> list[Column]:
    """Give each column its role, by its title first and then by its cells. A column that is not used gets none."""
    filled_cells = {i: [row[i] for _, row in body if not cells.is_empty(row[i])] for i in range(len(header))}
    columns = [column(i, title) for i, title in enumerate(header) if title or filled_cells[i]]
    commands = {each.index for each in columns if each.title.startswith(("!", "/"))}  # for pasting into another bot

    def first(*roles: str) -> Column | None:
        return next((each for role in roles for each in columns if each.role == role), None)

    def is_words(each: Column) -> bool:
        texts = filled_cells[each.index]
        is_data = bool(texts) and each.index not in commands and not cells.mostly_faces(texts)
        return is_data and any(re.search(r"[^\W\d]", text) for text in texts)

    if not first("die"):
        _find_die(columns, filled_cells)
    _find_prices(columns, table, filled_cells)
    priced = next((each for each in columns if each.noun), None)
    name = first("name", "item")
    name = name or next((each for each in columns if not (each.role or each.is_summary) and is_words(each)), None)
    name = name or (None if first("coins") or priced else first("description", "group", "type"))
    low, high = first("low"), first("high")
    if low and high and (first("die", "chance", "odds", "weight") or not _rises(filled_cells[low.index])):
        low.role, high.role = "least", "most"
    for each in columns:
        if each is name:
            each.role = "text"
        elif (first("die") and is_words(each) and each.role == "item") or (
            first("die")
            and not each.role
            and LOOT.search(each.title)
            and not (each.is_summary or each.index in commands)
        ):
            each.role = "also"
        elif name and not each.role and is_words(each) and not each.is_summary:
            each.role = "detail"
        elif each.role in {"name", "item", "id"} or (each.role in {"low", "high"} and not (low and high)):
            each.role = ""
    if name:
        _find_group(columns, name, filled_cells)
        if not any(header) and not first("die"):
            _find_odds(columns, name, filled_cells)
    return _first_of_each(columns)


def _find_prices(columns: list[Column], table: str, filled_cells: dict[int, list[str]]) -> None:
    """Find what a column such as `Gem value` prices: what is under `Gems`, or else a gem that no cell names."""
    for each in columns:
        match = None if each.role or each.is_summary else _PRICE_OF.fullmatch(each.title.partition("(")[0].strip())
        if match and any(re.search(r"[0-9]", text) for text in filled_cells[each.index]):
            noun = match[1] or match[2]
            of = next((other for other in columns if other is not each and stem(other.title) == stem(noun)), None)
            each.role = "value of" if of else "value"
            each.prices = of.index if of else None
            each.noun = "" if of else singular(noun)
        elif each.role == "value" and (valuable := _VALUABLE.search(table)):
            each.noun = valuable[0].capitalize()
        elif each.role == "value" and not any(other.role != "die" for other in columns if other is not each):
            each.role = "coins"


def _first_of_each(columns: list[Column]) -> list[Column]:
    """Leave each role with the first column that has it. Only coins and further results may take several."""
    seen = set()
    for each in columns:
        if each.role in seen and each.role not in {"coins", "also", "detail", "value of"}:
            each.role = ""
        seen.add(each.role)
    return columns


def _rises(texts: list[str]) -> bool:
    """Check whether the numbers mostly rise, as the low ends of a die's ranges do and minimum amounts do not."""
    lows = [span.low for text in texts if (span := cells.span(text))]
    return sum(a < b for a, b in pairwise(lows)) * 2 > len(lows) - 1 and all(a != b for a, b in pairwise(lows))


def _find_group(columns: list[Column], name: Column, filled_cells: dict[int, list[str]]) -> None:
    """Decide which column, if any, splits the rows into several tables."""
    rolls = next((filled_cells[each.index] for each in columns if each.role in {"die", "low"}), [])
    restarts = bool(rolls) and rolls.count(rolls[0]) > 1
    chances = any(each.role == "chance" for each in columns)
    for each in columns:
        texts = filled_cells[each.index]
        repeats = 1 < len(set(texts)) <= len(filled_cells[name.index]) / 2
        if each.role == "group":
            # After the name, a source or a location only describes the item.
            wanted = restarts or chances or (each.index < name.index and not rolls) or "table" in each.title.lower()
            each.role = "group" if wanted and texts else ""
        elif each is columns[0] and repeats and each.role in {"", "detail", "type", "rarity"}:
            each.role = "group" if restarts or (chances and each.role in {"", "detail"}) else each.role


def _find_die(columns: list[Column], filled_cells: dict[int, list[str]]) -> None:
    """Find the die by cells that look like faces: in the first column or two, or under a title such as Result."""
    if len(columns) > 2 and all(each.role in {"", "id"} for each in columns[:2]):
        lows, highs = ([cells.span(text) for text in filled_cells[each.index]] for each in columns[:2])
        joins = [bool(high and low and low.low == high.high + 1) for high, low in zip(highs, lows[1:], strict=False)]
        if joins and sum(joins) * 5 >= len(joins) * 4 and lows != highs and len(lows) == len(highs):
            columns[0].role = "low"
            columns[1].role = "high"
            return
    for each in columns[1:]:
        is_result = each.role == "item" and each.title.lower().startswith("result")
        if is_result and cells.mostly_faces(filled_cells[each.index]):
            each.role = "die"
            return
    for each in columns[:1]:
        texts = filled_cells[each.index]
        if len(columns) > 1 and each.role in {"", "id", "item", "chance"} and cells.mostly_faces(texts):
            spans = [cells.span(text) for text in texts]
            ranges = any(not span or span.low != span.high for span in spans)
            counted = all(a and b and (b.low == a.low + 1 or b.low == 0) for a, b in pairwise(spans))
            if ranges or each.role == "item" or (not each.title and counted):
                each.role, each.unit = "die", "1d100" if each.unit == "%" else ""


def _find_odds(columns: list[Column], name: Column, filled_cells: dict[int, list[str]]) -> None:
    """In a grid with no header, take a lone column of numbers after the names as their odds."""
    rest = [each for each in columns if each.index > name.index]
    if len(rest) == 1:
        texts = filled_cells[rest[0].index]
        if all(text.endswith("%") for text in texts):
            rest[0].role = "chance"
        elif len(columns) == 2 and all(cells.number(text) for text in texts):
            rest[0].role = "odds"
