"""Import Foundry VTT roll tables of versions 9 to 13, from an export, a list of them, YAML sources or a `.db` pack."""

import re
from dataclasses import dataclass
from typing import Any

from bot.catalog import values
from bot.catalog.document import Map, Seq
from bot.catalog.naming import key_for
from bot.catalog.problems import Invalid
from bot.catalog.values import ENDLESS, Span
from bot.importers.findings import Findings, FoundTable, Result, Row, Source, check_rows
from bot.importers.limits import MAX_LINE
from bot.importers.vtt import foundry_text
from bot.importers.yaml_and_json import documents, has_pipe_table, lined, text_at, unreadable
from bot.phrases import Phrase, shorten

_RESULTS = re.compile(r"""(?im)"results"\s{0,20}:|^[ -]{0,20}['"]?results['"]? ?:[ \t]*(?:$|[\[#&])""")
_COMPANION = re.compile(r"""(?i)\b(?:range|rangel|formula|weight|displayroll)['"]?\s{0,20}:""")
_DECISIVE = frozenset({"results", "range", "formula", "text", "name", "description", "replacement", "type"})
_BETTER_ROLLTABLES = ("flags", "better-rolltables")
_LONGEST_DESCRIPTION = 4_000


@dataclass
class _Document(Result):
    """A result that points at something by id. Before version 13, only the id tells a table from an item."""

    target: str = ""


def recognises(source: Source) -> bool:
    text = source.text
    return bool(_RESULTS.search(text) and _COMPANION.search(text)) and not has_pipe_table(text)


def read(source: Source, found: Findings) -> None:
    parsed, _ = documents(source.name, _as_one_document(source), lambda path: path.rpartition(".")[2] in _DECISIVE)
    for record in _current(parsed, found):
        _read_table(record, found)
    ids = {alias for table in found.tables for alias in table.aliases}
    for result in (result for table in found.tables for row in table.rows for result in row.results):
        if isinstance(result, _Document) and result.target in ids:
            result.reference = result.target


def _as_one_document(source: Source) -> bytes:
    """Rewrite a `.db` pack, which has a JSON object on each line, as one list with the same line numbers."""
    lines = source.text.split("\n")
    filled = [line.strip() for line in lines if line.strip()]
    if len(filled) < 2 or not (filled[0].startswith("{") and filled[0].endswith("}") and filled[1].startswith("{")):
        return source.data
    return ("[" + "\n".join(f"{line}," if line.strip() else "" for line in lines) + "]").encode(errors="replace")


def _current(parsed: list[Any], found: Findings) -> list[Map]:
    """Keep the latest version of each table. In a `.db` pack, a later line replaces or deletes one with its id."""
    records: dict[str | int, Map] = {}
    for position, (line, record) in enumerate(each for document in parsed for each in _records(1, document)):
        id_ = text_at(record, "_id")
        deleted = text_at(record, "$$deleted").lower() == "true"
        if not deleted and not (isinstance(record, Map) and isinstance(record.get("results"), Seq)):
            found.note(line, Phrase("This is not a roll table, so it was left out."))
            continue
        if old := records.pop(id_, None):
            name = shorten(text_at(old, "name"))
            message = Phrase("“{name}” was left out: line {line} deletes or replaces it.", name=name, line=str(line))
            found.note(old.place.line, message)
        if not deleted:
            records[id_ or position] = record
    return list(records.values())


def _records(line: int, node: Any) -> list[tuple[int, Any]]:
    """Find the records and their lines. Exporters put tables in a list, and some put that list in a field."""
    if isinstance(node, Seq):
        return [each for at, item in lined(node) for each in _records(at, item)]
    if isinstance(node, Map) and "results" not in node:
        inner = [each for value in node.values() if isinstance(value, Seq | Map) for each in _records(line, value)]
        if any(isinstance(record, Map) and "results" in record for _, record in inner):
            return inner
    return [(node.place.line if isinstance(node, Map) else line, node)]


def _read_table(record: Map, found: Findings) -> None:
    line = record.place.line
    check_rows(len(record["results"]))
    table = FoundTable(foundry_text.plain(_markup(record, "name", found)), line, aliases=_ids(record))
    table.description = _description(record, found)
    results = [(at, result) for at, result in lined(record["results"]) if isinstance(result, Map)]
    for at, result in lined(record["results"]):
        if not isinstance(result, Map):
            found.note(at, Phrase("This is not a result with a range and a text, so it was left out."))
    ranged = any(result.get("range") or result.get("rangel") for _, result in results)
    for at, result in results:
        try:
            faces, weight = (_faces(result), None) if ranged else (None, values.weight(result.get("weight") or "1"))
        except Invalid as error:
            found.note(at, Phrase("This result was left out. {why}", why=error.phrase))
            continue
        table.rows.append(Row(at, _gives(result, found), faces, weight))
    if not table.rows:
        found.note(line, Phrase("“{name}” has no results, so it was left out.", name=shorten(table.name)))
        return
    if ranged:
        table.die = _die(record, table.rows, found)
    else:
        found.note(line, Phrase("The results have no ranges, so their weights decide the odds."))
    if text_at(record, "replacement").lower() in {"false", "no", "0"}:
        table.mode = "deck"
        at = record.places["replacement"].line
        found.note(at, Phrase("The table is drawn without replacement, so it is a deck."))
    if any(text_at(result, "drawn").lower() == "true" for _, result in results):
        found.note(line, Phrase("Results that were marked as drawn can come up again."))
    if any(not text_at(result, "img").startswith("icons/svg/") for _, result in results if result.get("img")):
        found.note(line, Phrase("The results' images were left out."))
    _add_table_coins(record, table, found)
    found.add(table)


def _ids(record: Map) -> list[str]:
    """List the ids that other tables may know this one by. An export has no `_id`, but may say where it came from."""
    paths = (("_id",), ("id",), ("flags", "core", "sourceid"), ("_stats", "exportsource", "uuid"))
    return [id_ for path in paths if (id_ := text_at(record, *path).rpartition(".")[2])]


def _markup(node: Map, key: str, found: Findings) -> str:
    """Return a field's HTML, warning of secret sections and nameless links.

    Refuses one that is too long or not text.
    """
    markup = text_at(node, key)
    if isinstance(node.get(key), Map | Seq):
        raise unreadable(found.file, node.places[key].line, Phrase("“{key}” must be text. Put it in quotes.", key=key))
    if len(markup) > MAX_LINE:
        why = Phrase("A text can have at most {limit} characters.", limit=MAX_LINE)
        raise unreadable(found.file, node.places[key].line, why)
    if re.search(r"""class=["']secret""", markup):
        found.note(node.places[key].line, Phrase("This text has a secret section, which players will now see."))
    if foundry_text.has_unnamed_link(markup):
        found.note(node.places[key].line, Phrase("A link here has no label, so its id stands for its name."))
    return markup


def _description(node: Map, found: Findings) -> str:
    words = foundry_text.plain(_markup(node, "description", found))
    if len(words) > _LONGEST_DESCRIPTION:
        message = Phrase("The description was cut to {limit} characters.", limit=_LONGEST_DESCRIPTION)
        found.note(node.places["description"].line, message)
    return shorten(words, _LONGEST_DESCRIPTION)


def _faces(result: Map) -> Span:
    ends = result.get("range") or [result.get("rangel"), result.get("rangeh")]
    if isinstance(ends, str):
        return values.span(ends, faces=True)
    if not isinstance(ends, list) or len(ends) not in {1, 2} or None in ends:
        raise Invalid("Its range must be two whole numbers, like [1, 4].")
    low, high = (values.whole(end, -(10**9) + 1, 10**9 - 1) for end in (ends[0], ends[-1]))
    if low > high:
        raise Invalid("Its range runs backwards, so Foundry never draws it.")
    return Span(low, high)


def _die(record: Map, rows: list[Row], found: Findings) -> str | None:
    line = record.places.get("formula", record.place).line
    typed = text_at(record, "formula")
    if not typed:
        found.note(line, Phrase("The table has no formula, so its ranges decide the die."))
        return None
    # In Foundry, brackets hold a caption, `d66` has 66 faces, and `x` explodes.
    formula = re.sub(r"\[[^\[\]]*\]|^/r(?:oll)? ", "", typed.lower())
    formula = re.sub(r"(?<![0-9)])d(?=[0-9])", "1d", formula) if re.search(r"\bd[0-9]", formula) else formula
    try:
        dice = None if "x" in formula else values.dice(formula)
    except Invalid:
        dice = None
    if dice is None or not any(row.faces and row.faces.low <= dice.high and dice.low <= row.faces.high for row in rows):
        message = Phrase("The formula “{text}” cannot be used, so the ranges decide the die.", text=shorten(typed))
        found.note(line, message)
        return None
    if dice.low == dice.high:
        found.note(line, Phrase("The formula is always {total}, so each roll gives the same rows.", total=dice.low))
    return dice.notation


def _gives(result: Map, found: Findings) -> list[Result]:
    """Read what one result gives: a linked item or table, coins, or words for the writer to interpret."""
    line = result.place.line
    filled = (key for key in ("name", "text") if text_at(result, key) or isinstance(result.get(key), Map | Seq))
    field = next(filled, "description")
    markup = _markup(result, field, found)
    words = foundry_text.plain(markup)
    fields: dict[str, Any] = {}
    if field != "description" and (description := _description(result, found)) not in {"", words}:
        fields["description"] = description
    if amount := _quantity(result, found):
        fields["amount"] = amount
    uuid = text_at(result, "documentuuid")
    target = uuid.rpartition(".")[2] or text_at(result, "documentid") or text_at(result, "resultid")
    # A result that was turned back into text keeps its old target.
    if target and text_at(result, "type").lower() not in {"0", "text"}:
        if not words:
            found.note(line, Phrase("A link here has no label, so its id stands for its name."))
        name = words or shorten(target)
        return [_Document(name, reference=name if _is_table(result, name) else "", fields=fields, target=target)]
    if target := foundry_text.linked_table(markup):
        found.note(line, Phrase("This result is only a link to a table, so it was read as a roll on it."))
        return [_Document(words, reference=words, fields=fields, target=target)]
    words, coins, unread = foundry_text.split_coins(words)
    for purse in unread:
        found.note(line, Phrase("“{text}” could not be read as coins.", text=shorten(purse)))
    if not words:
        if not coins:
            found.note(line, Phrase("This result has no text, so it gives nothing."))
        elif amount:
            found.note(line, Phrase("A quantity does not multiply coins, so it was left out."))
        return coins
    if foundry_text.dice_are_prose(markup) and len(words) <= 300:  # Longer words are never an amount.
        return [Result(entry={"key": key_for(words), "name": words}, fields=fields), *coins]
    return [Result(words, fields=fields), *coins]


def _is_table(result: Map, name: str) -> bool:
    if uuid := text_at(result, "documentuuid").lower():
        return "rolltable" in uuid.split(".")
    collection = (text_at(result, "documentcollection") or text_at(result, "collection")).lower()
    if "." not in collection:
        return collection == "rolltable"
    # A compendium's name is the only sign of what it holds. A “Card table” among items is furniture.
    pack = collection.rpartition(".")[2]
    if re.search(r"(?<![a-z])tables?|tables|rolltable", pack):
        return True
    return bool(re.search(r"(?i)\btable\b", name)) and not re.search(r"item|equip|gear|goods", pack)


def _quantity(result: Map, found: Findings) -> str:
    custom = text_at(result, *_BETTER_ROLLTABLES, "brt-result-custom-quantity")
    typed = custom or text_at(result, *_BETTER_ROLLTABLES, "brt-result-formula", "formula")
    try:
        return values.dice(typed).notation if typed not in {"", "1"} else ""
    except Invalid:
        message = Phrase("The quantity “{text}” cannot be rolled, so it is 1.", text=shorten(typed))
        found.note(result.place.line, message)
        return ""


def _add_table_coins(record: Map, table: FoundTable, found: Findings) -> None:
    """Add a Better Rolltables loot table's coins to its rows, so that a roll pays them once however many rows match."""
    if (rolls := text_at(record, *_BETTER_ROLLTABLES, "loot-amount-key")) not in {"", "1"}:
        message = Phrase("Better Rolltables rolls this table {text} times; here it is once.", text=shorten(rolls))
        found.note(table.line, message)
    if not (purse := text_at(record, *_BETTER_ROLLTABLES, "table-currency-string")):
        return
    coins = foundry_text.coins(" ".join(purse.split())) if len(purse) <= 500 else None
    if not coins:
        found.note(table.line, Phrase("The table's coins, “{text}”, cannot be read.", text=shorten(purse)))
        return
    if text_at(record, *_BETTER_ROLLTABLES, "table-type").lower() not in {"", "loot"}:
        found.note(table.line, Phrase("The table's coins were left out, as it is not a loot table."))
        return
    found.note(table.line, Phrase("Each roll also gives the table's coins: {text}.", text=shorten(purse, 200)))
    paid = -ENDLESS
    for row in sorted(table.rows, key=lambda row: (row.faces.low, -row.faces.high) if row.faces else (0, 0)):
        if row.faces is None or row.faces.low > paid:
            row.results = [*row.results, *coins]
        elif row.faces.high > paid:
            table.rows.append(Row(row.line, list(coins), Span(paid + 1, row.faces.high)))
        paid = max(paid, row.faces.high) if row.faces else paid
