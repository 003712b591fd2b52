"""A definition written out again as a pack could have it, so that it can be copied and changed."""

import json
from decimal import Decimal
from fractions import Fraction
from typing import Any

from bot.catalog.conditions import When
from bot.catalog.entries import ItemFields
from bot.catalog.fields import Definition
from bot.catalog.values import Money, Span
from bot.dice import Dice
from bot.phrases import dump_words


def dumped(definition: Definition) -> dict[str, Any]:
    """Write the fields that were given. Every scalar is text, as it is when a pack has been read."""
    if isinstance(definition, When):
        return definition.dump()
    data: dict[str, Any] = {}
    given = definition.model_fields_set
    for name, field in type(definition).model_fields.items():
        if name not in given or (value := getattr(definition, name)) is None:
            continue
        if name == "use" and isinstance(definition, ItemFields):
            data[name] = json.loads(definition.use_source)  # Held copies stack only if this is kept to the letter.
        else:
            data[field.alias or name] = f"#{value:06x}" if name == "color" else _value(value)
    return data


def decimal(number: Fraction) -> str:
    """Write a number as a decimal if that is exact, and otherwise as a fraction."""
    written = Decimal(number.numerator) / number.denominator
    return f"{written:f}" if Fraction(written) == number else str(number)


def percentage(chance: Fraction) -> str:
    """Write a chance as a percentage if that is exact, and otherwise as a fraction."""
    written = decimal(chance * 100)
    return str(chance) if "/" in written else f"{written}%"


def _value(value: object) -> object:
    match value:
        case str():
            return dump_words(value)
        case bool():
            return str(value).lower()
        case Fraction():
            return decimal(value)
        case Dice():
            return value.notation
        case Money():
            return f"{value.amount.notation} {value.unit}"
        case Definition():
            return dumped(value)
        case dict():
            return {key: _value(each) for key, each in value.items()}
        case tuple() if not isinstance(value, Span):
            return list(map(_value, value))
    return str(value)
