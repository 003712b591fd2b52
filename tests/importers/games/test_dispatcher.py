from fractions import Fraction

import pytest
import yaml
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.importers.convert import convert
from bot.importers.findings import Upload
from tests.support.catalogs import catalog
from tests.support.imports import imported

TEN = "Objet Cible Source Nombre Chapitre Difficulte Palier Equiper Voler Chance\n"
FOURTEEN = (
    "item_quantity item_per_target stack_size item target_quantity target source chapter time_of_day "
    "difficulty equipable stealable droppable chance\n"
)
MOD = {
    "items.2da": f"2DA V1.0\n*\n{TEN}# arms\nAXE 3#dwarf.rce|male.gnd inn.sto 1-3 2+ 4+ 3-9 ? 1 50 // rare\n"
    "gems ?.cnt - - - - - - - -\narms.grp town-npc-ada.grp\n",
    "more/items.2da": FOURTEEN + "1 2 5 gems.rnd 20% elf.rce&!evil.alg|2|5.lvl - 2|5 night 1|3-4 0 1 0 100\n",
    "groups/arms.2da": "axe.itm\nbow.itm a comment\n",
    "groups/town/npc/ada.2da": "ada.cre # the smith\nelf.rce&3+.lvl\n",
    "treasures/gems.2da": "ruby 10\nagate\nquartz\n",
}


def folder(files, beneath=None):
    result = convert(Upload("mod", {f"a/dispatching/{path}": text.encode() for path, text in files.items()}), beneath)
    assert [str(each) for each in result.problems if each.level == "error"] == []
    return result


def pack(result):
    return yaml.load(next(iter(result.files.values())), yaml.BaseLoader)


def notes(result):
    return [(each.file.rpartition("/")[2], each.line) for each in result.problems if each.file.endswith(".2da")]


def test_ten_columns():
    written = pack(folder(MOD))
    assert written["dispatch"][:3] == [
        {
            "item": "axe",
            "target": "3#dwarf.rce|male.gnd",
            "source": "inn.sto",
            "amount": "1-3",
            "chance": "50%",
            "equip": "random",
            "steal": "true",
            "when": {"chapter": "2+", "difficulty": "hard+", "tier": "3-9"},
        },
        {"table": "gems", "target": "?.cnt"},
        {"group": "arms", "target": "town-npc-ada.grp"},
    ]
    assert written["groups"]["town-npc-ada"] == ["ada.cre", "elf.rce&3+.lvl"]
    assert set(written["items"]) == {"axe", "bow", "ruby", "agate", "quartz"}


def test_fourteen_columns():
    result = folder(MOD)
    rule = pack(result)["dispatch"][3]
    count, group = rule["target"].removesuffix(".grp").split("#")
    assert (count, pack(result)["groups"][group]) == ("20%", ["elf.rce&!evil.alg", "2.lvl", "5.lvl"])
    assert rule["when"] == {"chapter": ["2", "5"], "difficulty": ["easy", "core-hard"], "time": "night"}
    assert (rule["table"], rule["amount"]) == ("gems", "2x5")
    assert notes(result) == [("items.2da", 2)]


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("a 10\nb\nc", {"a": 10, "b": 45, "c": 45}),
        ("a\nb\nc", dict.fromkeys("abc", Fraction(100, 3))),
        ("a 10\nb 20", {"a": 10, "b": 20, None: 70}),
        ("a 150\nb 50\nc", {"a": 150, "b": 50}),
    ],
)
def test_treasure_chances(text, weights):
    table = folder({"treasures/d6_gems.2da": text}).report.catalog.tables["d6_gems"]
    assert {row.item: row.weight for row in table.rows} == weights


def test_bad_rows_are_named_and_the_rest_loads():
    result = imported(TEN + "a elf.xyz\nb - - - - 6\nc - - - - - - - - 101\nd - - many\naxe ?.cre\n", "items.2da")
    assert notes(result) == [("items.2da", line) for line in (2, 3, 4, 5)]
    assert pack(result)["dispatch"] == [{"item": "axe", "target": "?.cre"}]
    assert list(pack(result)["items"]) == ["axe"]


def test_loops_are_broken():
    result = folder({"groups/a.2da": "b.grp", "groups/b.2da": "elf.rce\n!a.grp", "treasures/c.2da": "c.rnd"})
    assert pack(result)["groups"] == {"a": ["b.grp"], "b": ["elf.rce"]}
    assert notes(result) == [("b.2da", 2), ("c.2da", 1)]


def test_a_defined_item_keeps_its_definition():
    result = folder(MOD, catalog("items: {axe: {name: Great Axe}}"))
    assert result.report.catalog.items["axe"].name == "Great Axe"


@seed(7)
@settings(max_examples=80, deadline=None, database=None)
@given(st.sampled_from(sorted(MOD)), st.integers(0, 250), st.integers(0, 6), st.text("|&!#.-*?%09 \n\0aé", max_size=4))
def test_damaged_input_gives_a_passing_pack_or_a_refusal(path, at, cut, junk):
    text = MOD[path]
    at = len(text) - at % len(text)
    try:
        folder(MOD | {path: text[:at] + junk + text[at + cut :]})
    except Refusal:
        return
