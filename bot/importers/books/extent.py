"""The words that make up a table in one column of one page."""

from dataclasses import dataclass, field

from bot.importers.books.strips import Strip
from bot.importers.books.words import Page, Word


@dataclass
class Extent:
    """The words of the part of a table that lies in one column of one page.

    `body` leaves out the faces. `lead_in` has the lines between the header and the first face, and `strays` the
    subheadings between rows.
    """

    page: Page
    strip: Strip
    left: float
    right: float
    body: list[Word] = field(default_factory=list)
    header: list[Word] = field(default_factory=list)
    lead_in: list[Word] = field(default_factory=list)
    strays: list[Word] = field(default_factory=list)

    @property
    def top(self) -> float:
        return min(word.y for word in (self.strip.first, *self.header, *self.lead_in))

    def holds(self, word: Word) -> bool:
        return self.left - 0.6 * word.size <= word.left < self.right
