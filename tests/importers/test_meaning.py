import contextlib
import io
import zipfile

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.importers.row_text import RowReader
from tests.support.catalogs import catalog
from tests.support.imports import imported

KNOWN = catalog("items: {healing: {name: Potion of Healing}, dagger: {name: Dagger}}")


def meaning(text):
    entries = RowReader(KNOWN, {"": "here", "Gems": "gems"}.get, lambda _note: None).entries(text)
    return [{name: value for name, value in entry.items() if name != "key"} for entry in entries]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("2d6 × 10 gp", [{"coins": "2d6x10 gp"}]),
        ("4d6 x 1,000 (14,000) SP", [{"coins": "4d6x1000 sp"}]),
        ("17 (5d6) copper pieces.", [{"coins": "5d6 cp"}]),
        ("10-20 pièces d'or", [{"coins": "10-20 gp"}]),
        ("3d6 sp, 1d4 gp and a dagger", [{"coins": "3d6 sp"}, {"coins": "1d4 gp"}, {"item": "dagger"}]),
        ("A rusty key and 2d6 cp", [{"name": "A rusty key"}, {"coins": "2d6 cp"}]),
        ("1d4 candles", [{"name": "candles", "amount": "1d4"}]),
        ("1d4+1 potions of healing", [{"item": "healing", "amount": "1d4+1"}]),
        ("Arrows x20", [{"name": "Arrows", "amount": "20"}]),
        ("3 silver rings", [{"name": "silver rings", "amount": "3"}]),
        ("Roll twice", [{"table": "here", "amount": "2"}]),
        ("Roll two more times on this table, ignoring this result", [{"table": "here", "amount": "2"}]),
        ("Reroll", [{"table": "here"}]),
        ("Roll 1d4 times on Gems", [{"table": "gems", "amount": "1d4"}]),
        ("50 gp and roll on Gems", [{"coins": "50 gp"}, {"table": "gems"}]),
        ("Roll on Table Q", [{"text": "Roll on Table Q"}]),
        ("—", []),
    ],
)
def test_rows_that_mean_something(text, entries):
    assert meaning(text) == entries


@pytest.mark.parametrize(
    "text",
    [
        "A wand that deals 2d8 damage",
        "2d8 fire damage",
        "50 feet of rope",
        "10-foot pole",
        "Rope, hempen",
        "Ring, 50 gp",
        "Bag of 100 gp",
        "Roll of silk",
        "Longsword (1d8)",
        "+1 sword",
        "1d4 toads appear.",
        "Salt and pepper",
        "25 gp gem",
    ],
)
def test_prose_stays_prose(text):
    assert meaning(text) == [{"name": text}]


def test_a_row_given_twice_stacks_and_an_endless_reroll_becomes_text():
    result = imported("d4 Junk\n1. Torch\n2. Torch\n3-4. Roll twice\n")
    rows = result.report.catalog.tables["junk"].rows
    assert (rows[0].key, rows[1].all[0].key, rows[2].kind) == ("torch", "torch", "text")
    assert "endless" in str(result.problems[0].message)


def test_gaps_and_overlaps_are_reported_by_the_sources_lines():
    result = imported("d8 Junk\n1-3 Torch\n3-5 Rope\n8 Nail\n")
    assert [
        (each.line, word) for each in result.problems for word in ("gap", "overlaps") if word in str(each.message)
    ] == [(1, "gap"), (3, "overlaps")]


def test_the_pack_is_readable():
    [written] = imported("d2 Junk\n1. Torch\n2. 3 gp\n", "junk.txt").files.values()
    assert b"- {range: '1', key: torch, name: Torch}\n" in written
    assert yaml.safe_load(written)["tables"]["junk"]["replace"]


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def test_a_zip_of_a_native_pack_keeps_its_images_and_one_of_lists_gives_a_table_each():
    result = imported(
        zipped(
            {
                "p/a.yaml": "items: {x: {image: art/x.png}}",
                "p/art/x.png": "png",
                "p/read.me": "",
                "__MACOSX/p/._a.yaml": "?",
            }
        ),
        "p.zip",
    )
    assert (result.report.catalog.image("art/x.png"), [each.file for each in result.problems]) == (b"png", ["read.me"])
    assert list(
        imported(zipped({"a.txt": "1. x\n2. y", "b.txt": "1. Roll on a\n2. z"}), "p.zip").report.catalog.tables
    ) == ["a", "b"]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (zipped({"../a.yaml": "items: {}"}), "leads out"),
        (zipped({"/etc/a.yaml": "items: {}"}), "leads out"),
        (zipped({"a.txt": b"\0" * (40 * 2**20 + 1)}), "40 MiB"),
        (zipped({f"{n}.txt": "" for n in range(2001)}), "2,000 files"),
        (zipped({"a.txt": "x"})[:-9], "damaged"),
        (zipped({"a.yaml": "items: {a: {}}", "a.png": b"x" * (2 * 2**20 + 1)}), "over 2 MiB"),
        (b"x" * (10 * 2**20 + 1), "10 MiB"),
        (b"thing\n" * 20_002, "20,000 rows"),
        (b"", "no list"),
    ],
    ids=range(9),
)
def test_limits(data, why):
    with pytest.raises(Refusal, match=why):
        imported(data)


cells = st.sampled_from(
    [
        "1",
        "2-3",
        "00",
        "d6",
        "2d6",
        "Item",
        "Weight",
        "Chance",
        "50%",
        "0",
        "gp",
        "Roll twice",
        "Roll on t",
        "1d4 x",
        "-",
        "",
        "#",
        "é",
        "[[1]]",
        "cost",
        "9" * 30,
    ]
)
lines = st.builds(
    lambda row, glue: glue.join(row),
    st.lists(cells | st.text(max_size=3), max_size=4),
    st.sampled_from([",", ";", "\t", " | ", " ", ". ", ": "]),
)


@settings(max_examples=200)
@given(
    st.lists(lines, max_size=6).map("\n".join).map(lambda text: text.encode(errors="replace")) | st.binary(max_size=40),
    st.sampled_from(["t.txt", "t.csv", "t.md", "t.json", "t"]),
)
def test_any_input_gives_a_pack_that_passes_or_a_refusal(data, name):
    with contextlib.suppress(Refusal):
        assert imported(data, name).report.ok


def test_a_markdown_table_that_is_not_read_is_reported():
    text = "| d2 | A |\n|-|-|\n| 1 | x |\n| 2 | y |\n\n<table></table>\n\n```\n| d2 | B |\n|---|---|\n```\n"
    assert [each.line for each in imported(text, "t.md").problems] == [6, 10]


def test_a_hoard_keeps_its_gems_and_a_quantity_of_gold_is_coins():
    hoard = imported("d2,GP,Gems or Art Objects,Magic Items\n1,2d6,2d6 (7) 10 gp gems,Wand\n2,1,-,-\n", "t.csv")
    parts = hoard.report.catalog.tables["t"].rows[0].all
    assert sorted((part.name or part.coins.unit, part.amount.notation) for part in parts) == [
        ("10 gp gems", "2d6"),
        ("Wand", "1"),
        ("gp", "1"),
    ]
    gold = imported("Roll,Item,Qty\n1,Gold,3d6\n2,Rope,1\n", "t.csv").report.catalog.tables["t"].rows[0].coins
    assert (gold.amount.notation, gold.unit) == ("3d6", "gp")
    assert list(imported("d4 Trinket d4 Trinket\n1 Pin 3 Cup\n2 Bell 4 Key\n").report.catalog.tables) == ["trinket"]
