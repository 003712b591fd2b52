import contextlib
import itertools
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.dice import Dice, SeededSource
from bot.errors import Refusal
from tests.support.sources import Scripted, every_outcome


@pytest.mark.parametrize(
    ("text", "thrown", "total"),
    [
        ("2d6+3", [4, 5], 12),
        ("D20", [20], 20),
        ("d%", [100], 100),
        ("d66", [7], 21),
        ("1d66", [7], 7),
        ("4dF", [1, 1, 2, 3], -1),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("2d20kl", [17, 4], 4),
        ("4d6dl1", [2, 2, 3, 6], 11),
        ("4d6ph1", [2, 2, 3, 6], 7),
        ("5d6dh1pl1", [1, 2, 3, 4, 5], 9),
        ("1d6rr1", [1, 1, 4], 4),
        ("1d6ro<3", [2, 1], 1),
        ("1d6rr>=5", [5, 6, 2], 2),
        ("2d6!", [6, 2, 6, 1], 15),
        ("1d6e>4", [5, 6, 3], 14),
        ("1d6!!", [6, 3], 9),
        ("2d6e6kh2", [6, 1, 4], 10),
        ("3d6mi2ma5", [1, 3, 6], 10),
        ("2d6 × 1,000", [3, 4], 7000),
        ("2d6x10", [3, 4], 70),
        ("(1d4+1)*2-1", [2], 5),
        ("1d6/2", [5], 2),
        ("-1d6/2", [5], -3),
        ("1d8 + 2 [fire]", [3], 5),
        ("0d6", [], 0),
    ],
)
def test_notation(text, thrown, total):
    source = Scripted(thrown)
    assert Dice.parse(text).roll(source).total == total
    assert source.left == []


def test_faces_are_recorded_with_what_became_of_them():
    [throw] = Dice.parse("3d6ro1e6kh3").roll(Scripted([1, 6, 3, 2, 5])).throws
    assert throw.faces == [(1, "rerolled"), (6, "exploded"), (3, "kept"), (2, "dropped"), (5, "kept")]


def test_a_seed_gives_these_numbers_on_every_python():
    source = SeededSource(2024)
    assert [Dice.parse("3d6+d%").roll(source).total for _ in range(5)] == [87, 64, 46, 62, 94]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("9999999d9999999", "too many dice"),
        ("600d6+600d6", "too many dice"),
        ("1d9999999", "sides"),
        ("1d1!", "never stop"),
        ("1d6e>0", "never stop"),
        ("1d1rr1", "never stop"),
        ("1000d100rr<100", "would pass"),
        ("1d0", "sides"),
        ("1/0", "zero"),
        ("1/(1d2-1)", "zero"),
        ("(" * 2000 + "1" + ")" * 2000, "500 characters"),
        ("(" * 30 + "1" + ")" * 30, "20 deep"),
        ("9" * 400, "too large"),
        ("999999999*999999999", "too large"),
        ("1d6" + "kh1" * 9, "modifiers"),
        ("", "not dice"),
        ("2d", "not dice"),
        ("1,5", "not dice"),
    ],
)
def test_refusals_are_short_and_name_the_cause(text, why):
    with pytest.raises(Refusal, match=why) as refusal:
        Dice.parse(text)
    assert len(str(refusal.value)) < 140


def test_a_run_of_explosions_stops_at_the_limit():
    class Sixes:
        def below(self, bound):
            return bound - 1

    with pytest.raises(Refusal, match="10,000 dice"):
        Dice.parse("1d6!").roll(Sixes())


@pytest.mark.parametrize(
    ("text", "mean", "exact"),
    [
        ("4d6kh3", "15869/1296", True),
        ("100d100", "5050", True),
        ("2d1000kh1", "1334333/2000", True),
        ("1d6!", "21/5", False),
        ("1d6rr1", "4", True),
    ],
)
def test_known_means(text, mean, exact):
    dice = Dice.parse(text)
    assert (dice.exact_mean, dice.distribution.exact) == (Fraction(mean), exact)


def test_odds_out_of_reach_are_marked():
    assert not Dice.parse("1000d1000000").distribution.exact
    assert Dice.parse("1000d1000000").exact_mean == 500_000_500


def test_2d6_by_hand():
    counts = Counter(map(sum, itertools.product(range(1, 7), repeat=2)))
    assert Dice.parse("2d6").distribution.weights == counts


modifiers = st.lists(st.sampled_from(["kh1", "kl2", "dh1", "pl1", "ro1", "ro>2", "mi2", "ma2"]), max_size=2).map(
    "".join
)
pools = st.builds("{}d{}{}".format, st.integers(0, 3), st.sampled_from(["2", "3", "F"]), modifiers)
small = st.builds("{}{}".format, pools, st.sampled_from(["", "+2", "/2", "*3-1d3", "*1d2", "/1d2"]))


@given(small)
def test_computed_odds_are_those_of_every_possible_roll(text):
    dice = Dice.parse(text)
    outcomes = every_outcome(lambda source: dice.roll(source).total)
    assert dice.low <= min(outcomes) <= max(outcomes) <= dice.high
    if dice.computed:
        assert dice.computed.chances() == outcomes
        assert dice.exact_mean == sum(total * chance for total, chance in outcomes.items())
    assert Dice.parse(dice.notation).tree == dice.tree


@settings(max_examples=500)
@given(st.text("0123456789dDfF%khlpromiae!<>=+-*/x(), ", max_size=14) | st.text(max_size=8))
def test_any_text_is_rolled_within_its_bounds_or_refused(text):
    with contextlib.suppress(Refusal):
        dice = Dice.parse(text)
        assert dice.low <= dice.roll(SeededSource(1)).total <= dice.high
