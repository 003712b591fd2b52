"""Read the words that Word would show for a paragraph."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from bot.importers.rich_text.cell_text import TextLine, linked, raised, tidied
from bot.importers.rich_text.word_styles import Styles, W, is_on

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_CHARACTERS = {f"{W}br": "\n", f"{W}cr": "\n", f"{W}tab": " ", f"{W}ptab": " ", f"{W}noBreakHyphen": "-"}
# Deleted text is kept for tracked changes, and a fallback repeats a text box for older programs.
_UNSEEN = frozenset(
    {f"{W}del", f"{W}moveFrom", "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"}
)


class _Run(NamedTuple):
    text: str
    is_bold: bool
    is_raised: bool
    target: str


def outermost(parent: "Element", *names: str) -> Iterator["Element"]:
    """Yield the nearest descendants with these names, looking through wrappers such as links and content controls."""
    for element in parent:
        if str(element.tag).removeprefix(W) in names:
            yield element
        elif element.tag not in _UNSEEN:
            yield from outermost(element, *names)


def _runs(paragraph: "Element", styles: Styles) -> Iterator[_Run]:
    for run in outermost(paragraph, "r"):
        text = "".join(
            (each.text or "").replace("\n", " ") if each.tag == f"{W}t" else _CHARACTERS.get(str(each.tag), "")
            for each in run
        )
        look = styles.of_run(run, paragraph)
        if text and not any(is_on(look.get(name)) for name in ("vanish", "strike", "dstrike")):
            link = next(run.iterancestors(f"{W}hyperlink"), None)
            target = "" if link is None else link.get(f"{W}anchor", "")
            yield _Run(text, is_on(look.get("b")), look.get("vertAlign") == "superscript", target)


def lines_of(paragraph: "Element", styles: Styles) -> list[TextLine]:
    """Return a paragraph's text, split at its line breaks."""
    # Word cuts text into runs at will, even in the middle of a word.
    groups = [list(group) for _, group in groupby(_runs(paragraph, styles), lambda run: (run.is_raised, run.target))]
    texts = ["".join(run.text for run in group) for group in groups]
    lines: list[list[tuple[str, bool]]] = [[]]
    for at, group in enumerate(groups):
        pieces = [(run.text, run.is_bold) for run in group]
        if group[0].is_raised:
            pieces = [(raised(texts[at], texts[at - 1] if at else "", "".join(texts[at + 1 : at + 2])), True)]
        elif group[0].target:
            pieces = [(linked(texts[at], group[0].target), group[0].is_bold)]
        for text, is_bold in pieces:
            first, *others = text.split("\n")
            lines[-1].append((first, is_bold))
            lines += [[(other, is_bold)] for other in others]
    return [
        TextLine(words, all(is_bold or not text.strip(" :") for text, is_bold in line))
        for line in lines
        if (words := tidied("".join(text for text, _ in line)))
    ]
