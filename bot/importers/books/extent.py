"""Trace how far a table reaches around its strip of faces: its header, its sides and its last row."""

from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from bot.importers.books.faces import Face, Strip, follows, is_dash, names_die
from bot.importers.books.words import Page, Word, joined, lines, phrases, runs, text_of

_FAR = 1e9


@dataclass
class Extent:
    """The words of the part of a table that lies in one column of one page.

    `body` leaves out the faces. `lead_in` has the lines between the header and the first face, and `strays` the
    subheadings between rows. `inner` has the other strips that turned out to be columns of this table.
    """

    page: Page
    strip: Strip
    left: float
    right: float
    body: list[Word] = field(default_factory=list)
    header: list[Word] = field(default_factory=list)
    lead_in: list[Word] = field(default_factory=list)
    strays: list[Word] = field(default_factory=list)
    inner: list[Strip] = field(default_factory=list)

    @property
    def top(self) -> float:
        return min(word.y for word in (self.strip.first, *self.header, *self.lead_in))

    def holds(self, word: Word) -> bool:
        return self.left - 0.6 * word.size <= word.left < self.right


def trace(page: Page, strip: Strip, others: list[Strip], taken: set[Word]) -> Extent:
    """Gather the words of the table that this strip numbers, leaving alone those `taken` by another."""
    size = strip.first.size
    own = {part for face in strip.faces for part in face.parts}
    heads = header_line(page, strip)
    band = page.between(strip.first.y - 0.7 * size, strip.last.y + 0.7 * size)
    band = [word for word in band if word not in own and word not in taken]
    wall = min((each.left for each in others if _starts_another(page, strip, each, band)), default=_FAR) - 0.3 * size
    extent = Extent(page, strip, strip.left, strip.right)
    _widen(extent, [word for word in band if word.left < wall], heads)
    extent.inner = [each for each in others if extent.holds(each.first) and _beside(strip, each)]
    for each in extent.inner:
        if len(each.spans) > 1 and each.last.y > strip.last.y + size and _has_die_header(page, each):
            # The longer of two dice side by side has rows of its own below the other's last.
            for word in [face.word for face in each.faces if face.word.y > strip.last.y + size]:
                strip.faces.append(
                    Face(Word("", strip.left, strip.right, word.y, size, False, word.order - 1), [], None)
                )
    band = page.between(strip.first.y - 0.35 * size, strip.last.y + 0.35 * size)
    _fill(extent, [word for word in band if word not in own and word not in taken and extent.holds(word)])
    _last_row(extent, wall, taken)
    _above(extent, heads, wall, taken)
    return extent


def header_line(page: Page, strip: Strip) -> list[Word]:
    """Find the line above a strip, if the word over the faces is a column's title and not the start of a sentence."""
    first = strip.first
    left, right = strip.left - 0.3 * first.size, strip.right
    above = page.between(first.y - 9 * first.size, first.y - 0.5 * first.size)
    over = next((word for word in reversed(above) if word.overlaps(left, right)), None)
    if over is None:
        return []
    line = sorted((word for word in above if word.level_with(over)), key=lambda word: word.left)
    run = next(run for run in runs(line) if over in run)
    title = joined(run)
    beside = [word for word in page.between(first.y - first.size, strip.last.y + first.size) if word.left > right]
    start = min((word.left for word in beside), default=_FAR)
    if names_die(title.text) or (names_die(run[0].text) and run[1].left > start - 1 and not strip.faces[0].stop):
        return line if title.size < 1.3 * first.size or not strip.faces[0].stop else []
    is_short = len(run) < 4 and title.right < start + 1 and title.size < 1.3 * first.size
    return line if is_short and line[-1].left > title.right and not title.text.endswith(".") else []


def _has_die_header(page: Page, strip: Strip) -> bool:
    return any(names_die(word.text) and word.overlaps(strip.left - 3, strip.right) for word in header_line(page, strip))


def _beside(strip: Strip, other: Strip) -> bool:
    return other is not strip and other.first.y < strip.last.y + 2 and other.last.y > strip.first.y - 2


def _interleaved(strip: Strip, words: list[Word]) -> bool:
    """Whether the file draws these words among the strip's rows, which it does not for a neighbouring column."""
    inside = [word for word in words if word.y < strip.last.y - word.size / 2]
    return sum(strip.first.order < word.order < strip.last.order for word in inside) * 2 > len(inside)


def _starts_another(page: Page, strip: Strip, other: Strip, band: list[Word]) -> bool:
    """Whether a strip to the right numbers other rows: the rest of this table, or another table."""
    if other.left <= strip.right or not _beside(strip, other):
        return False
    between = (word for word in band if strip.right < word.middle < other.left)
    if not any(any(map(str.isalpha, word.text)) for word in between):
        return False
    if follows(strip.spans[-1], other.spans[0]) and other.first.y < strip.first.y + 2 * strip.first.size:
        counts = all(follows(a, b) for a, b in pairwise(other.spans))
        if counts and (len(other.faces) > 1 or not _interleaved(strip, [other.first]) or _ends_die(other)):
            return True
    if not (_has_die_header(page, other) or (len(other.faces) > 2 and other.faces[0].stop)):
        return False
    shares_rows = other.first.level_with(strip.first) and _interleaved(strip, [face.word for face in other.faces])
    continues = other.spans[0].low > strip.spans[-1].high
    return continues or not shares_rows or bool(other.faces[0].stop)


def _ends_die(strip: Strip) -> bool:
    return strip.spans[-1].high in {4, 6, 8, 10, 12, 20, 100}


def _columns(words: list[Word]) -> list[list[Word]]:
    """Group phrases into the upright bands that clear gaps separate."""
    result: list[list[Word]] = []
    edge = -_FAR
    for phrase in sorted(phrases(words), key=lambda word: word.left):
        if phrase.left > edge:
            result.append([])
        result[-1].append(phrase)
        edge = max(edge, phrase.right)
    return result


def _widen(extent: Extent, band: list[Word], heads: list[Word]) -> None:
    """Take in the columns on either side that belong to the table."""
    strip = extent.strip
    rightwards = [word for word in band if word.left > strip.left]
    for at, column in enumerate(_columns(rightwards)):
        is_first = not at and column[0].left - strip.right < 14 * strip.first.size
        if not (is_first or _belongs(extent, column, heads)):
            break
        extent.right = max(extent.right, *(word.right for word in column))
    for column in reversed(_columns([word for word in band if word.right < strip.left])):
        titled = any(word.overlaps(column[0].left, max(each.right for each in column)) for word in heads)
        dashes = all(is_dash(word.text) for word in column) and len(column) == len(strip.faces)
        rest = [word for word in column if word.y > strip.first.y + 1]
        if not (dashes or (titled and _interleaved(strip, rest) and not _is_prose(extent, column))):
            break
        extent.left = column[0].left


def _belongs(extent: Extent, column: list[Word], heads: list[Word]) -> bool:
    strip = extent.strip
    if _is_prose(extent, column):
        return False
    if _interleaved(strip, column):
        return True
    # Some programs draw a table column by column, and a single row shows no order at all.
    left, right = column[0].left, max(word.right for word in column)
    level = sum(any(word.level_with(face.word) for word in column) for face in strip.faces)
    if len(strip.faces) == 1:
        drawn = [word for word in extent.page.words if strip.first.order < word.order < column[0].order]
        return column[0].order > strip.first.order and all(abs(w.y - strip.first.y) < 4 * w.size for w in drawn)
    titles = [word for word in phrases(heads) if word.overlaps(left, right)]
    titled = bool(titles) and all(len(word.text) < 25 and not word.text[0].islower() for word in titles)
    return titled and level == len(strip.faces)


def _is_prose(extent: Extent, column: list[Word]) -> bool:
    """Whether a column is running text that takes no notice of the rows beside it."""
    faces = extent.strip.faces
    long = [word for word in column if len(word.text) > 25]
    starts = [word for word in column if any(word.level_with(face.word) for face in faces)]
    if len(long) < 3 or len(starts) < 3:
        return False
    one_line_rows = len(column) <= len(faces) + 1
    lower = sum(word.text[0].islower() for word in starts)
    return one_line_rows and len(starts) > lower > len(starts) / 2 and any(". " in word.text for word in long)


def _fill(extent: Extent, words: list[Word]) -> None:
    """Sort the words beside the faces into cells and subheadings."""
    strip = extent.strip
    left, right = strip.left, min(face.word.right for face in strip.faces)
    for line in lines(words):
        crosses = any(word.overlaps(left, right) for word in line)
        is_row = any(line[0].level_with(face.word) for face in strip.faces)
        if crosses and not is_row and not strip.faces[0].stop and not _wraps_under(extent, line):
            extent.strays.append(joined(line))
        else:
            extent.body += line


def _wraps_under(extent: Extent, line: list[Word]) -> bool:
    """Whether a line that starts under the faces goes on from a full line above it."""
    before = [word for word in extent.body if 0 < line[0].y - word.y < 1.6 * word.size]
    room = extent.right - max((word.right for word in before), default=-_FAR)
    is_full = room < line[0].right - line[0].left + line[0].size
    return is_full and not line[0].bold and not line[0].text[0].isupper() and not line[0].text.startswith(("*", "†"))


def _last_row(extent: Extent, wall: float, taken: set[Word]) -> None:
    """Add the lines on to which the last row wraps."""
    strip = extent.strip
    size = median(word.size for word in extent.body) if extent.body else strip.last.size
    left, right = strip.left - 0.3 * size, min(face.word.right for face in strip.faces)
    hangs = not any(word.overlaps(left, right) for word in extent.body)
    steps = [b[0].y - a[0].y for a, b in pairwise(lines(extent.body)) if b[0].y - a[0].y > 0.9 * size]
    pitch = min(max(1.15 * min(steps, default=_FAR), 1.3 * size), 1.75 * size)
    y = strip.last.y
    for whole in lines(extent.page.between(y + 0.35 * size, y + 40 * size)):
        near = [word for word in whole if word.right > extent.left and word.left < wall and word not in taken]
        line = [word for run in runs(near) if run[0].left < extent.right for word in run]
        if not line:
            continue
        if line[0].y - y > pitch or abs(joined(line).size - size) > 0.12 * size:
            return
        if any(word.overlaps(left, right) for word in line):
            unfinished = not text_of(extent.body).endswith((".", "!", "?"))
            if not (_wraps_under(extent, line) or (not hangs and unfinished)) or line[0].text[0].isdigit():
                return
        elif all(word.bold for word in line) and not any(word.bold for word in extent.body):
            return
        extent.body += line
        extent.right = max(extent.right, line[-1].right)
        y = line[0].y


def _above(extent: Extent, heads: list[Word], wall: float, taken: set[Word]) -> None:
    """Find the header, which may take several lines, and any lines between it and the first face."""
    strip = extent.strip
    size = strip.first.size
    spans = [run for run in runs(heads) if joined(run).overlaps(extent.left - size, min(wall, extent.right + 2 * size))]
    extent.header = [word for run in spans for word in run if word.left < wall - size and word not in taken]
    if extent.header:
        extent.right = max(extent.right, *(word.right for word in extent.header))
    bold = bool(extent.header) and all(word.bold for word in extent.header)
    y = strip.first.y
    for whole in reversed(lines(extent.page.between(y - 20 * size, y - 0.35 * size))):
        line = [word for word in whole if word.overlaps(extent.left - 0.3 * size, extent.right) and word not in taken]
        if not line:
            continue
        cells = phrases(line)
        if any(word in extent.header for word in line):
            pass
        elif extent.header and line[0].y > extent.header[0].y:
            is_title = bold and all(word.bold for word in line) and line[0].y - extent.header[0].y < 1.3 * size
            (extent.header if is_title else extent.lead_in).extend(line)
        elif extent.header:
            if y - line[0].y > 1.4 * size or not _stacked(cells, phrases(extent.header), strip):
                return
            extent.header += line
        elif y - line[0].y > 2.2 * size or line[0].left < strip.right or any(_stands_out(w, size) for w in cells):
            return
        else:
            extent.lead_in += line
        y = line[0].y


def _stands_out(phrase: Word, size: float) -> bool:
    return phrase.bold or abs(phrase.size - size) > 0.12 * size


def _stacked(cells: list[Word], header: list[Word], strip: Strip) -> bool:
    """Whether these phrases are the upper halves of a header's titles, and not the table's own title."""
    if any(cell.bold != header[0].bold or abs(cell.size - header[0].size) > 0.3 for cell in cells):
        return False
    below = [[title for title in header if cell.overlaps(title.left, title.right)] for cell in cells]
    if any(len({round(title.left) for title in titles if title.y == titles[0].y}) != 1 for titles in below):
        return False
    if len(cells) > 1:
        return True
    aligned = min(abs(cells[0].left - below[0][0].left), abs(cells[0].middle - below[0][0].middle)) < 1.5
    return aligned and len(cells[0].text) < 20 and (cells[0].left > strip.right or names_die(cells[0].text))
