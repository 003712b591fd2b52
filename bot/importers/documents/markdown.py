"""Import Markdown, plain or from Obsidian."""

import re

from bot.errors import Refusal
from bot.importers.documents.blocks import Block
from bot.importers.documents.inline_markdown import cells, plain
from bot.importers.documents.list_rows import Line
from bot.importers.documents.numbering import BULLET
from bot.importers.documents.outline import Passage, is_delimiter, outline
from bot.importers.documents.roll_tables import read_blocks
from bot.importers.findings import Findings, Source
from bot.importers.limits import MAX_COLUMNS
from bot.phrases import Phrase

MAX_CHARACTERS = 2_000_000
_HEADING = re.compile(r"^#{1,6} \S|\A---\n[\w -]{1,50}:", re.MULTILINE)
_LIST = re.compile(r"^ {0,3}(?:[0-9]{1,5}[.)]|[-*+]) ", re.MULTILINE)


def recognises(source: Source) -> bool:
    text = source.text[:MAX_CHARACTERS]
    if source.is_binary:
        return False
    return any(map(is_delimiter, text.split("\n"))) or bool(_HEADING.search(text) and _LIST.search(text))


def read(source: Source, found: Findings) -> None:
    if len(source.text) > MAX_CHARACTERS:
        raise Refusal("import_limit", "Markdown can have at most {limit} characters. Split it.", limit=MAX_CHARACTERS)
    read_blocks([_block(each) for each in outline(source.text) if each.lines], found)
    _note_unread(source.text, found)


def _block(passage: Passage) -> Block:
    lines = passage.lines
    block = Block(passage.kind, [], passage.headings, passage.caption, passage.lead, passage.aliases)
    if passage.kind != "table":
        block.rows = [(each.number, [_list_line(each).text]) for each in lines]
        return block
    if any(line.text.count("|") > MAX_COLUMNS + 1 for line in lines):
        raise Refusal("import_limit", "A table can have at most {limit} columns.", limit=MAX_COLUMNS)
    block.rows = [(line.number, cells(line.text)) for line in lines if not is_delimiter(line.text)]
    block.has_header = len(lines) > 1 and is_delimiter(lines[1].text)
    return block


def _list_line(line: Line) -> Line:
    bullet = BULLET.match(line.text)
    text = plain(line.text[bullet.end() :] if bullet else line.text)
    if link := re.fullmatch(r"([0-9]{1,5}[.)] +)(\[\[[#^].*)", line.text):
        text = link[1] + plain(link[2])
    return line._replace(text=f"- {text}" if bullet and text else text)


def _note_unread(text: str, found: Findings) -> None:
    """Warn about tables in HTML or in code blocks, which the outline does not see."""
    fenced = False
    for number, line in enumerate(text.split("\n"), 1):
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        if "<table" in line.lower() or (fenced and is_delimiter(line)):
            message = Phrase("A table in HTML or in a code block is not read. Write it as a plain pipe table.")
            found.note(number, message)
