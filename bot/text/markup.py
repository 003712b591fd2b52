"""Discord's markdown. Plain text is escaped on its way in, so what users write stays text."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime

_SPECIAL = re.compile(r"[\\*_~|`\[\]]|^\s*(?:>|#(?=#*(?:\s|$))|-(?=[ #]))")
_LIST_NUMBER = re.compile(r"^(\s*\d+)\.(?= )")
_MENTION = re.compile(r"<(?=[@#:/]|[ta]:|id:|https?:)|@(?=everyone|here)")
_ZERO_WIDTH = "\u200b"


class Markup(str):
    """Text that is already markdown, and safe to send."""

    __slots__ = ()


def escape(text: str, *, lines: bool = False) -> Markup:
    """`text` as markdown that shows it literally; on one line, unless its `lines` are wanted."""
    if isinstance(text, Markup):
        return text
    parts = text.splitlines() if lines else [" ".join(text.splitlines())]
    parts = [
        _LIST_NUMBER.sub(r"\1\\.", _SPECIAL.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", part))
        for part in parts
    ]
    return Markup(_MENTION.sub(lambda found: found[0] + _ZERO_WIDTH, "\n".join(parts)))


def bold(text: str) -> Markup:
    return Markup(f"**{escape(text).strip()}**")


def struck(text: str) -> Markup:
    return Markup(f"~~{escape(text)}~~")


def code(text: str) -> Markup:
    return Markup("`" + " ".join(text.replace("`", "'").split()) + "`")


def aside(text: str) -> Markup:
    """A remark, which may itself hold bold text."""
    return Markup(f"_{escape(text).strip()}_")


def beneath(text: str) -> Markup:
    """A detail of the line above."""
    return Markup(f"╰ {escape(text)}")


def join(parts: Iterable[str | None], separator: str = " · ") -> Markup:
    """The parts that are not empty, each escaped unless it is markup."""
    return Markup(separator.join(escape(part) for part in parts if part))


def stack(*lines: str | None) -> Markup:
    return join(lines, "\n")


def spaced(blocks: Iterable[str]) -> Markup:
    """With an empty line between them. It holds a character, since some clients close up one that does not."""
    return join(blocks, f"\n{_ZERO_WIDTH}\n")


def channel(channel_id: int, names: Mapping[int, str]) -> Markup:
    """By name if it is known: in an embed, a mention can show as a bare id."""
    return escape(f"#{names[channel_id]}") if channel_id in names else Markup(f"<#{channel_id}>")


def moment(when: datetime, style: str = "R") -> Markup:
    """A time, which Discord shows in each reader's own zone and language."""
    return Markup(f"<t:{int(when.timestamp())}:{style}>")


def length(text: str) -> int:
    """As Discord may count it: an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"
