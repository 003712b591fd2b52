from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.loot.coins import can_afford, exchange_for, worth

VALUES = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
PURSES = st.dictionaries(st.sampled_from([*VALUES, "token"]), st.integers(1, 300))


@given(PURSES, PURSES, st.sampled_from([VALUES, {"cp": 3, "sp": 7, "ep": 11, "gp": 40, "pp": 90}]))
def test_making_change_conserves_worth(purse, price, values):
    exchange = exchange_for(purse, price, values)
    if exchange is None:
        assert values is not VALUES or not can_afford(purse, price, values)
        return
    assert worth(exchange.given, values) == worth(exchange.received, values)
    assert "token" not in {*exchange.given, *exchange.received}
    assert Counter(exchange.given) <= Counter(purse)
    assert Counter(price) <= Counter(purse) - Counter(exchange.given) + Counter(exchange.received)


@pytest.mark.parametrize(
    ("purse", "price", "expected"),
    [
        ({"gp": 2, "pp": 1, "cp": 3}, {"sp": 5}, ({"gp": 1}, {"sp": 10})),
        ({"sp": 25, "pp": 1}, {"gp": 2}, ({"sp": 20}, {"gp": 2})),
        ({"gp": 2}, {"gp": 1}, ({}, {})),
    ],
)
def test_the_least_is_broken(purse, price, expected):
    assert exchange_for(purse, price, VALUES) == expected


def test_change_that_cannot_be_exact_is_not_made():
    assert exchange_for({"big": 1}, {"small": 1}, {"big": 5, "small": 3}) is None
