"""What French does to a sentence that its catalog cannot say, or could only say invisibly."""

import re
from collections.abc import Mapping

_BEFORE_VALUE = re.compile(r"\b([dD])e \{(\w+)\}")
_BESIDE_MARK = re.compile(r" (?=[:;?!»%])|(?<=[«°]) ")
_VOWEL = re.compile(r"[*_]*[aeiouàâäæéèêëîïôöœùûü]", re.IGNORECASE)  # an h or a y may go either way, and keeps its “de”


def typeset(template: str, values: Mapping[str, str]) -> str:
    """`Sac de {who}` as `Sac d’{who}` if the name starts with a vowel, and no line that starts with a `!`."""
    template = _BESIDE_MARK.sub("\u00a0", template)
    return _BEFORE_VALUE.sub(lambda de: f"{de[1]}’{{{de[2]}}}" if _VOWEL.match(values[de[2]]) else de[0], template)
