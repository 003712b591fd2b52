"""Parse one EliteMobs loot entry, in any of its three forms, and check it as the plugin does."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bot.catalog.document import Map
from bot.catalog.problems import Invalid
from bot.phrases import shorten

_KINDS = ("filename", "material", "type", "currencyamount", "command")
_COMMON = frozenset({"chance", "amount", "permission", "wave", "itemlevel"})
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,40}(?:\.[0-9]{0,40})?|\.[0-9]{1,40})(?:[eE][-+]?[0-9]{1,4})?")


@dataclass(frozen=True)
class Loot:
    """A parsed entry. `kind` is `filename`, `material`, `currencyamount` or `command`, and `what` is its value.

    The plugin passes over the `ignored` keys, and still drops the entry.
    """

    kind: str
    what: str
    chance: Fraction
    amount: int
    permission: str
    wave: int | None
    item_level: int | None
    difficulties: tuple[str, ...]
    ignored: tuple[str, ...]


def parse(entry: Any) -> Loot:
    """Parse an entry, or raise `Invalid` with the reason that the plugin would refuse it."""
    if not isinstance(entry, Map | str) or not entry:
        raise Invalid("An entry is a line of text or a set of fields.")
    fields: dict[str, Any] = dict(entry) if isinstance(entry, Map) else _from_text(entry.strip())
    kinds = [kind for kind in _KINDS if kind in fields]
    if len(kinds) > 1:
        raise Invalid("It can have only one of {keys}.", keys=kinds)
    if not kinds:
        raise Invalid("It needs one of filename, material, currencyAmount and command.")
    [kind] = kinds
    if "difficultyid" in fields and kind != "filename":
        raise Invalid("difficultyID is only for filename entries.")
    known = {*_COMMON, kind, "difficultyid"}
    ignored = tuple(key for key in fields if key not in known)
    fields = {key: value for key, value in fields.items() if key in known}
    for key, value in fields.items():
        if not value or (isinstance(value, str) and not value.strip()):
            raise Invalid("“{key}” has no value.", key=key)
        if not isinstance(value, str) and key != "difficultyid":
            raise Invalid("“{key}” takes a single value.", key=key)
    amount = _whole(fields, "amount")
    return Loot(
        "material" if kind == "type" else kind,
        _subject(kind, fields),
        _chance(fields.get("chance", "1").strip()),
        1 if amount is None else amount,
        fields.get("permission", "").strip(),
        _whole(fields, "wave"),
        _whole(fields, "itemlevel"),
        _difficulties(fields.get("difficultyid", [])),
        ignored,
    )


def _from_text(text: str) -> dict[str, Any]:
    if "=" not in text:
        parts = text.rstrip(":").split(":")
        if len(parts) > 3:
            raise Invalid("The old form has at most three parts: filename:chance:permission.")
        return dict(zip(("filename", "chance", "permission"), parts, strict=False))
    # Older files put the game's namespace before the whole entry, and newer ones before the material.
    text = re.sub(r"(?i)(^|:)((?:material|type)=)minecraft:", r"\1\2", re.sub(r"(?i)^minecraft:", "", text))
    fields: dict[str, Any] = {}
    for part in text.rstrip(":").split(":"):
        key, _, value = part.partition("=")
        if (key := key.strip().lower()) in fields:
            raise Invalid("“{key}” is given twice.", key=shorten(key))
        fields[key] = value
    return fields


def _subject(kind: str, fields: dict[str, Any]) -> str:
    text: str = fields[kind].strip()
    if kind == "currencyamount":
        return str(_whole(fields, kind))
    if kind == "command":
        return text
    if kind == "filename":
        name = re.sub(r"(?i)\.ya?ml$", "", text)
        if not re.fullmatch(r"[^:=,;\t]{1,200}", text) or not re.search(r"[^\W_]", name):
            raise Invalid("“{text}” is not the name of an item's file.", text=shorten(text))
        return name
    material = text.lower().removeprefix("minecraft:")
    if not re.fullmatch(r"[a-z][a-z0-9_]{1,80}", material):
        raise Invalid("“{text}” is not a material.", text=shorten(text))
    return material


def _chance(text: str) -> Fraction:
    if not _NUMBER.fullmatch(text) or not math.isfinite(float(text)):
        raise Invalid("The chance must be a number like 0.5, not “{text}”.", text=shorten(text))
    return round(Fraction(repr(float(text))), 18)


def _whole(fields: dict[str, Any], key: str) -> int | None:
    if key not in fields:
        return None
    text = fields[key].strip()
    if not re.fullmatch(r"[-+]?[0-9]{1,10}", text) or not -(2**31) <= int(text) < 2**31:
        raise Invalid("“{key}” must be a whole number, not “{text}”.", key=key, text=shorten(text))
    return int(text)


def _difficulties(value: Any) -> tuple[str, ...]:
    ids = value if isinstance(value, list) else [value]
    if not all(isinstance(each, str) and each.strip() for each in ids):
        raise Invalid("difficultyID takes an id or a list of ids, and none can be empty.")
    return tuple(each.strip().lower() for each in ids)
