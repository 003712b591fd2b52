"""Find the tables and lists of a Markdown document, each with the text that introduces it."""

import re
from dataclasses import dataclass, field
from typing import Literal

from markdown_it import MarkdownIt

from bot.importers.documents.blocks import next_lead
from bot.importers.documents.inline_markdown import escape_wikilinks, plain
from bot.importers.documents.list_rows import Line
from bot.importers.documents.numbering import BULLET, cut, numbered
from bot.importers.titles import DIE, split_lines

Kind = Literal["table", "numbers", "bullets"]
STAND_IN = "\ue000"
"""Marks the line on which a table that was read in another way starts."""
_BLOCKS = MarkdownIt("commonmark").enable("table").disable(["inline", "code", "html_block", "reference"])
_BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]{1,100})$")
_BOLD = re.compile(r"(\*\*|__)[^*_]{1,150}\1:?")
_CAPTION = re.compile(r"(?:table(?: [0-9][-0-9.]{0,6})?)? ?: \S|\[![\w-]{1,30}\]", re.IGNORECASE)


@dataclass
class Passage:
    """The lines of a table or a list, still with their markup.

    `headings` has the nearest first, and `lead` is the prose just above it.
    """

    kind: Kind
    lines: list[Line]
    headings: list[str]
    caption: str
    lead: str
    aliases: list[str] = field(default_factory=list)


def is_delimiter(line: str) -> bool:
    """Check whether this is the line of dashes under a pipe table's header."""
    return "|" in line and "-" in line and not line.strip("|-: \t>")


def _lines(text: str) -> list[str]:
    """Split the text into lines, blanking front matter and comments so that line numbers stay true."""
    lines = split_lines(text.replace("\u00a0", " "))
    start = next((at for at, line in enumerate(lines) if line.strip()), 0)
    if lines[start].strip() == "---":
        end = next((at for at in range(start + 1, len(lines)) if lines[at].strip() in {"---", "..."}), 0)
        if end and not any(map(is_delimiter, lines[:end])) and re.match(r"[\w -]+:", "".join(lines[start + 1 : end])):
            lines[: end + 1] = [""] * (end + 1)
    hidden = ""
    for at, line in enumerate(lines):
        # The marks of quotes and callouts are removed, so that a table inside one is read.
        lines[at] = escape_wikilinks(line.lstrip("> \t") if line.lstrip().startswith(">") else line)
        opening = next((mark for mark in ("<!--", "%%") if line.lstrip().startswith(mark)), "")
        if hidden or opening:
            closing = hidden or {"<!--": "-->", "%%": "%%"}[opening]
            rest = line if hidden else line.lstrip()[2:]
            lines[at] = rest.partition(closing)[2]
            hidden = "" if closing in rest else closing
    return lines


class _Outline:
    def __init__(self) -> None:
        self.blocks: list[Passage] = []
        self.headings: dict[int, str] = {}
        self.caption = self.lead = ""
        self.last: Passage | None = None

    def heading(self, level: int, text: str) -> None:
        self.headings = {above: name for above, name in self.headings.items() if above < level} | {level: text}
        self.caption = self.lead = ""
        self.last = None

    def add(self, kind: Kind, lines: list[Line]) -> None:
        """Start a block, or continue the last one, since blank lines can cut one table or list into several."""
        last = self.last
        if kind == "table":
            continues = not any(is_delimiter(line.text) for line in lines[:2])
        else:
            continues = not ((item := numbered(0, lines[0].text.replace("*", ""))) and item.faces.low == 1)
        if not (last and last.kind == kind and continues and not last.aliases):
            last = Passage(kind, [], list(reversed(self.headings.values())), self.caption, self.lead)
            self.blocks.append(last)
        self.caption = self.lead = ""
        self.last = last
        for at, line in enumerate(lines):
            if kind == "table" and "|" not in line.text:
                self.prose(lines[at:])
                return
            if match := _BLOCK_ID.search(line.text):
                last.aliases.append(match[1])
            if text := line.text[: match.start()] if match else line.text:
                last.lines.append(line._replace(text=text))

    def prose(self, lines: list[Line]) -> None:
        """Remember text between blocks, which may be the caption or the lead of the next one."""
        for line in lines:
            if match := _BLOCK_ID.fullmatch(line.text):
                if self.last:
                    self.last.aliases.append(match[1])
                continue
            self.last = None
            if line.text.startswith("`dice") and "[[" in line.text:
                continue  # This is an Obsidian button that rolls the table.
            text = plain(line.text)
            if _BOLD.fullmatch(line.text) or _CAPTION.match(text) or (DIE.match(text) and len(text) < 60):
                self.caption = re.sub(r"^\[![\w-]+\][-+]? *", "", text)
                self.lead = ""
            else:
                self.lead = next_lead(self.lead, text)

    def paragraph(self, lines: list[Line]) -> None:
        """Look in a paragraph for a table or list that is not valid Markdown, and treat the rest as prose."""
        for at, line in enumerate(lines):
            if line.text.startswith(STAND_IN):
                self.last = None
                self.add("table", [line._replace(text=f"{STAND_IN}|")])
                self.last = None
                continue
            if line.text.startswith("|") or any(is_delimiter(below.text) for below in lines[at + 1 : at + 2]):
                self.add("table", lines[at:])
                return
            item = numbered(0, line.text.replace("*", ""))
            if item and (not item.plain or (item.faces.low == 1 and len(lines) > at + 1)):
                self.add("numbers", lines[at:])
                return
            if (parts := cut(0, line.text, 1)) and parts[1].stop and DIE.search(parts[0]) and cut(0, parts[1].text, 2):
                self.caption = plain(parts[0])
                self.last = None
                self.add("numbers", [line._replace(text=f"{parts[1].faces}. {parts[1].text}")])
            else:
                self.prose([line])


def outline(text: str) -> list[Passage]:
    source = _lines(text)
    result = _Outline()
    tokens = _BLOCKS.parse("\n".join(source))
    for at, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        lines = [Line(number + 1, source[number].strip()) for number in range(*token.map) if source[number].strip()]
        if not lines:
            continue
        if token.type == "heading_open" and not (len(lines) > 2 and token.markup in {"-", "="}):
            result.heading(int(token.tag[1]), plain(tokens[at + 1].content))
        elif token.type == "table_open":
            result.add("table", lines)
        elif token.type == "ordered_list_open":
            result.add("numbers", lines)
        elif token.type == "bullet_list_open":
            item = numbered(0, BULLET.sub("", lines[0].text, count=1).replace("*", ""))
            result.add("numbers" if item and not item.plain else "bullets", lines)
        elif token.type == "heading_open":
            result.paragraph(lines[:-1])  # Rows with a rule directly below them parse as a heading.
        elif token.type == "paragraph_open":
            result.paragraph(lines)
    return result.blocks
