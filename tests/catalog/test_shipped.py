"""The shipped packs, the manual's examples and the schema that editors check them with."""

import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from bot.catalog.build import shipped_packs
from bot.catalog.catalog import Target
from bot.catalog.schema import json_schema
from bot.checks.build import build
from bot.dice import SeededSource
from bot.loot.facts import Facts
from bot.loot.odds.chances import odds
from bot.loot.roll import roll
from bot.loot.stock import Stock
from bot.loot.tree import Tree
from tests.support.catalogs import report

ROOT = Path(__file__).parents[2]
SHIPPED = build(shipped_packs())
EXAMPLES = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/catalog-format.md").read_text(encoding="utf-8"), re.DOTALL)
EDITOR = jsonschema.Draft202012Validator(json_schema())


def test_the_shipped_packs_have_no_warning():
    assert [str(problem) for problem in SHIPPED.problems] == []


@pytest.mark.parametrize("key", SHIPPED.partial.boxes)
def test_every_shipped_box_rolls_and_has_odds_at_every_level(key):
    catalog, target = SHIPPED.catalog, Target("box", key)
    for level in range(1, 21):
        facts = Facts(level=level)
        if level == 1 or "level" in Tree.of(catalog).pool(target).tested:
            result = odds(catalog, target, facts, Stock())
        possible = {each.thing.key for each in result.rewards}
        assert result.exact
        assert possible
        assert {
            find.thing.key for find in roll(catalog, target, facts, Stock(), SeededSource(level)).finds if find.amount
        } <= possible


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_every_example_in_the_manual_loads(example):
    built = report(*([EXAMPLES[0]] if "Laid over the first example" in example else []), example)
    assert [str(problem) for problem in built.problems] == []
    EDITOR.validate(yaml.safe_load(example))


def test_the_schema_takes_the_shipped_packs_and_catches_slips():
    jsonschema.Draft202012Validator.check_schema(EDITOR.schema)
    for file in (ROOT / "catalogs").rglob("*.yaml"):
        EDITOR.validate(yaml.load(file.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    for slip in ({"tabels": {}}, {"tables": {"t": {"mode": "all"}}}, {"tables": {"t": {"entries": [{"chance": 50}]}}}):
        assert not EDITOR.is_valid(slip)
