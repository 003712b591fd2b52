import json

from bot.catalog.build import read_layer
from bot.checks.build import build
from tests.support.catalogs import catalog, problems, report

BASE = """
items:
  ring: {name: Ring, unique: true, type: jewel}
  junk: {}
groups: {good: [ring]}
tables:
  t:
    name: Hats
    entries: [{key: cap, name: Cap, slot: head}, {key: hood, name: Hood, slot: head}, {key: wig, name: Wig}, {coins: 1}]
  words: {texts: [a, b, c]}
boxes: {b: {tables: [t, t]}}
crates:
  c:
    rewards: [{item: ring}]
    milestones: [{openings: 5, rewards: [{key: pay, coins: 5}]}]
"""


def test_fields_merge_one_by_one_and_an_explicit_false_wins():
    ring = catalog(BASE, "items: {ring: {unique: false, name: {fr: Anneau}}}").items["ring"]
    assert (ring.unique, ring.type, ring.name.translations) == (False, "jewel", {"en": "Ring", "fr": "Anneau"})


def test_entries_merge_by_key_and_the_rest_are_appended():
    patch = (
        "tables: {t: {entries: [{key: hood, coins: 9}, {key: cap, name: Beret}, {key: wig, remove: true}, {coins: 1}]}}"
    )
    table = catalog(BASE, patch).tables["t"]
    assert table.name == "Hats"
    assert [(row.kind, row.name, row.slot) for row in table.rows] == [("item", "Beret", "head")] + [
        ("coins", None, None)
    ] * 3


def test_milestones_merge_by_openings_plain_lists_are_replaced_and_groups_united():
    merged = catalog(
        BASE,
        """
        groups: {good: [junk]}
        tables: {words: {texts: [x, y]}}
        boxes: {b: {tables: [words]}}
        crates: {c: {milestones: [{openings: 5, repeat: true, rewards: [{key: pay, coins: 6}]}, {openings: 2, rewards: [{coins: 1}]}]}}
    """,
    )
    assert (merged.tables["words"].texts, merged.boxes["b"].tables, merged.groups["good"]) == (
        ("x", "y"),
        ("words",),
        ("ring", "junk"),
    )
    milestones = merged.crates["c"].milestones
    assert [(each.openings, each.repeat, [r.coins.amount.low for r in each.rewards]) for each in milestones] == [
        (5, True, [6]),
        (2, False, [1]),
    ]


def test_replace_and_remove_and_validation_of_the_result():
    merged = catalog(BASE, "items: {junk: {remove: true}}\ntables: {t: {replace: true, texts: [a, b]}}")
    assert (list(merged.items), merged.tables["t"].name, len(merged.tables["t"].rows)) == (["ring"], "t", 2)
    assert list(problems(BASE, "items: {ring: {remove: true}}")) == ["crates.c.rewards.0.item"]


def test_a_problem_in_an_appended_entry_points_into_its_own_file():
    [problem] = report(BASE, "tables:\n  t:\n    entries:\n      - {item: nope}").problems
    assert (problem.file, problem.line, problem.path) == ("b.yaml", 4, "tables.t.entries.0.item")


def test_packs_apply_by_order_then_name_and_the_last_image_wins(tmp_path):
    for name, order in (("z", 1), ("m", 2), ("a", 2)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "modinfo.json").write_text(json.dumps({"order": order, "steam_id": 1}))
        (tmp_path / name / "items.yaml").write_text(f"items: {{x: {{name: {name}, image: x.png}}}}")
    for name in "za":
        (tmp_path / name / "x.png").write_text(name)
    merged = build(read_layer([tmp_path / name for name in "amz"])).catalog
    assert ([pack.key for pack in merged.packs], merged.items["x"].name) == (["z", "a", "m"], "m")
    assert merged.image("/x.png").read_text() == "a"


def test_check_says_which_pack_set_each_overridden_field(cli, tmp_path):
    (tmp_path / "a.yaml").write_text(BASE)
    (tmp_path / "b.yaml").write_text("items: {junk: {remove: true}}\ntables: {t: {entries: [{key: cap, name: Beret}]}}")
    overrides = json.loads(cli("check", "a.yaml", "b.yaml", "--overrides", "--json")[1])["overrides"]
    assert [(each["path"], each["change"], each["pack"], each["line"], each["over"]) for each in overrides] == [
        ("items.junk", "removed", "b", 1, "a"),
        ("tables.t.entries.cap.name", "set", "b", 2, "a"),
    ]


def test_a_packs_own_coins_and_difficulties_do_not_break_the_shipped_ones(cli, tmp_path):
    (tmp_path / "p.yaml").write_text("""
difficulties: [calm, wild]
currencies: {mark: {value: 20, default: true}}
tables: {t: {mode: each, entries: [{coins: 3, when: {difficulty: calm+}}]}}
""")
    rolls = json.loads(cli("roll", "t", "--catalog", "p.yaml", "--with-shipped", "--json")[1])
    assert rolls[0]["rewards"][0]["key"] == "mark"


def test_one_text_is_overridden_by_its_face():
    rows = catalog(BASE, "tables: {words: {entries: [{key: 2, text: deux}]}}").tables["words"].rows
    assert [row.text for row in rows] == ["a", "deux", "c"]
