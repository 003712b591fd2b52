"""Find the columns of die faces on a page, from which every table is traced."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from bot.catalog.values import ENDLESS, Span
from bot.importers.books.words import Page, Word, joined, lines

_FACE = re.compile(
    r"[(\[]?([0-9]{1,4})(?: ?(?:[-‒–—―−]{1,2}|to|à) ?([0-9]{1,4})|(\+| or (?:more|higher|above))|"
    r"(-| or (?:less|lower|below)))?(\.\)|[.):\]])?[*†]{0,2}"
)
_UNIT = re.compile(r"(?:[cspeg]p|[×x])\b", re.IGNORECASE)
_DIE_NAME = re.compile(
    r"(?:(?:roll|die|dice|jet) )?\(?[0-9]{0,2} ?[dw](?:[0-9]{1,4}|%)(?:[-+][0-9]{1,2})?\)?(?: roll| result)?[:*]?|"
    r"(?:(?:die|dice) )?(?:roll|die|dice)(?: score)?|%(?: roll)?|dé|jet|wurf|würfel",
    re.IGNORECASE,
)
_STARTS_LINE = re.compile(rf"^\s*{_FACE.pattern}(?=\s|$)", re.MULTILINE)
_RANGE = re.compile(r"(?<!\S)[0-9]{1,3} ?[-‒–—−] ?[0-9]{1,3}(?!\S)")
_DIE_HEADER = re.compile(r"^\s*1?d(?:[0-9]+|%)\s+[A-Z]|[a-z] 1?d(?:[0-9]+|%)\s*\n.* 0?1\s*$", re.MULTILINE)
_REACH = 32  # No row is taller than this many times the size of its type.


@dataclass(eq=False)
class Face:
    """The number that starts a row. A dash that stands in for one has no `span`. `stop` is its punctuation."""

    word: Word
    parts: list[Word]
    span: Span | None
    stop: str = ""


@dataclass(eq=False)
class Strip:
    """Faces that follow one another down one column of one page."""

    faces: list[Face]

    @property
    def spans(self) -> list[Span]:
        return [face.span for face in self.faces if face.span]

    @property
    def first(self) -> Word:
        return self.faces[0].word

    @property
    def last(self) -> Word:
        return self.faces[-1].word

    @property
    def left(self) -> float:
        return min(face.word.left for face in self.faces)

    @property
    def right(self) -> float:
        return max(face.word.right for face in self.faces)


def names_die(text: str) -> bool:
    return _DIE_NAME.fullmatch(text) is not None


def is_dash(text: str) -> bool:
    return not text.strip("-‒–—―−\xad")


def follows(before: Span, after: Span) -> bool:
    """Whether one row comes straight after another, on any die: a d66 goes from 16 to 21."""
    jumps = before.high > 10 and before.high % 10 in {4, 6, 8} and after.low == before.high // 10 * 10 + 11
    return after.low == before.high + 1 or jumps or (before.high in {9, 99} and after == (0, 0))


def may_hold_table(text: str) -> bool:
    """Judge from a page's plain text whether its words are worth placing."""
    spans = [_span(match) for match in _STARTS_LINE.finditer(text)]
    ends = {span.high for span in spans}
    counts_up = any(span.low - 1 in ends for span in spans) or any(span.low == 1 for span in spans[-2:])
    return counts_up or len(_RANGE.findall(text)) > 2 or _DIE_HEADER.search(text) is not None


def _span(match: re.Match[str]) -> Span:
    low, high = (int("1" + each) if each in {"00", "000"} else int(each) for each in (match[1], match[2] or match[1]))
    if match[3]:
        return Span(low, ENDLESS)
    if match[2] == "0" and low:
        return Span(low, 10)  # A d10 prints its ten as 0.
    return Span(0 if low == 100 and high < low else min(low, 1) if match[4] else low, high)


def _faces(line: list[Word]) -> Iterator[Face]:
    """Yield the numbers and dashes of a line that stand apart from the words on their left."""
    for at, word in enumerate(line):
        if at and word.left - line[at - 1].right < 0.45 * word.size:
            continue
        if is_dash(word.text):
            yield Face(word, [word], None)
        elif word.text.lstrip("([")[:1].isdigit():
            for length in (3, 2, 1):
                parts = line[at : at + length]
                if len(parts) < length or any(b.left - a.right > 0.6 * a.size for a, b in pairwise(parts)):
                    continue
                match = _FACE.fullmatch(" ".join(part.text for part in parts).replace("\xad", "-"))
                is_amount = length > 1 and any(_UNIT.match(each.text) for each in line[at + length : at + length + 1])
                if match and not is_amount and (span := _span(match)).low <= span.high:
                    whole = joined(parts)
                    whole.text = match[0].strip("([.):]*†")
                    yield Face(whole, parts, span, match[5] or "")
                    break


def strips(page: Page) -> list[Strip]:
    """Find every strip on a page, even those of a single face."""
    faces = [face for line in lines(page.words) for face in _faces(line)]
    by_word = {face.parts[0]: face for face in faces}
    used: set[Face] = set()
    result = []
    for face in faces:
        if face.span and face not in used:
            chain = [face]
            span = face.span
            while (after := _next(page, chain[-1], span, face.stop, by_word)) and after not in used:
                chain.append(after)
                span = after.span or span
            while (before := _dash_above(page, chain[0], by_word)) and before not in used:
                chain.insert(0, before)
            used.update(chain)
            result.append(Strip(chain))
    return result


def _under(face: Word, words: list[Word]) -> Iterator[Word]:
    left, right = face.left - 0.2 * face.size, face.right + 0.2 * face.size
    return (word for word in words if word.left < right and word.right > left)


def _dash_above(page: Page, face: Face, by_word: dict[Word, Face]) -> Face | None:
    word = face.word
    above = next(_under(word, page.between(word.y - 4 * word.size, word.y - word.size / 2)[::-1]), None)
    return dash if above and (dash := by_word.get(above)) and not dash.span else None


def _next(page: Page, face: Face, span: Span, stop: str, by_word: dict[Word, Face]) -> Face | None:
    """Find the face below this one. `span` is the last one that was not a dash."""
    word = face.word
    passed = 0
    for below in _under(word, page.between(word.y + word.size / 2, word.y + _REACH * word.size)):
        after = by_word.get(below)
        near = not passed and below.y - word.y < 5 * word.size
        if after and not after.span and near and not stop:
            return after
        if after and after.span and (after.stop == stop or near) and abs(below.size - word.size) < 0.2 * word.size:
            if follows(span, after.span):
                return after
            # A misprint skips or repeats a face, and a table of levels starts its die again for each.
            slips = span.low < after.span.low <= span.high + max(3, span.high // 4) or span.high + 1 < after.span.high
            restarts = span.high == 100 and after.span.low == 1 and below.y - word.y < 2.5 * word.size
            if near and (slips or restarts):
                return after
            if not passed or after.span.low == 1:
                return None
        passed += 1
        # Only the rows of a list wrap under their numbers. A table has at most a subheading there.
        if passed > (24 if stop else 2) or names_die(below.text) or below.size > 1.25 * word.size:
            return None
    return None
