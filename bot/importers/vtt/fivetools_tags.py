"""Reduce the text of 5etools, with tags such as `{@item dagger|phb}`, to plain words and links to tables."""

import re
from urllib.parse import quote

from bot.importers.vtt.item_names import as_one_item

_TAG = re.compile(r"\{@(\w{1,30})(?: ([^{}]*+))?\}")
_DEEPEST = 8
_DIE = re.compile(r"(?i)(?<![a-z])d[0-9%]")
_PLAIN_DICE = re.compile(r"[-+*×x/(),0-9d ]+")
_STYLE = re.compile(
    r"[bisu]2?|bold|italic|(?:strike|underline)(?:double)?|su[bp]|kbd|code|style|font|note|tip|comic\w*|5etools\w*"
    r"|adventure|book|filter|footnote|link|loader|color|highlight|help|area|homebrew"
)
"""The tags that always show their first part."""
_SHOWN_PART = {
    **dict.fromkeys(("d20", "hit", "initiative", "ability", "savingthrow", "skillcheck", "dc"), 1),
    **dict.fromkeys(("card", "deity"), 3),
    **dict.fromkeys(("subclass", "quickref"), 4),
    "classfeature": 5,
    "subclassfeature": 7,
}
"""Which part of a tag is shown instead of its first, if it is given. For other tags it is the third."""


def plain(text: str, *, links: bool = False) -> str:
    """Replace each tag by what 5etools shows. With `links`, a tag that names a table becomes a link to it."""
    for _ in range(_DEEPEST):
        text, replaced = _TAG.subn(lambda tag: _shown(tag, links=links), text)
        if not replaced:
            break
    return " ".join(text.split())


def parcel(text: str) -> str:
    """Reduce the text of what a row gives. One that is a single item's tag stays one item, whatever its name."""
    tag = _TAG.fullmatch(text.strip())
    return as_one_item(plain(text)) if tag and tag[1] == "item" else plain(text, links=True)


def link(name: str, target: str) -> str:
    return f"[{re.sub(r'[][]', '', name)}](#{quote(target, safe='')})"


def _shown(tag: re.Match[str], *, links: bool) -> str:
    kind = tag[1].lower()
    parts = [part.strip() for part in (tag[2] or "").split("|")] + [""] * 8
    if _STYLE.fullmatch(kind):
        return parts[0]
    if kind == "table" and links:
        return link(parts[0].rpartition("; ")[2], parts[0])  # A book's table is named “Section; Caption”.
    if kind in {"dice", "damage", "autodice"}:
        # A label such as an average hides the dice, which 5etools rolls when it is clicked.
        hides_dice = _PLAIN_DICE.fullmatch(parts[0]) and _DIE.search(parts[0]) and not _DIE.search(parts[1])
        if hides_dice:
            return " ".join([parts[0], *parts[1].split()[1:]]) if parts[1][:1].isdecimal() else parts[0]
        return parts[1] or parts[0].replace(";", "/")
    if kind in {"scaledice", "scaledamage"}:
        return parts[4] or parts[2]
    if kind == "chance":
        return parts[1] or f"{parts[0]}%"
    if kind == "recharge":
        return "(Recharge 6)" if parts[0] in {"", "6"} else f"(Recharge {parts[0]}–6)"
    if kind == "unit":
        return parts[1] if parts[0] == "1" else parts[2] or f"{parts[1]}s"
    shown = parts[_SHOWN_PART.get(kind, 2)] or parts[0]
    if kind in {"hit", "d20"} and shown.isdecimal():
        return f"+{shown}"
    return f"DC {shown}" if kind == "dc" else shown
