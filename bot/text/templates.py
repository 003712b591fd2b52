"""Fill a catalog's `{placeholders}`. Unlike `str.format`, this cannot reach into any object."""

import re
from collections.abc import Mapping

from bot.text.markup import Markup, escape

_PLACEHOLDER = re.compile(r"\{((?:[a-z]|\\_)+)\}")  # The template is escaped first, so an underscore has a backslash.


def fill(template: str, values: Mapping[str, Markup]) -> Markup:
    """Escape the template and put in the values. An unknown placeholder stays as it was written."""
    escaped = escape(template, lines=True)
    return Markup(_PLACEHOLDER.sub(lambda found: values.get(found[1].replace("\\", ""), found[0]), escaped))
