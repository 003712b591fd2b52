from collections import Counter
from itertools import product

import pytest

from bot.dice import Dice


@pytest.mark.parametrize(("count", "sides"), list(product(range(2, 6), range(1, 8))))
def test_a_sum_of_dice_has_the_ways_that_counting_finds(count, sides):
    counted = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    assert Dice.parse(f"{count}d{sides}").computed.weights == counted


def test_the_largest_sum_is_exact():
    odds = Dice.parse("1000d100").computed
    assert odds.total == 100**1000
    assert odds.mean == 50_500
