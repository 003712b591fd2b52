import contextlib

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.importers.documents import lists
from bot.importers.findings import Findings, Source
from tests.support.imports import imported


def read(text: str) -> list[tuple[str, str | None, list[str]]]:
    found = Findings("t.txt")
    lists.read(Source("t.txt", text.encode()), found)
    return [
        (table.name, table.die, [f"{row.faces or ''}={row.results[0].text}" for row in table.rows])
        for table in found.tables
    ]


@pytest.mark.parametrize(
    "text",
    [
        "d4 Finds\n1 Rope\n2 Fine rifle\n3 Bag of 50 gp\n4 Key",
        "Finds (1d4)\n\n1) Rope\n\n2) Fine riﬂe\n3) Bag of\n50 gp\n4) Key",
        "Finds\nd4 Item\n1 Rope\n2 Fine ri-\nfle\n117\n3 Bag of 50 gp\nPage 3\n4 Key",
        "d4 Finds\n1 Rope 3 Bag of 50 gp\n2 Fine rifle 4 Key",
        "d4 Finds 1. Rope 2. Fine rifle 3. Bag of 50 gp 4. Key",
        "d4 Finds\n1 Rope 2 Fine rifle 3 Bag of 50 gp 4 Key",
        "d4 Finds: Rope, Fine rifle, Bag of 50 gp, Key",
        "d4 Finds\n• Rope\n• Fine\nrifle\n• Bag of 50 gp\n• Key",
        "1d4 Finds\nRope\nFine rifle\nBag of 50 gp\nKey",
        "d4 Finds\n1\nRope\n2\nFine rifle\n3\nBag of 50 gp\n4\nKey",
    ],
)
def test_one_list_pasted_many_ways(text: str) -> None:
    assert read(text) == [("Finds", "1d4", ["1=Rope", "2=Fine rifle", "3=Bag of 50 gp", "4=Key"])]


def test_several_lists() -> None:
    assert read("d% Gems\n01–60 Jet\n61—00 Opal\n2d6 Coins\n2 - 7: 1d4 gp\n8 - 12: 5 sp") == [
        ("Gems", "1d100", ["1-60=Jet", "61-100=Opal"]),
        ("Coins", "2d6", ["2-7=1d4 gp", "8-12=5 sp"]),
    ]


def test_amounts_are_neither_faces_nor_titles() -> None:
    rows = ["2d6 gp", "10 arrows", "1d4 candles", "3 torches"]
    assert read("\n".join(rows)) == [("", None, [f"={row}" for row in rows])]


def test_a_dash_after_counted_rows_is_not_a_range() -> None:
    assert read("d2\n1 - 10 arrows\n2 - Rope") == [("", "1d2", ["1=10 arrows", "2=Rope"])]


def test_a_backward_range_names_its_line() -> None:
    pack = imported("d6 Finds\n1-2. Rope\n6-3. Key")
    assert [row.name for row in pack.report.catalog.tables["finds"].rows] == ["Rope"]
    assert [each.line for each in pack.problems if "left out" in str(each.message)] == [3]


PIECES = ["d6", "0d0", "1", "2", "00", "3-4", ".", ":", " ", " ", "\n", "\n", "\n\n", "Key", "gp", "- ", "•", "-", "# "]


@seed(1)
@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_damaged_text_gives_a_pack_or_a_refusal(pieces: list[str]) -> None:
    with contextlib.suppress(Refusal):
        assert imported("".join(pieces)).report.catalog
