"""Read which pages of a book were asked for."""

import re

from bot.errors import Refusal
from bot.phrases import shorten

MAX_PAGES = 1_000
_PART = re.compile(r"([0-9]{1,6})(?: ?[-–—] ?([0-9]{1,6}))?")


def chosen_pages(typed: str, count: int) -> list[int]:
    """List in order the pages that were typed, or all `count` of them if none was.

    Refuses a malformed list, a page past the end, and too many pages.
    """
    numbers: set[int] = set()
    spans = [_span(part, typed, count) for part in re.split("[,;]", typed)] if typed.strip() else [range(1, count + 1)]
    for span in spans:
        numbers.update(span[: MAX_PAGES + 1])
        if len(numbers) > MAX_PAGES:
            raise Refusal(
                "import_limit",
                "At most {limit} pages of a PDF can be read at once. Choose some with `pages`, such as 58-60.",
                limit=MAX_PAGES,
            )
    return sorted(numbers)


def _span(part: str, typed: str, count: int) -> range:
    match = _PART.fullmatch(" ".join(part.split()))
    first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not 1 <= first <= last:
        raise Refusal("import", "“{text}” is not a list of pages. Write it like 58-60 or 3, 7-9.", text=shorten(typed))
    if last > count:
        raise Refusal(
            "import", "There is no page {page}: the PDF ends at page {last}.", page=str(last), last=str(count)
        )
    return range(first, last + 1)
