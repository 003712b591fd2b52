"""Turn a cell that holds only an amount into words, with the coin or the noun that heads its column."""

import re

from bot.importers.grids import cells
from bot.importers.grids.columns import Column

_NUMBER = r"[0-9]*[dDwW]?[0-9][0-9,.]*(?: [0-9]{3}\b)?k?"
_AMOUNT = re.compile(rf"\(?{_NUMBER}(?: ?[-–+x×X*] ?\(?{_NUMBER}\)?){{0,4}}(?![\w%])")
_AVERAGE = re.compile(r"(?<=[0-9)]) ?\((?:avg\.? )?[0-9][0-9,. ]*\)")
_AVERAGE_FIRST = re.compile(r"^[0-9][0-9,]*(?: ?[a-z]{2})? \(([0-9]*d[0-9][^()]*)\)$")
_CHANCE_FIRST = re.compile(r"(?i)([0-9]{1,3}) ?%(?: chance)?(?: of| for)?[:, ]*(.*)")
_CHANCE_LAST = re.compile(r"(.*?)[-:,; (]+([0-9]{1,3}) ?%\)?")
_FILLER = re.compile(r"(?i)^(?:pieces|coins)\b")


def has_chance(cell: str) -> bool:
    return bool(_CHANCE_FIRST.fullmatch(cell) or _CHANCE_LAST.fullmatch(cell))


def is_nothing(cell: str) -> bool:
    return cells.is_empty(cell) or cell.lower().rstrip(".") in {"0", "nil", "none", "no"}


def is_amount(cell: str) -> bool:
    return _AMOUNT.fullmatch(_AVERAGE.sub("", cell)) is not None


def parcels_in(cell: str, column: Column) -> list[tuple[str, str]]:
    """List what a cell gives, each as its percentage, which may be blank, and its words."""
    if is_nothing(cell := cells.whole(cell)):
        return []
    parts = re.split(r"[;,] (?=[0-9]{1,3} ?%.)", cell) if _CHANCE_FIRST.fullmatch(cell) else [cell]
    return [_parcel(part, column) for part in parts]


def _parcel(text: str, column: Column) -> tuple[str, str]:
    chance = ""
    if first := _CHANCE_FIRST.fullmatch(text):
        chance, text = first[1], first[2] or "1"
    elif last := _CHANCE_LAST.fullmatch(text):
        text, chance = last[1], last[2]
    text = _AVERAGE_FIRST.sub(r"\1", text)
    if column.role == "coins":
        return chance, _coins(text, column)
    noun = re.sub(r"(?i)^(?:number of|no\. of|# of|#) ", "", column.title.partition("(")[0].strip())
    if is_amount(text):
        return chance, f"{_AVERAGE.sub('', text)} {noun}"
    # In the column of magic, “any 3” is three things of any kind.
    return chance, re.sub(
        r"(?i)^any ([0-9]+|[0-9]*d[0-9]+)(?: items?)?(?=$| ?[,+]| plus| and)", r"\1 magic items", text
    )


def _coins(text: str, column: Column) -> str:
    text = _AVERAGE.sub("", text)
    amount = _AMOUNT.match(text)
    rest = _FILLER.sub("", text[amount.end() :].strip()).strip() if amount else ""
    if not (amount and column.unit) or (rest and not rest.lower().startswith(("per ", "each"))):
        return text
    # A cell that speaks of pieces counts single coins, whatever the heading multiplies by.
    if column.times == 1 or amount.end() < len(text):
        return f"{amount[0]} {column.unit} {rest}".strip()
    if ends := re.fullmatch(r"([0-9]+) ?[-–] ?([0-9]+)", amount[0]):
        return f"(1d{int(ends[2]) - int(ends[1]) + 1}+{int(ends[1]) - 1}) x {column.times} {column.unit}"
    factor = f"({amount[0]})" if re.search("[-–+]", amount[0]) else amount[0]
    return f"{factor} x {column.times} {column.unit}"
