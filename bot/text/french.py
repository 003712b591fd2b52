"""What a French sentence cannot know until its values are in."""

import re
from collections.abc import Mapping

_BEFORE_VALUE = re.compile(r"\b([dD])e \{(\w+)\}")
_VOWEL = re.compile(r"[*_]*[aeiouàâäæéèêëîïôöœùûü]", re.IGNORECASE)  # an h or a y may go either way, and keeps its “de”


def elided(template: str, values: Mapping[str, str]) -> str:
    """`Sac de {who}` as `Sac d’{who}`, if the name starts with a vowel."""
    return _BEFORE_VALUE.sub(lambda de: f"{de[1]}’{{{de[2]}}}" if _VOWEL.match(values[de[2]]) else de[0], template)
