"""A catalog's `{placeholders}`: plain substitution of known names, which cannot reach into any object."""

import re
from collections.abc import Mapping

from bot.text.markup import Markup, escape

_PLACEHOLDER = re.compile(r"\{((?:[a-z]|\\_)+)\}")  # as it looks once escaped


def fill(template: str, values: Mapping[str, Markup]) -> Markup:
    """An unknown placeholder stays as written."""
    return Markup(
        _PLACEHOLDER.sub(lambda found: values.get(found[1].replace("\\", ""), found[0]), escape(template, lines=True))
    )
