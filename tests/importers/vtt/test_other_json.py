import json

import pytest

from bot.importers.findings import Source, Upload
from bot.importers.games import elitemobs, nextrun
from bot.importers.vtt import fivetools, foundry, roll20


@pytest.mark.parametrize(
    "document",
    [
        {"name": "app", "scripts": {"test": "jest"}, "description": "!import-table --A --show"},
        {"name": "Mira", "weight": 60, "lootList": ["sword"], "gems": [{"name": "Opal"}], "results": []},
        {"name": "Mira", "items": [{"name": "Bow", "range": [80, 320], "formula": "1d8"}], "results": [12, 7]},
        {"count": 1, "results": [{"name": "Fireball", "range": "150 feet"}, {"name": "Anvil", "weight": 50}]},
        {"model": {"obj": "cube.obj"}},
        {"type": "table", "name": "users", "rows": [[1, "ann"]]},
    ],
)
def test_json_that_holds_no_roll_table_is_not_recognised(document):
    data = json.dumps(document, indent=1).encode()
    assert not [each for each in (fivetools, foundry, roll20, elitemobs) if each.recognises(Source("a.json", data))]
    assert not nextrun.recognises(Upload("a.json", {"a.json": data}))
