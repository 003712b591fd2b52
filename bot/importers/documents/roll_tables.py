"""Decide which of a document's tables and lists are rolled, and on what die."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import PurePosixPath

from bot.catalog.values import Span
from bot.errors import Refusal
from bot.importers.documents.blocks import COINS_LINE, DICE_OF_COIN, Block
from bot.importers.documents.list_rows import Line, has_chances, read_rows
from bot.importers.documents.numbering import numbered
from bot.importers.documents.prose import is_remarks
from bot.importers.documents.table_headers import as_grid, die_columns, faces_in, repeats, titled
from bot.importers.findings import Findings, FoundTable, Result, Row, check_rows
from bot.importers.grids import columns
from bot.importers.grids.columns import GridRow
from bot.importers.grids.grid import read_grid
from bot.importers.grids.headed import Grid
from bot.importers.grids.shapes import needs_no_die
from bot.importers.grids.treasure_types import join_hoards
from bot.importers.links import without_links
from bot.importers.titles import bounds, die_in, name_in
from bot.phrases import Phrase, shorten

_ODDS = re.compile(r"(?:weight|chance|probability|odds|drop rate|drop chance)(?: ?\(?%\)?)?", re.IGNORECASE)
_INDEX = re.compile(r"|#|no\.?|n°|nr\.?|number|result|r[ée]sultat", re.IGNORECASE)
_NOT_ROLLED = re.compile(r"\b(?:level|lvl|niveau|score|step|tier|rank|cr|xp|dc|year|day|round)s?\b", re.IGNORECASE)
_USUAL_DICE = frozenset({4, 6, 8, 10, 12, 20, 100})
_OF_TREASURE = re.compile(r"(?i)\b(?:table|loot|trinkets|treasures|gems|butin|trésors)\b")
_ONLY_COINS = re.compile(r"(?i)coins?|money|pièces")
_ONLY_A_NUMBER = re.compile(r"(?i)(?:worth |levels? |cr |challenge )?[0-9][-–+0-9,. ]*(?:[a-z]{2})?(?: each)?")
_SUM = re.compile(rf"- {DICE_OF_COIN}\.?", re.IGNORECASE)
_STEPS = re.compile(r"\b(?:steps?|how to|instructions?|procedure|rules?|contents|setup|usage)\b", re.IGNORECASE)


def read_blocks(blocks: Sequence[Block], found: Findings) -> None:
    """Add the roll tables among a document's blocks to `found`. Refuses a document that has none."""
    before = len(found.tables)
    skipped = [block for block in blocks if block.rows and not _read(block, found, lenient=False)]
    for kinds in ({"table"}, {"numbers", "bullets"}):
        if len(found.tables) == before:  # A file that names no die anywhere was still sent to be rolled.
            skipped = [block for block in skipped if block.kind not in kinds or not _read(block, found, lenient=True)]
    if len(found.tables) == before:
        raise Refusal(
            "import", "No roll table was found. Put a die, such as d6, in a table's first header or in its heading."
        )
    join_hoards(found, before)
    for block in skipped:
        text = shorten(": ".join(filter(None, [_name(block), without_links(" ".join(block.rows[0][1])).strip()])))
        why = Phrase(
            "“{text}” does not look like a roll table, so it was skipped. To roll it, head it with a die.", text=text
        )
        found.note(block.line, why, block.place)


def _name(block: Block) -> str:
    """Take the nearest title. One that is only a price, a level or a word such as “Coins” follows the one above it."""
    titles = [name for title in (block.caption, *block.headings) if (name := name_in(without_links(title)))]
    titles = list(dict.fromkeys(titles))
    if len(titles) > 1 and _ONLY_COINS.fullmatch(titles[0]):
        return titles[1]
    return (
        f"{titles[1]} {titles[0]}" if len(titles) > 1 and _ONLY_A_NUMBER.fullmatch(titles[0]) else "".join(titles[:1])
    )


def _read(block: Block, found: Findings, *, lenient: bool) -> bool:
    """Read a block if it is a roll table, and return whether it was. A `lenient` reading needs no die."""
    before = len(found.tables)
    file = found.file
    found.file = block.place or file
    try:
        if not (_table if block.kind == "table" else _list)(block, found, lenient):
            return False
        if lenient:
            found.note(block.line, Phrase("No die is given, but this was taken to be a roll table."))
    except Refusal as refusal:
        if refusal.code != "import":
            raise
        found.note(block.line, Phrase("{why} The table was left out.", why=refusal.phrase))
    finally:
        found.file = file
    for table in found.tables[before : before + 1]:
        table.aliases += [*block.aliases, *([] if table.variant else [block.caption, *block.headings[:1]])]
        table.aliases += [f"{PurePosixPath(file).stem}^{each}" for each in block.aliases]
    return True


def _die(block: Block, low: int, high: int) -> str | None:
    """Find the die in the block's title, or else one in the text further above that runs from `low` to `high`."""
    for text in [block.caption, *block.headings[:1]]:
        if die := die_in(text):
            return die
    rolled = block.lead if re.search(r"\broll", block.lead, re.IGNORECASE) else ""
    for text in [rolled, *block.headings[1:]]:
        if (die := die_in(text)) and bounds(die, block.line) == (low, high):
            return die
    return None


def _list(block: Block, found: Findings, lenient: bool) -> bool:
    lines = [Line(number, row[0]) for number, row in block.rows if row[0]]
    if not lines:
        return False
    faces = [item.faces for line in lines if block.kind == "numbers" and (item := numbered(0, line.text))]
    low, high = (faces[0].low, max(span.high for span in faces)) if faces else (1, len(lines))
    high = len(faces) if faces and high == 1 else high
    die = _die(block, low, high)
    name = _name(block)
    steps = _STEPS.search(f"{name} {block.lead}")
    if die and (steps or not faces) and not lenient:
        # Notes and instructions can share a heading with the table that it names.
        first, last = bounds(die, lines[0].number)
        if last - first != high - low:
            return False
    counted = re.match(rf"{high} \D", name) or re.search(r"\b(?:random|roll)\b", name, re.IGNORECASE)
    is_named = counted or (high in _USUAL_DICE and high > 4 and _OF_TREASURE.search(name))
    ranged = any(span.low != span.high for span in faces)
    texts = [line.text for line in lines]
    if not die and all(map(_SUM.fullmatch, texts)) and len({text.rstrip(".")[-2:] for text in texts}) == len(texts):
        sums = [Row(line.number, [Result(line.text[2:])]) for line in lines]  # One line for each coin is one purse.
        found.add(FoundTable(name, lines[0].number, sums, mode="each", is_purse=True))
        return True
    is_treasure = has_chances(texts)
    is_likely = (faces and is_named) or ((lenient or block.has_id) and (len(faces) > 5 or not is_remarks(texts)))
    if not (die or (ranged and not _NOT_ROLLED.search(name)) or is_treasure or (is_likely and not steps)):
        return False
    table = FoundTable(name, lines[0].number, die=die)
    read_rows(table, lines, found)
    found.add(table)
    return True


def _table(block: Block, found: Findings, lenient: bool) -> bool:
    check_rows(len(block.rows) - 1)
    if (grid := as_grid(block, _name(block))) is None:
        return False
    dice = die_columns(grid)
    has_own_shape = needs_no_die(grid)
    if not dice and not has_own_shape:
        if _NOT_ROLLED.search(grid.header[0]):
            return False
        faces = [span for at in repeats(grid) or [0] for span in faces_in(grid, at)]
        low, high = (min(faces)[0], max(high for _, high in faces)) if faces else (1, len(grid.body))
        die = _die(block, low, high)
        die = die if faces or (die and bounds(die, grid.top) == (low, high)) else None
        grid = replace(grid, die=die)
        if not (die or _shows_its_odds(grid, faces) or _is_rolled_by_id(block) or (lenient and _has_names(grid))):
            return False
        dice = [0] if faces else []
    else:
        faces = faces_in(grid, dice[0]) if dice else []
        grid = replace(grid, die=_die(block, min(faces)[0], max(high for _, high in faces)) if faces else None)
    if coins := next(filter(None, map(COINS_LINE.fullmatch, (block.lead, block.caption))), None):
        grid = replace(grid, name=_name(replace(block, caption="")) if coins.string == block.caption else grid.name)
        found.add(FoundTable(grid.name, grid.top, [Row(grid.top, [Result(coins[1])])], mode="each", is_purse=True))
    elif re.search(DICE_OF_COIN, block.lead, re.IGNORECASE):
        found.note(grid.top, Phrase("“{text}” stands above this table, and is not given.", text=shorten(block.lead)))
    top = max((span.high for at in dice[:1] for span in faces_in(grid, at)), default=100)
    is_unnamed = not (grid.die or has_own_shape or len(dice) != 1 or die_in(grid.header[dice[0]]))
    if is_unnamed and top not in _USUAL_DICE and len(repeats(grid)) < 2 and faces_in(grid, dice[0])[0].low == 1:
        found.note(grid.top, Phrase("No die is given. These faces were taken for {die}.", die=f"1d{top}"))
    header = grid.header if has_own_shape and not dice else titled(grid, dice)
    body = _without_headers(grid)
    read_grid([(grid.top, header), *body], grid.name, grid.die, found, has_header=True)
    return True


def _without_headers(grid: Grid) -> list[GridRow]:
    """Leave out each repeat of the header, as at the top of a page."""
    return [(line, row) for line, row in grid.body if row != grid.header]


def _shows_its_odds(grid: Grid, faces: Sequence[Span]) -> bool:
    # A column headed Weight is as likely to hold pounds as odds.
    if any(_ODDS.fullmatch(title) and (len(grid.header) == 2 or title.lower() != "weight") for title in grid.header):
        return True
    is_unbroken = bool(faces) and faces[0].low == 1 and all(b.low == a.high + 1 for a, b in pairwise(faces))
    if is_unbroken and faces[-1].high in _USUAL_DICE:
        # Other languages have their own letters for a die, as in k6 and T20.
        is_named = re.fullmatch(rf"1?[^\W\d]{faces[-1].high}", grid.header[0]) is not None
        is_ranged = any(span.low != span.high for span in faces) and not columns.column(0, grid.header[0]).unit
        if is_named or (is_ranged and faces[-1].high == 100):
            return True
    return bool(faces) and _INDEX.fullmatch(grid.header[0]) is not None


def _is_rolled_by_id(block: Block) -> bool:
    """Obsidian's dice roller rolls a table of one column that has a block id, and needs no die for it."""
    return block.has_id and all(len(row) == 1 for _, row in block.rows)


def _has_names(grid: Grid) -> bool:
    return any(re.search(r"[^\W\d]{3}", cell) for _, row in grid.body for cell in row)
