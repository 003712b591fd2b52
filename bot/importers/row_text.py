"""Work out what a row's words give: coins, an amount of something, another roll, or an item of that name."""

import re
from collections.abc import Callable
from typing import Any

from bot.catalog import values
from bot.catalog.catalog import Catalog
from bot.catalog.naming import key_for
from bot.catalog.problems import Invalid
from bot.catalog.vocabulary import coin_meant
from bot.phrases import Phrase, shorten

Native = dict[str, Any]
_NUMBER = r"(?:[0-9]{1,3}(?:[, ][0-9]{3}){1,4}|[0-9]{1,12})"
_TERM = rf"\(?(?:[0-9]{{0,4}}[dD](?:[0-9]{{1,7}}|%)|{_NUMBER})\)?"
_AMOUNT = rf"{_TERM}(?: ?[-–+*x×] ?{_TERM}){{0,6}}"
_NOTHING = re.compile(
    r"(?i)[-–—]*|nothing(?: happens| of (?:value|note|interest))?|none|empty|no (treasure|loot|items?)|rien|aucun"
)
_COINS = re.compile(rf"(?:{_NUMBER} \(({_AMOUNT})\)|({_AMOUNT})(?: \({_NUMBER}\))?) ?(\D{{1,40}})")
_LEADING = re.compile(rf"({_AMOUNT})(?: ?[x×]| \({_NUMBER}\))? (?:(?![0-9])|(?=[0-9,]+ [cseg]p \w))(.+)")
_TRAILING = re.compile(rf"(.+?),? (?:\([x×]? ?({_AMOUNT})\)|[x×] ?({_AMOUNT}))")
_NUMBER_WORDS = {"1": "once one une", "2": "twice two deux", "3": "thrice three trois", "4": "four"}
_TIMES = {word: number for number, words in _NUMBER_WORDS.items() for word in words.split()}
_COUNT = rf"(?:once|twice|thrice|(?:{_AMOUNT}|one|two|three|four|une|deux|trois)(?: more)? (?:times?|fois))"
_ROLL = re.compile(
    rf"(?i)(?:re-?roll|roll|relance[zr]|lance[zr]|tire[zr])(?: again)?(?: ({_COUNT}))?(?: (?:more|again))?"
    rf"(?: (?:on|from|sur) (.+?))?(?: ({_COUNT}))?"
    r"(?: ?[,;(] ?(?:and )?((?:ignor|re-?roll|combin|keep|tak).*)| and (combine.*|take both|keep both))?"
)
_THIS_TABLE = re.compile(r"(?i)(this|the same|same) (table|list|chart)|cette table")
_SEPARATOR = re.compile(r"(?i),? (?:and|plus|et|&) |, |; |(?<=[a-z]) \+ ")
# A number before these measures something; it does not count things for a bag.
_MEASURES = re.compile(
    r"(?i)(?:\w+ ){0,2}(?:damage|dégâts|hit points?|hp|xp)\b|(?:f(?:ee|oo)t|ft|inch(?:es)?|"
    r"yards?|miles?|met(?:er|re)s?|mètres?|"
    r"pieds?|lbs?|pounds?|oz|ounces?|kg|gallons?|pints?|rounds?|turns?|minutes?|hours?|heures?|days?|jours?|weeks?|months?|"
    r"years?|percent|points?|levels?|gp|sp|cp|or|to|of|in|sided)\b(?! shields?)"
)
_SENTENCE = re.compile(r"(?i)[.!?:] \S|\b(?:is|are|appears?|grows?|sprouts?|falls?|will|you|your)\b")
_HAS_ITS_OWN_DICE = re.compile(r"(?i)sword|axe|mace|bow|dagger|spear|staff|club|hammer|\bdie\b")
_LONGEST_NAME = 1_000


class RowReader:
    """Reads one row's text as native entries.

    `find_table` gives a table's key from its name, where "" means the row's own table. `note` reports a guess.
    """

    def __init__(self, known: Catalog, find_table: Callable[[str], str | None], note: Callable[[Phrase], None]) -> None:
        self._known = known
        self._find_table = find_table
        self._note = note

    def entries(self, text: str) -> list[Native]:
        """Return the entries that the text gives. The list is empty for a row such as “Nothing”."""
        text = " ".join(text.split())
        bare = text.removesuffix(".").strip()
        if _NOTHING.fullmatch(bare):
            return []
        if len(bare) > 300:
            return [self.item(text)]
        if whole := self.coins(bare) or self._known_item(bare):
            return [whole]
        parts = [part.strip() for part in _SEPARATOR.split(bare) if part.strip()]
        if len(parts) > 1 and self._is_list(parts):
            return [self.coins(part) or self._roll(part) or self._counted(part) for part in parts]
        return [self._roll(bare) or self._counted(bare if not _SENTENCE.search(bare) else text)]

    def _is_list(self, parts: list[str]) -> bool:
        """Decide whether the parts are separate rewards. `2d6 gp and a dagger` is two, but `Rope, hempen` is one."""
        if any(self.coins(part) for part in parts[1:]) and not (self.coins(parts[0]) or _dice_lead(parts[0])):
            is_short_name = len(parts[0].split()) <= 4 and not _SENTENCE.search(parts[0])
            return is_short_name and all(self.coins(part) and _dice_lead(part) for part in parts[1:])
        if not (self.coins(parts[0]) or all(map(_dice_lead, parts))):
            return False
        names = [part for part in parts if not (self.coins(part) or _is_roll(part))]
        return all(len(name.split()) <= 6 and not (_SENTENCE.search(name) or _measures(name)) for name in names)

    def coins(self, text: str) -> Native | None:
        match = _COINS.fullmatch(text)
        if not match or not (amount := _amount(match[1] or match[2])):
            return None
        unit = coin_meant(match[3], self._known.known.units)
        if match[3].lower().strip(" .") in {"coins", "coin", "pièces"}:
            unit = self._known.known.default_unit
        return {"coins": f"{amount} {unit}"} if unit else None

    def _roll(self, text: str) -> Native | None:
        """Read an instruction such as “Roll twice on Gems”, or return None if the text is not one."""
        if not _is_roll(text) or not (match := _ROLL.fullmatch(text)):
            return None
        count = re.sub(r"(?i)( more)? (times?|fois)$", "", match[1] or match[3] or "1").lower()
        name = "" if not match[2] or _THIS_TABLE.fullmatch(match[2]) else match[2]
        entry = self.reference(name, text)
        if "table" in entry and (clause := shorten(match[4] or match[5] or "")):
            self._note(Phrase("“{text}” was left out: a further roll can come up with any row.", text=clause))
        amount = _amount(_TIMES.get(count, count))
        return entry | ({"amount": amount} if "table" in entry and amount not in {"1", None} else {})

    def reference(self, name: str, shown: str) -> Native:
        """Roll on the table of that name, or fall back to the text `shown` if the file has no such table."""
        if key := self._find_table(name):
            return {"table": key}
        shown = shown or name
        self._note(Phrase("“{name}” is not a table in this file, so the row is plain text.", name=shorten(shown)))
        return as_text(shown)

    def _counted(self, text: str) -> Native:
        """Read an item with an amount before or after it. The dice in `Longsword (1d8)` are not an amount."""
        leading, trailing = _LEADING.fullmatch(text), _TRAILING.fullmatch(text)
        if leading:
            typed, name = leading[1], leading[2]
        elif trailing and not ("d" in (trailing[2] or "") and _HAS_ITS_OWN_DICE.search(trailing[1])):
            typed, name = trailing[2] or trailing[3], trailing[1]
        else:
            return self.item(text)
        amount = _amount(typed)
        names_a_thing = len(name.split()) <= 12 and re.search(r"[^\W\d]", name) and not _MEASURES.match(name)
        if not amount or not names_a_thing or _SENTENCE.search(text):
            return self.item(text)
        if not leading:
            read = Phrase(
                "“{text}” was read as {amount} of “{name}”.", text=shorten(text), amount=amount, name=shorten(name)
            )
            self._note(read)
        singulars = (name, name.removesuffix("s"), name.removesuffix("es"), re.sub(r"s( of )", r"\1", name, count=1))
        entry = next(filter(None, map(self._known_item, singulars)), None) or self.item(name)
        return entry if amount == "1" else entry | {"amount": amount}

    def _known_item(self, name: str) -> Native | None:
        names = self._known.item_names
        key = names.get(values.fold(re.sub(r"(?i)^an? ", "", name))) or names.get(values.fold(name))
        return {"item": key} if key else None

    def item(self, name: str) -> Native:
        if known := self._known_item(name):
            return known
        if len(name) <= _LONGEST_NAME:
            return {"key": key_for(name), "name": name}
        self._note(Phrase("This row is too long for a name, so its start is the name and the rest its description."))
        return {"key": key_for(name), "name": shorten(name, 200), "description": shorten(name, 4_000)}


def as_text(words: str) -> Native:
    return {"text": shorten(re.sub(r"\[\[|\]\]", "", words), _LONGEST_NAME).strip() or "?"}


def _is_roll(text: str) -> bool:
    return text.lower() != "roll" and _ROLL.fullmatch(text) is not None


def _dice_lead(text: str) -> bool:
    return re.match(r"\(?[0-9]{0,4}[dD][0-9%]", text) is not None


def _measures(text: str) -> bool:
    leading = _LEADING.fullmatch(text)
    return bool(leading and _MEASURES.match(leading[2]))


def _amount(typed: str) -> str | None:
    """Write an amount as the catalog does, or return None if it is not an amount."""
    try:
        notation = values.amount(typed).notation
    except Invalid:
        return None
    return notation.replace("*", "x")
