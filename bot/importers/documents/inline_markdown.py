"""Reduce inline Markdown, with Obsidian's links and dice, to plain words."""

import re

from markdown_it import MarkdownIt

_INLINE = MarkdownIt("commonmark").enable("strikethrough")
_WIKILINK = re.compile(r"!?\[\[([^\[\]\n]{1,300})\]\]")
_DICE_SPAN = re.compile(r"`dice(?:[-+]|-mod)?:([^`]{1,300})`", re.IGNORECASE)
_MARKUP = re.compile(r"[\\`*_\[<&~]")
_ROLL_ON = re.compile(r"\broll\b.{0,20}\bon(?: the)? $", re.IGNORECASE)
_TIMES = re.compile(r"(?<=[0-9])\*(?=[0-9])")
_HTML = re.compile(
    r"</?(?:br|p|b|i|u|s|a|em|strong|span|div|sup|sub|small|font|mark|img|ul|ol|li)\b|<!--", re.IGNORECASE
)


def escape_wikilinks(text: str) -> str:
    """Keep the pipe of `[[note|label]]` from ending a cell."""
    return _WIKILINK.sub(lambda match: match[0].replace("\\|", "|").replace("|", "\\|"), text)


def cells(line: str) -> list[str]:
    row = line.strip().removeprefix("|")
    parts = re.split(r"(?<!\\)\|", row)
    return [plain(part) for part in (parts[:-1] if len(parts) > 1 and not parts[-1] else parts)]


def plain(markup: str) -> str:
    text = markup.replace("\\|", "|").strip()
    if _MARKUP.search(text):
        text = _WIKILINK.sub(_link, _DICE_SPAN.sub(_dice, text))
        words = []
        for token in _INLINE.parseInline(_TIMES.sub(r"\\*", text))[0].children or []:
            if token.type == "html_inline" and _HTML.match(token.content):
                words.append(" " if token.content.lower().startswith(("<br", "<p", "<li")) else "")
            else:
                words.append(" " if token.type.endswith("break") else token.content)
        text = "".join(words)
    return " ".join(text.split())


def _target(link: str) -> str:
    return re.split(r"[#^/]", link.partition("|")[0])[-1].removesuffix(".md").strip()


def _dice(match: re.Match[str]) -> str:
    if link := _WIKILINK.search(match[1]):
        return _target(link[1]) if _after_roll_on(match) else f"Roll on {_target(link[1])}"
    return match[1].partition("|")[0].strip()


def _after_roll_on(match: re.Match[str]) -> bool:
    return _ROLL_ON.search(match.string[max(0, match.start() - 40) : match.start()]) is not None


def _link(match: re.Match[str]) -> str:
    if _after_roll_on(match):
        return _target(match[1])
    if match[0] == match.string and match[1].startswith(("#", "^")):
        return f"Roll on {_target(match[1])}"
    return match[1].partition("|")[2].strip() or _target(match[1])
