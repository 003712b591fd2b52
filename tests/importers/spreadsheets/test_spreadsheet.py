import io
from contextlib import suppress
from datetime import date
from fractions import Fraction

import openpyxl
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.importers.findings import Findings, FoundTable, Source
from bot.importers.spreadsheets import spreadsheet
from tests.support.imports import imported


def read(data: str | bytes) -> Findings:
    source = Source("t.csv", data.encode() if isinstance(data, str) else data)
    assert spreadsheet.recognises(source)
    found = Findings(source.name)
    spreadsheet.read(source, found)
    return found


def rows(table: FoundTable) -> list[tuple[str, ...]]:
    return [(str(row.faces), *(result.text for result in row.results)) for row in table.rows]


def notes(found: Findings) -> str:
    return " ".join(str(note.message) for note in found.notes)


def workbook(*lines: list[object]) -> bytes:
    book = openpyxl.Workbook()
    for title in ("Cellar", "Attic"):
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "d6,Item\n1-5,Awl\n6,Saw\n",
        "sep=;\nTools;\n;\n D6 ; ITEM\n1–5;Awl\n\n6.0;Saw\n;\n",
        "1-5|Awl ### Sharp\r6|Saw",
        "Min\tMax\tName\n1\t5\tAwl\n6\t6\tSaw",
        "```csv\nd6,Item\n１-５,<b>Awl</b>&nbsp;\n6,\x1b[32m**Saw**\n```",
        "d6,Item,d6,Item\n1-5,Awl,6,Saw",
        *(f"Roll,Item\n{day},Awl\n6,Saw" for day in ("5-Jan", "Jan-05", "1/5/2024", "01.05.24", "2024-05-01", "45296")),
    ],
)
def test_one_table_saved_in_many_ways(text: str) -> None:
    assert [rows(table) for table in read(text).tables] == [[("1-5", "Awl"), ("6", "Saw")]]


@pytest.mark.parametrize(
    "text",
    [
        "Roll,Item\n1,Awl\n9-Apr,Saw\n20,Axe",
        "Item,Chance\nAwl,20%\nSaw,0.5",
        "Item,Qty\nAwl,2\nSaw,4-Jan",
        "Item,Cost\nAwl,2\nSaw,1,000",
    ],
)
def test_a_row_that_is_unclear_is_named_and_the_rest_comes_in(text: str) -> None:
    pack = imported(text, "t.csv")
    assert pack.report.catalog.tables["t"].rows[0].name == "Awl"
    assert [each for each in pack.problems if each.line == 3]


@pytest.mark.parametrize("text", ["Item,Weight\nAwl,2\nSaw,0", 'Item,Cost\nAwl,2\n"Saw,1'])
def test_what_makes_the_whole_file_unclear_is_refused_by_line(text: str) -> None:
    with pytest.raises(Refusal, match="Line 3"):
        read(text)


def test_coin_columns() -> None:
    (table,) = read("d4,CP,Gold\n1-3,2d4 x 10,-\n4,5,1d6").tables
    assert (table.die, rows(table)) == ("1d4", [("1-3", "2d4 x 10 cp"), ("4", "5 cp", "1d6 gp")])


def test_notes_beside_coins_are_not_items() -> None:
    found = read("d2,GP,Notes\n1,5,checked\n2,9,")
    assert rows(found.tables[0]) == [("1", "5 gp"), ("2", "9 gp")]
    assert "“Notes” is not used" in notes(found)


def test_item_columns() -> None:
    found = read("ID;Name;Qty;Price (gp);Rarity;Weight;Page\n7;Awl;2.0;0,5;Rare;3;12")
    (row,) = found.tables[0].rows
    assert (row.faces, row.weight) == (None, None)
    assert row.results[0].fields == {"amount": "2", "value": "1/2 gp", "rarity": "Rare", "load": 3}
    assert all(word in notes(found) for word in ("“ID”", "“Page”", "encumbrance"))


def test_weight_as_odds() -> None:
    found = read("Item,Weight\nAwl, bent,4\nSaw,1")
    assert [(row.results[0].text, str(row.weight)) for row in found.tables[0].rows] == [
        ("Awl, bent", "4"),
        ("Saw", "1"),
    ]
    assert "read as odds" in notes(found)


def test_chances_decide_the_mode_of_each_table() -> None:
    rat, bat = read("Enemy,Item,Chance\nRat,Tail,75\n,Tooth,25\nBat,Wing,50\nBat,Ear,1").tables
    assert (rat.mode, [row.weight for row in rat.rows]) == ("one", [Fraction(3, 4), Fraction(1, 4)])
    assert (bat.mode, [row.chance for row in bat.rows]) == ("each", [Fraction(1, 2), Fraction(1, 100)])


def test_dashed_rows_are_a_sub_table() -> None:
    sub = read("1-3\tGem (d2)\n-\t1: Jet\n-\t2: Opal\n4\tSaw").tables[0].rows[0].results[0].table
    assert sub
    assert (sub.name, sub.die, rows(sub)) == ("Gem", "1d2", [("1", "Jet"), ("2", "Opal")])


def test_stacked_tables() -> None:
    tables = read("Tools\nd2,Item\n1,Awl\n2,Saw\n\nGems\nd2,Item\n1,Jet\n2,Opal").tables
    assert [(table.name, len(table.rows)) for table in tables] == [("Tools", 2), ("Gems", 2)]


def test_every_sheet_of_a_workbook() -> None:
    found = read(workbook(["d6", "Item", "Page"], [date(2024, 1, 5), "Awl"], [6.0, "Saw"]))
    assert [table.name for table in found.tables] == ["Cellar", "Attic"]
    assert rows(found.tables[1]) == [("1-5", "Awl"), ("6", "Saw")]
    with pytest.raises(Refusal, match="formula"):
        read(workbook(["Item", "Qty"], ["Awl", "=1+1"]))
    with pytest.raises(Refusal, match="damaged"):
        read(workbook(["Item"])[:-30])


@pytest.mark.parametrize("name", ["t.txt", "t.csv"])
@pytest.mark.parametrize("text", ["Awl, bent\nSaw, dull", "1. Awl, bent\n2. Saw, dull", "1,000 nails\n2,500 pins"])
def test_lists_are_left_alone(name: str, text: str) -> None:
    assert not spreadsheet.recognises(Source(name, text.encode()))


def test_one_column() -> None:
    assert [row.results[0].text for row in read('Item\nAwl, bent\n"Saw, dull"').tables[0].rows] == [
        "Awl, bent",
        "Saw, dull",
    ]


HEADS = ["d6", "Item", "Weight", "Chance", "GP", "Qty", "Cost", "Table", "Min", "Max", "Rarity", ""]
CELLS = ["", "-", "1", "0", "2-5", "5-Jan", "Awl", '"', "50%", "1d4", "1: Jet", "Total", "d6", "1e99", "Jan Feb"]


@seed(1)
@settings(max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(HEADS), min_size=3, max_size=4),
    st.lists(st.lists(st.sampled_from(CELLS) | st.text(max_size=4), max_size=3), max_size=5),
)
def test_damage_gives_a_pack_or_a_refusal(header: list[str], body: list[list[str]]) -> None:
    with suppress(Refusal):
        assert imported("\n".join(map(",".join, [header, *body])), "t.csv").report.catalog
