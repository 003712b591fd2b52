import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from bot.errors import Refusal
from bot.importers.books import book
from bot.importers.books.selection import MAX_PAGES, chosen_pages
from bot.importers.convert import convert
from bot.importers.uploads import from_file
from tests.importers.books.typesetting import Text, pdf, table, title


def page(name):
    return title(50, 80, name) + table([50, 80], 100, "d4|Find", "1-3|Rope", "4|2d6 gp")


def imported(data, pages=""):
    return convert(from_file("book.pdf", data), pages=pages)


def names(result):
    return [each.name for each in result.report.partial.tables.values()]


def test_a_whole_book_or_some_of_its_pages():
    data = pdf(page("Cellar"), page("Attic"), page("Barn"), page("Well"))
    assert imported(data).format == "pdf"
    assert names(imported(data)) == ["Cellar", "Attic", "Barn", "Well"]
    assert names(imported(data, "3-4, 1")) == ["Cellar", "Barn", "Well"]


def test_the_coins_above_a_table_make_it_a_hoard():
    coins = table([50, 120, 220], 100, "|CP|GP", "Coins|6d6 × 100|2d6 × 10")
    rolled = table([50, 120], 140, "d100|Magic Items", "01–60|—", "61–00|Silver ring")
    result = imported(pdf(title(50, 80, "Small Hoard") + coins + rolled))
    assert names(result) == ["Small Hoard", "Small Hoard: Magic Items"]
    assert "6d6" in (written := b"".join(result.files.values()).decode())
    assert "2d6" in written
    assert any("one hoard" in str(problem.message) for problem in result.problems)


@pytest.mark.parametrize("typed", ["x", "0", "5-3", "1-", "1,,2", "1 2", "-1", "²", "1" * 50])
def test_malformed_pages_are_refused(typed):
    with pytest.raises(Refusal, match="is not a list of pages"):
        chosen_pages(typed, 9)


def test_pages_past_the_end_or_the_limit_are_refused():
    assert chosen_pages(" 7 – 9,3, 8", 9) == [3, 7, 8, 9]
    assert len(chosen_pages("", MAX_PAGES)) == MAX_PAGES
    with pytest.raises(Refusal, match="no page 10: the PDF ends at page 9"):
        chosen_pages("8-10", 9)
    with pytest.raises(Refusal, match="pages of a PDF can be read at once"):
        chosen_pages("", MAX_PAGES + 1)


@pytest.mark.parametrize(("limit", "why"), [("MAX_SECONDS", "seconds"), ("MAX_PAGE_CHARACTERS", "characters")])
def test_too_much_text_is_refused(monkeypatch, limit, why):
    monkeypatch.setattr(book, limit, -1)
    with pytest.raises(Refusal, match=f"over -1 {why}"):
        imported(pdf(page("Cellar")))


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<00><00>]"


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (pdf([], [Text(300, 780, "2")]), "seem to be a scan"),
        (pdf(page("Cellar"), trailer=LOCK), "locked with a password"),
        (pdf(page("Cellar"))[:60], "damaged"),
    ],
    ids=["scan", "locked", "damaged"],
)
def test_an_unreadable_file_is_refused_by_its_cause(data, why):
    with pytest.raises(Refusal, match=why):
        imported(data)


def test_a_chosen_page_with_no_text_is_named():
    problems = imported(pdf(page("Cellar"), []), "1-2").problems
    assert [str(each.message) for each in problems] == ["These pages have no text, and may be scans: 2."]


def test_several_threads_may_read_at_once():
    data = pdf(page("Cellar"), page("Attic"))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: names(imported(data)), range(8))) == [["Cellar", "Attic"]] * 8


def jumbled(rng):
    """Make a page of tables in which some text has moved, changed or gone."""
    words = ["1", "2.", "3-4", "01–", "00", "—", "d6", "d0", "2d6", "A", "B", "CP", "GP", "Coins", "roll", "a-", "9+"]
    texts = table([50, 120, 220], 60, "|CP|GP", "Coins|6d6|2d6")
    for x in (50, 300):
        rows = [f"{face}{rng.choice(['', '', '.'])}|Rope\nof silk|5 gp" for face in range(rng.choice([1, 4]), 7)]
        texts += table([x, x + 30, x + 120], 100, "d6|Item|Price", *rows, centred=rng.random() < 0.5)
    for _ in range(rng.randrange(25)):
        text = texts.pop(at := rng.randrange(len(texts)))
        moved = text._replace(x=text.x + rng.randint(-40, 40), y=text.y + rng.randint(-14, 14))
        texts[at:at] = rng.choice([[], [moved], [text._replace(text=rng.choice(words))], [text._replace(size=30)]])
    return texts


@pytest.mark.parametrize("seed", range(4))
def test_a_jumbled_or_damaged_file_gives_a_sound_pack_or_a_refusal(seed):
    rng = random.Random(seed)
    for _ in range(15):
        data = pdf(jumbled(rng), jumbled(rng))
        at = rng.randrange(len(data))
        with suppress(Refusal):
            result = imported(rng.choice([data, data[:at] + data[at + rng.randrange(40) :]]))
            assert not [problem for problem in result.problems if problem.level == "error"]
