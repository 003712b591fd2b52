"""Import EliteMobs boss, chest, quest and arena files. Every entry is rolled on its own chance."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from bot.catalog.document import Map, Seq
from bot.catalog.naming import key_for
from bot.catalog.problems import Invalid, Problem
from bot.importers.findings import Findings, FoundTable, Result, Row, Source, check_rows
from bot.importers.games.elitemobs_entries import Loot, parse
from bot.importers.yaml_and_json import documents, has_pipe_table, lined, spaced, text_at
from bot.phrases import Phrase, shorten

LISTS = ("uniquelootlist", "lootlist", "customrewards", "rawarenareward")
_MENTIONS = re.compile(rf"""(?im)(?:^[ \t]{{0,20}}['"]?|")(?:{"|".join(LISTS)})['"]? ?:|^(?:entityType|isEnabled): """)
_ENTRY = re.compile(r'(?i)\.yml\b|\b(?:material|command)=|currencyamount|"material"\s{0,20}:\s{0,20}"(?-i:[A-Z_]+)"')
_DECORATION = re.compile(r"(?i)[&§](?:#[0-9a-f]{6}|[0-9a-fk-orx])|</?[#a-z][^<> ]{0,80}>|\$[a-z]{0,30}level")
_DIFFICULTIES = {"0": "normal", "1": "hard", "2": "mythic", "normal": "normal", "hard": "hard", "mythic": "mythic"}
_EASY_FIRST = _DIFFICULTIES | {"easy": "normal", "medium": "hard", "hard": "mythic"}
_AIR = frozenset({"air", "cave_air", "void_air"})


def recognises(source: Source) -> bool:
    # The plugin's own files are YAML, so JSON must also hold something that only its entries have.
    if source.text.lstrip().startswith(("{", "[")) and not _ENTRY.search(source.text):
        return False
    return bool(_MENTIONS.search(source.text)) and not has_pipe_table(source.text)


def read(source: Source, found: Findings) -> None:
    parsed, repeats = documents(source.name, source.data, lambda path: path in LISTS)
    for document in parsed:
        keys = [key for key in document if key in LISTS] if isinstance(document, Map) else []
        if not keys:
            found.note(1, Phrase("There is no uniqueLootList, lootList, customRewards or rawArenaReward here."))
            continue
        if document.get("ondeathcommands"):
            line = document.places["ondeathcommands"].line
            found.note(line, Phrase("onDeathCommands is not loot, and was left out."))
        for key in keys:
            table = FoundTable(_clean(text_at(document, "name")), document.places[key].line, mode="each")
            table.rows = _rows(_entries(document, key, repeats, found), key == "rawarenareward", found)
            if table.rows:
                found.add(table)


def _clean(name: str) -> str:
    """Remove colour codes from a name, and the placeholder for the level that the plugin fills in."""
    return " ".join(re.sub(r"\[ ?\]|\( ?\)", "", _DECORATION.sub("", name[:2_000])).split())


def _entries(document: Map, key: str, repeats: list[Problem], found: Findings) -> list[tuple[int, Loot]]:
    entries = document[key]
    start = document.places[key].line
    if not entries or not isinstance(entries, Seq):
        found.note(start, Phrase("{key} has no list of entries.", key=document.spellings.get(key, key)))
        return []
    check_rows(len(entries))
    twice = {(*repeat.path.lower().split(".")[:2],): repeat for repeat in repeats if repeat.line >= start}
    loaded = []
    for position, (line, entry) in enumerate(lined(entries)):
        try:
            if key == "customrewards" and isinstance(entry, Map):
                raise Invalid("A quest's rewards are lines of text, like filename=sword.yml:chance=0.5.")
            if repeat := twice.get((key, str(position))):
                raise Invalid.because(repeat.message)
            loaded.append((line, parse(entry)))
        except Invalid as error:
            found.note(line, Phrase("This entry was skipped. {why}", why=error.phrase))
    return loaded


def _rows(entries: list[tuple[int, Loot]], arena: bool, found: Findings) -> list[Row]:
    scale = _DIFFICULTIES
    if lines := [line for line, loot in entries if {"easy", "medium"} & set(loot.difficulties)]:
        scale = _EASY_FIRST
        found.note(lines[0], Phrase("The difficulties easy, medium and hard were read as normal, hard and mythic."))
    rows = []
    for line, loot in entries:
        notes = [Phrase("EliteMobs ignores “{key}” here, and so does this.", key=shorten(key)) for key in loot.ignored]
        chance = min(loot.chance, Fraction(1))
        if why := _never(loot, arena):
            chance = Fraction(0)
            notes.append(Phrase("This entry never drops: {why}.", why=why))
        elif loot.chance > 1:
            notes.append(Phrase("A chance over 1 is not a percentage: this entry always drops. For 50%, write 0.5."))
        fields = _fields(loot, arena, notes)
        if when := _conditions(loot, arena, scale, notes):
            fields["when"] = when
        results = [Result(entry=_entry(loot), fields=fields)] if not _is_empty(loot) else []
        rows.append(Row(line, results, chance=chance))
        for note in notes:
            found.note(line, note)
    return rows


def _is_empty(loot: Loot) -> bool:
    return (loot.kind == "currencyamount" and int(loot.what) <= 0) or (loot.kind == "material" and loot.what in _AIR)


def _never(loot: Loot, arena: bool) -> Phrase | None:
    """Give the reason that the plugin would never drop this entry, if there is one."""
    if arena and (loot.wave or 0) < 1:
        return Phrase("an arena's reward needs a wave of 1 or more")
    if loot.chance <= 0 or loot.amount <= 0:
        return Phrase("its chance or its amount is not above zero")
    return Phrase("it is air, or no coins") if _is_empty(loot) else None


def _entry(loot: Loot) -> dict[str, Any]:
    if loot.kind == "currencyamount":
        return {"coins": loot.what}
    if loot.kind == "command":
        return {"command": loot.what}
    name = spaced(loot.what)
    return {"key": key_for(name), "name": name}


def _fields(loot: Loot, arena: bool, notes: list[Phrase]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if loot.amount > 1 and loot.kind == "currencyamount":
        notes.append(Phrase("amount does not multiply coins, so this gives {coins}.", coins=int(loot.what)))
    elif loot.amount > 1:
        fields["amount"] = loot.amount
    if arena and loot.kind == "filename":
        fields["item_level"] = 1 if loot.item_level is None else loot.item_level
    elif loot.item_level is not None:
        notes.append(Phrase("itemLevel only counts on an arena's filename entries, so it was left out."))
    if loot.kind == "command":
        notes.append(Phrase("A command is written to the GMs' log, and is never run."))
    return fields


def _conditions(loot: Loot, arena: bool, scale: Mapping[str, str], notes: list[Phrase]) -> dict[str, Any]:
    when: dict[str, Any] = {}
    if loot.permission and loot.kind == "material":
        notes.append(Phrase("EliteMobs ignores a material's permission, so it was left out."))
    elif loot.permission:
        when["role"] = loot.permission
        notes.append(Phrase("Only members with a role named “{name}” can win this.", name=shorten(loot.permission)))
    if loot.wave is not None and not arena:
        notes.append(Phrase("wave only counts in an arena, so it was left out."))
    elif loot.wave is not None and loot.wave > 0:
        when["wave"] = loot.wave
    known = list(dict.fromkeys(scale[each] for each in loot.difficulties if each in scale))
    unknown = [shorten(each) for each in loot.difficulties if each not in scale]
    if known and unknown:
        notes.append(Phrase("These difficulties are not known, and were left out: {names}.", names=unknown[:10]))
    # An id of the pack's own is kept as it is, since the campaign may have a difficulty of that name.
    if names := known or unknown:
        when["difficulty"] = names[0] if len(names) == 1 else names
    return when
