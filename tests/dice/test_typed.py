import json

import pytest

from bot.dice.typed import read_rolls
from bot.errors import Refusal


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("4d6k3", ["4d6kh3"]),
        ("4d6d1", ["4d6dl1"]),
        ("2d6r1", ["2d6rr1"]),
        ("d6min3 + d6max4", ["1d6mi3+1d6ma4"]),
        ("1d20+5 adv", ["2d20kh1+5"]),
        ("1d4 + d20 with disadvantage stealth", ["1d4+2d20kl1 stealth"]),
        ("1d20+3 search the desk", ["1d20+3 search the desk"]),
        ("1d20 e coli, the dh way", ["1d20 e coli, the dh way"]),
        ("1d20 advance", ["1d20 advance"]),
        ("1d6 extra", ["1d6 extra"]),
        ("1d20 #k3 door", ["1d20 k3 door"]),
        ("1d20+5 hit, 2d6+3 damage; d%", ["1d20+5 hit", "2d6+3 damage", "1d100"]),
        ("2d6 d8", ["2d6", "1d8"]),
        ("2#4d6k3 stats", ["4d6kh3 stats"] * 2),
        ("2 4d6k3", ["4d6kh3"] * 2),
        ("1d20 #with the d8 sword", ["1d20 with the d8 sword"]),
        # These were notation before there were labels.
        ("4d6 kh3", ["4d6kh3"]),
        ("1d6 e", ["1d6e"]),
        ("2 d6 x 1,000 [gold]", ["2d6*1000"]),
        ("6x4d6", ["6*4d6"]),
    ],
)
def test_dice_as_people_type_them(text, rolls):
    assert [f"{each.dice.notation} {each.label}".strip() for each in read_rolls(text)] == rolls


@pytest.mark.parametrize(
    ("text", "why"),
    [("4d6 kh3 stats", "modifier or a label"), ("2d6 adv", "single die"), ("2d6 +", "not dice"), ("fire", "not dice"),
     ("1d20 stealth adv", "inside a label"), ("1d20+5 attack 1d8+3 damage", "inside a label"),
     ("21#d6", "too many rolls"), ("1d20 5", "not dice"), ("d6 " * 200, "500 characters")],
    ids=range(9),
)  # fmt: skip
def test_what_is_unclear_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        read_rolls(text)


async def test_the_command_shows_each_roll_with_its_label(seat):
    table = await seat()
    assert "\\*desk\\*" in await table.slash(table.alice, "roll", dice="1d20+3 search the *desk*")
    several = await table.slash(table.alice, "roll", dice="1d1+5 adv hit, 19#1000d1")
    assert ("6 · 2d1kh1+5 · _hit_" in several, several.text.count("1,000")) == (True, 19)


def test_the_command_line_takes_the_same_words(cli):
    assert cli("dice", "1d1+3", "search", "the", "desk")[1] == "1d1+3: [1] = 4 search the desk\n"
    assert json.loads(cli("dice", "1d1, 2d1", "--json")[1]) == {"totals": [1, 2]}
