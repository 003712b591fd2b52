import pytest
import yaml

from bot.errors import Refusal
from tests.support.imports import damage_test, imported


def pack(result):
    return yaml.safe_load(next(iter(result.files.values())))


def said(result):
    return "\n".join(f"{problem.line}: {problem.message}" for problem in result.problems)


NAME = "t.yml"
WHOLE = """name: $minibossLevel &4Mire &lHag
uniqueLootList:
- bog_wand.yml:0.2:vip
- minecraft:type=SLIME_BALL:Chance=.5:amount=3:permission=vip
- {filename: hag_eye.yml, difficultyID: [0, 2], chance: 7}
- {currencyAmount: 40, amount: 2}
- command=say a=b
"""


def test_every_form():
    assert pack(imported(WHOLE, NAME))["tables"]["mire-hag"]["entries"] == [
        {"key": "bog-wand", "name": "Bog wand", "when": {"role": "vip"}, "chance": "20%"},
        {"key": "slime-ball", "name": "Slime ball", "amount": 3, "chance": "50%"},
        {"key": "hag-eye", "name": "Hag eye", "when": {"difficulty": ["normal", "mythic"]}},
        {"coins": "40"},
        {"command": "say a=b"},
    ]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("{filename: a.yml, chance: 1, Chance: 0.5}", "twice"),
        ("filename=a.yml:amount=1:amount=2", "twice"),
        ("filename=a.yml:chance=", "no value"),
        ("a.yml:NaN", "must be a number"),
        ("material=DIRT:amount=1.5", "whole number"),
        ("{filename: a.yml, difficultyID: []}", "no value"),
        ("currencyAmount=5:difficultyID=1", "only for filename"),
    ],
)
def test_a_bad_entry_is_skipped_with_its_reason(entry, reason):
    result = imported(f"lootList:\n- {entry}\n- b.yml\n", NAME)
    assert pack(result)["tables"]["t"]["entries"] == [{"key": "b", "name": "B"}]
    assert said(result).startswith("2: This entry was skipped.")
    assert reason in said(result)


@pytest.mark.parametrize(
    ("entry", "key"),
    [
        ("filename=a.yml:luck=2:chance=0.5", "luck"),
        ("filename=a.yml:chance=0.5:vip", "vip"),
        ("filename=a.yml:chance=0.5:itemLevl=3", "itemlevl"),
        ("{filename: a.yml, chance: 0.5, luck: [1, 2]}", "luck"),
    ],
)
def test_an_unknown_key_is_named_and_its_entry_still_drops(entry, key):
    result = imported(f"lootList:\n- {entry}\n", NAME)
    assert pack(result)["tables"]["t"]["entries"] == [{"key": "a", "name": "A", "chance": "50%"}]
    assert said(result).startswith(f"2: EliteMobs ignores “{key}”")


def test_an_arena_reward_needs_a_wave():
    result = imported("rawArenaReward:\n- filename=a.yml:wave=3\n- material=CAKE\n", NAME)
    first, second = pack(result)["tables"]["t"]["entries"]
    assert (first["when"], first["item_level"], second["chance"]) == ({"wave": 3}, 1, "0%")
    assert "3: This entry never drops" in said(result)


def test_a_quest_takes_no_maps():
    with pytest.raises(Refusal, match="lines of text"):
        imported("customRewards:\n- filename: a.yml\n", NAME)


test_a_damaged_file_gives_a_pack_or_a_refusal = damage_test(WHOLE, NAME)
