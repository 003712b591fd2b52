"""From bytes to a catalog: encodings, scalars, anchors, limits, and where problems are."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.catalog.build import read_layer
from bot.catalog.packs import parse_pack
from bot.checks.build import build
from tests.support.catalogs import catalog, problems, report

SIMPLE = """\
tables:
    hats:
        name: Chapeaux d'été
        entries:
            - { key: cap, name: Cap, image: null, slot: head }
            - { key: 7, name: No, slot: null }
boxes:
    outfit: {name: Outfit, tables: [hats, hats]}
"""


def from_bytes(data, name="p.yaml"):
    return build([parse_pack("p", {name: data})])


@pytest.mark.parametrize(
    "data",
    [
        SIMPLE.encode(),
        SIMPLE.encode("utf-8-sig"),
        SIMPLE.encode("utf-16"),
        SIMPLE.encode("utf-16-le"),
        SIMPLE.encode("cp1252"),
        f"```yaml\n{SIMPLE}```\n".encode(),
        SIMPLE.replace("name: Chap", "name:\u00a0Chap").encode(),
        ("// a note\n" + json.dumps(yaml.safe_load(SIMPLE.replace("No,", "'No',")))).encode(),
        SIMPLE.replace("\n", "\r\n").encode(),
        SIMPLE.replace("\n", "\r").encode(),
        SIMPLE.replace("entries", "Entries").replace("name", "NAME").encode(),
        ("tilttek_loot_tables:\n  " + SIMPLE.replace("\n", "\n  ")).encode(),
        ("---\n" + SIMPLE.replace("boxes:", "---\nboxes:") + "...\n").encode(),
        json.dumps(yaml.safe_load(SIMPLE.replace("No,", "'No',")), indent="\t").encode(),
    ],
)
def test_however_it_is_saved_it_reads_the_same(data):
    loaded = from_bytes(data).catalog
    hats = loaded.tables["hats"]
    assert (hats.name, hats.dice.notation) == ("Chapeaux d'été", "1d2")
    assert [(row.key, row.name, row.slot) for row in hats.rows] == [("cap", "Cap", "head"), ("7", "No", None)]
    assert loaded.boxes["outfit"].tables == ("hats", "hats")


def test_json_may_escape_an_emoji():
    assert from_bytes(json.dumps({"items": {"a": {"name": "🗡"}}}).encode(), "p.json").catalog.items["a"].name == "🗡"


def test_scalars_stay_as_typed_and_a_texts_key_is_its_face():
    rows = catalog("tables: {t: {texts: [No, 010, 1:30, 1e3, 2020-01-01]}}").tables["t"].rows
    assert [(row.key, row.text) for row in rows] == [
        ("1", "No"),
        ("2", "010"),
        ("3", "1:30"),
        ("4", "1e3"),
        ("5", "2020-01-01"),
    ]


def test_definitions_are_listed_in_the_order_given_and_named_by_their_keys():
    loaded = catalog("tables: {z: {texts: [a, b]}, 10: {texts: [a, b]}, a: {texts: [a, b]}}")
    assert [table.name for table in loaded.tables.values()] == ["z", "10", "a"]


def test_anchors_and_merge_keys():
    loaded = catalog("items: {a: &base {name: A, type: gem}, b: {<<: *base, name: B}, c: *base}")
    assert [(item.name, item.type) for item in loaded.items.values()] == [("A", "gem"), ("B", "gem"), ("A", "gem")]


def test_every_problem_is_reported_at_once_with_its_file_line_and_path():
    found = report("""\
        tabels: {}
        items:
          potion: {name: Potion}
          potion: {name: Again}
        tables:
          hats:
            entries:
              - {key: Bad Key, name: Cap}
              - {item: potoin}
              - {key: a, name: A, wieght: 2}
              - {key: a, name: B}
          lone: {entries: [{item: potion, chance: 50}]}
        boxes:
          outfit:
            tables:
              - hats
              - hatz
        """).problems
    assert [(each.file, each.line, each.path) for each in found] == [
        ("a.yaml", 1, "tabels"),
        ("a.yaml", 4, "items.potion"),
        ("a.yaml", 8, "tables.hats.entries.0.key"),
        ("a.yaml", 9, "tables.hats.entries.1.item"),
        ("a.yaml", 10, "tables.hats.entries.2.wieght"),
        ("a.yaml", 11, "tables.hats.entries.3.key"),
        ("a.yaml", 12, "tables.lone.entries"),
        ("a.yaml", 12, "tables.lone.entries.0.chance"),
        ("a.yaml", 17, "boxes.outfit.tables.1"),
    ]
    hints = [
        "“tables”",
        "given twice",
        "“bad-key”",
        "“potion”",
        "“weight”",
        "given twice",
        "2 to 1,000",
        "50% or 0.5",
        "“hats”",
    ]
    assert all(hint in str(each.message) for hint, each in zip(hints, found, strict=True))


def test_a_number_cut_by_a_comma_is_explained():
    assert "quotes" in problems("tables: {t: {mode: each, entries: [{coins: 1,000 gp}]}}")["tables.t.entries.0.000 gp"]


@pytest.mark.parametrize(
    ("data", "line", "why"),
    [
        (b"items:\n  a: {name: [}\n", 2, "not valid YAML"),
        (b"items:\n\ta: {}\n", 2, "plain spaces"),
        (b"\x89PNG\r\n\x1a\n\0\0", 2, "not a text file"),
        (b"- a\n- b\n", 1, "sections"),
        (b"a: &a [*a]", 1, "anchor"),
        (b"a: " + b"[" * 100_000, 1, "nests over 40"),
        (b"#" * (8 * 2**20 + 1), 1, "over 8 MiB"),
        (
            b"a0: &a0 [x, x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(35)),
            17,
            "expands",
        ),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, line, why):
    [error] = [each for each in from_bytes(data).problems if each.level == "error"]
    assert error.line == line
    assert why in str(error.message)


def test_a_folder_is_one_pack_in_which_nothing_is_defined_twice(tmp_path):
    (tmp_path / "pack/deep").mkdir(parents=True)
    (tmp_path / "pack/a.yaml").write_text("items: {x: {image: /art/x.png}, y: {image: gone.png}}")
    (tmp_path / "pack/deep/b.JSON").write_text('{"items": {"x": {}}}')
    (tmp_path / "pack/.hidden.yaml").write_text("[")
    (tmp_path / "pack/art").mkdir()
    (tmp_path / "pack/art/x.png").write_bytes(b"png")
    found = build(read_layer([tmp_path / "pack"])).problems
    assert [(each.level, each.path) for each in found] == [("warning", "items.y.image"), ("error", "items.x")]


FIELDS = """
    items tables boxes crates rarities currencies groups pack menu difficulties entries texts rewards milestones
    minigame cards a b key name item table box any all use coins keys text range weight chance amount die mode when
    limit level pity rarity openings replace remove value en
"""
words = st.sampled_from(FIELDS.split())
scalars = (
    words
    | st.sampled_from([None, True, 0, 1, 2, -1, 0.5, "1-2", "3+", "1d6", "5 gp", "each", "deck", ""])
    | st.text(max_size=4)
)
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=4), max_leaves=12
)
entries = st.lists(st.dictionaries(words, values, max_size=3), max_size=3)
definitions = (
    st.dictionaries(words, values, max_size=2)
    | st.fixed_dictionaries({"entries": entries})
    | st.fixed_dictionaries({"rewards": entries})
)
documents = st.dictionaries(
    st.sampled_from(FIELDS.split()[:10]), values | st.dictionaries(st.sampled_from("ab"), definitions), max_size=3
)


@settings(max_examples=300)
@given(st.lists(documents, min_size=1, max_size=2))
def test_any_documents_give_a_catalog_or_problems_with_places(packs):
    for problem in report(*map(yaml.safe_dump, packs)).problems:
        assert problem.file.endswith(".yaml")
        assert problem.line >= 1
        assert str(problem.message)


@settings(max_examples=300)
@given(st.integers(0, len(SIMPLE)), st.integers(0, 6), st.binary(max_size=4))
def test_a_damaged_file_never_ends_in_a_traceback(at, cut, junk):
    data = SIMPLE.encode()
    assert all(problem.line >= 1 for problem in from_bytes(data[:at] + junk + data[at + cut :]).problems)
