"""Rules of French typography that depend on a sentence's values, or would be invisible in the `.po` file."""

import re
from collections.abc import Mapping

_BEFORE_VALUE = re.compile(r"\b([dD])e \{(\w+)\}")
_BESIDE_MARK = re.compile(r" (?=[:;?!»%])|(?<=[«°]) ")
# An h or a y may go either way, and keeps its “de”.
_VOWEL = re.compile(r"[*_]*[aeiouàâäæéèêëîïôöœùûü]", re.IGNORECASE)


def typeset(template: str, values: Mapping[str, str]) -> str:
    """Elide `de` before a value that starts with a vowel, and make the spaces beside marks such as `!` unbreakable."""
    template = _BESIDE_MARK.sub("\u00a0", template)
    return _BEFORE_VALUE.sub(lambda de: f"{de[1]}’{{{de[2]}}}" if _VOWEL.match(values[de[2]]) else de[0], template)
