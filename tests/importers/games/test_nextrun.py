import json

import pytest
import yaml

from bot.importers.convert import convert
from bot.importers.findings import Upload
from bot.importers.games import nextrun
from tests.support.imports import damage_test, imported


def pack(result):
    return yaml.safe_load(next(iter(result.files.values())))


def said(result):
    return "\n".join(f"{problem.line}: {problem.message}" for problem in result.problems)


NAME = "list.json"
ROWS = [{"obj": "Iron_ore", "min": 1, "max": 3, "chance": 40}, {"obj": "Gold", "min": 5, "max": 9, "chance": 1}]
WHOLE = json.dumps({"Loot_1": ROWS, "RndEvents": ["Rain"]}, indent=1)


@pytest.mark.parametrize(
    "lists",
    [
        {"Loot_1": ROWS},
        {"Loot_1": {"list": ROWS}},
        {"Loot_1": dict(zip("ab", ROWS, strict=True))},
        {"lists": [{"name": "Loot_1", "items": ROWS}]},
    ],
)
def test_any_nesting(lists):
    files = {"m/modinfo.json": b'{"name": "Ores", "order": 4}', "m/data/list.json": json.dumps(lists).encode()}
    result = convert(Upload("m", files))
    assert pack(result)["pack"] == {"name": "Ores", "order": 4}
    assert pack(result)["tables"]["loot-1"]["entries"] == [
        {"key": "iron-ore", "name": "Iron ore", "amount": "1-3", "chance": "40%"},
        {"coins": "5-9", "chance": "1%"},
    ]
    assert "percentages" in said(result)


def test_fractions_that_make_a_whole_pick_one_row():
    result = imported(json.dumps({"Shop1": [{"obj": "A", "chance": 0.75}, {"obj": "B", "chance": 0.25}]}), NAME)
    assert [float(entry["weight"]) for entry in pack(result)["tables"]["shop1"]["entries"]] == [0.75, 0.25]
    assert "fractions" in said(result)


def test_a_native_pack_with_a_manifest_is_not_a_mod():
    files = {"modinfo.json": b'{"name": "Mine"}', "data/list.json": b'{"tables": {"a": {"texts": ["x", "y"]}}}'}
    assert not nextrun.recognises(Upload("m", files))


test_a_damaged_file_gives_a_pack_or_a_refusal = damage_test(WHOLE, NAME)
