from collections import Counter, defaultdict
from fractions import Fraction

import pytest
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.catalog.catalog import Target
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.loot.facts import Facts
from bot.loot.haul import stacked
from bot.loot.odds.chances import odds
from bot.loot.roll import roll
from bot.loot.stock import Mark, Stock
from bot.text import numbers
from bot.text.voice import voice
from tests.support.catalogs import catalog
from tests.support.sources import TooMany, every_outcome

T = Target("table", "t")
ITEMS = "items: {a: {value: 1 gp}, b: {value: 5 sp}, c: {}, d: {}, u: {unique: true}}\n"


def figures(text, facts=None, stock=None, target=T):
    result = odds(catalog(ITEMS + text), target, facts or Facts(), stock or Stock())
    return result, {each.thing.key: each.chance for each in result.rewards}


def test_tiers_weighted_99_to_1():
    _, chances = figures("""tables:
      t: {entries: [{table: low, weight: 99}, {table: high, weight: 1}]}
      low: {entries: [{item: a, weight: 1}, {item: b, weight: 2}]}
      high: {entries: [{item: c, weight: 1}, {item: d, weight: 2}]}
    """)
    assert [100 * chance for chance in chances.values()] == [33, 66, Fraction(1, 3), Fraction(2, 3)]


def test_independent_chances_give_zero_to_three_items():
    text = (
        "tables: {t: {mode: each, entries: [{item: a, chance: 30%}, {item: b, chance: 0.6}, {item: c, chance: 25%}]}}"
    )
    result, chances = figures(text)
    assert chances == {"a": Fraction(3, 10), "b": Fraction(3, 5), "c": Fraction(1, 4)}
    assert (result.exact, result.empty, result.worth) == (True, Fraction(21, 100), 60)
    loaded = catalog(ITEMS + text)
    counts = every_outcome(lambda source: len(stacked(roll(loaded, T, Facts(), Stock(), source).finds)))
    assert counts == {0: Fraction(21, 100), 1: Fraction(19, 40), 2: Fraction(27, 100), 3: Fraction(9, 200)}


def test_a_2d6_tables_seven_and_a_gap_that_is_rolled_again():
    table = "tables: {t: {die: 2d6, entries: [{range: 2-6, item: a}, {range: 7, item: b}%s]}}"
    assert figures(table % ", {range: 8+, item: c}")[1]["b"] == Fraction(1, 6)
    assert figures(table % "")[1]["b"] == Fraction(6, 21)


def test_dice_amounts_count_only_what_is_above_zero():
    result, chances = figures(
        "tables: {t: {mode: each, entries: [{item: a, amount: 1d4-2}, {coins: 100d100x1000 cp, amount: 3}]}}"
    )
    assert (chances["a"], [each.mean for each in result.rewards]) == (Fraction(1, 2), [Fraction(3, 4), 5_050_000])
    assert result.exact


def test_what_cannot_be_won_is_left_out():
    text = "tables: {t: {entries: [{item: a, when: {level: 5+}}, {item: b}, {item: u}]}}"
    assert figures(text)[1] == {"b": Fraction(1, 2), "u": Fraction(1, 2)}
    assert figures(text, Facts(level=5), Stock({Mark("unique", "items", "u"): 1}))[1] == {
        "a": Fraction(1, 2),
        "b": Fraction(1, 2),
    }


def test_many_uniques_that_never_meet_stay_exact():
    rows = ", ".join(f"{{key: k{n}, name: N, unique: true, chance: 1%}}" for n in range(200))
    result, chances = figures(f"tables: {{t: {{mode: each, entries: [{rows}]}}}}")
    assert (result.exact, set(chances.values()), result.empty) == (True, {Fraction(1, 100)}, Fraction(99, 100) ** 200)


def test_roll_twice_is_marked_approximate_and_is_close():
    result, chances = figures("tables: {t: {entries: [{item: a}, {item: b}, {table: t, amount: 2}]}}")
    assert not result.exact
    assert float(chances["a"]) == pytest.approx(1 - (3 - 5**0.5) / 2, abs=1e-5)  # m = 1/3 + m²/3
    assert float(result.rewards[0].mean) == pytest.approx(1, abs=1e-5)


def test_using_up_a_big_deck_is_approximate_and_a_rare_card_never_reads_zero():
    cards = ", ".join(f"{{key: k{n}, name: N}}" for n in range(52))
    result, chances = figures(f"""tables:
      t: {{mode: each, entries: [{{table: deck, amount: 13}}, {{item: a, chance: 0.0001%}}]}}
      deck: {{mode: deck, entries: [{cards}]}}
    """)
    assert not result.exact
    assert chances.pop("a") == Fraction(1, 10**6)
    assert [float(chance) for chance in chances.values()] == pytest.approx([0.25] * 52, abs=0.05)


def test_a_roll_that_cannot_be_made_has_no_odds():
    with pytest.raises(Refusal, match="budget"):
        figures("tables: {t: {mode: each, entries: [{table: x, amount: 1000000}]}, x: {texts: [a, b]}}")


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        ("1/200", "0.5%"),
        ("1/3", "33.33%"),
        ("1/300", "0.333%"),
        ("1/1000000000", "0.0000001%"),
        ("999999/1000000", "> 99.99%"),
        ("1", "100%"),
        (Fraction(1, 10**400), "1e-398%"),
    ],
)
def test_percentages(chance, text):
    assert numbers.percent(voice(), Fraction(chance)) == text


gives = st.sampled_from(
    [{"item": "a"}, {"item": "b"}, {"item": "u"}, {"coins": "1d2-1 sp"}, {"nothing": True}, {"any": {}}]
)
modifiers = st.fixed_dictionaries(
    {},
    optional={
        "chance": st.just("1/2"),
        "amount": st.sampled_from(["2", "0-1", "1d2"]),
        "limit": st.sampled_from([{"campaign": 1}, {"player": 2}]),
        "when": st.sampled_from([{"level": "2+"}, {"level": "1"}]),
    },
)


def tables(calls):
    def table(style, rows):
        for at, row in enumerate(rows):
            row |= {"weight": {"weight": at + 1}, "range": {"range": ["1-2", "2", "4"][at]}}.get(style, {})
        return {"entries": rows} | {
            "each": {"mode": "each"},
            "deck": {"mode": "deck"},
            "once": {"mode": "deck", "reshuffle": False},
        }.get(style, {})

    entry = st.builds(lambda a, b: a | b, gives | calls | calls, modifiers)
    return st.builds(
        table,
        st.sampled_from(["faces", "weight", "range", "each", "deck", "once"]),
        st.lists(entry, min_size=2, max_size=3),
    )


outer = st.sampled_from(
    [
        {"table": "x"},
        {"table": "x", "amount": "2"},
        {"table": "x", "amount": "2", "distinct": True},
        {"box": "xx", "distinct": True},
        {"all": [{"table": "x"}, {"item": "u"}]},
    ]
)


@settings(max_examples=150)
@given(tables(outer), tables(gives))
def test_the_odds_are_those_of_every_possible_roll(top, inner):
    items = {"a": {"value": "1 gp"}, "b": {"value": "3 cp"}, "u": {"unique": True}}
    loaded = catalog(
        yaml.safe_dump({"items": items, "tables": {"t": top, "x": inner}, "boxes": {"xx": {"tables": ["x", "x"]}}})
    )

    def one_roll(source):
        return frozenset(
            (find.thing.key, find.amount) for find in stacked(roll(loaded, T, Facts(), Stock(), source).finds)
        )

    try:
        outcomes = every_outcome(one_roll, most=1500)
    except TooMany:
        assume(False)
    expected = defaultdict(lambda: [0, 0])
    for rewards, chance in outcomes.items():
        for key, amount in rewards:
            expected[key][0] += chance
            expected[key][1] += chance * amount
    result = odds(loaded, T, Facts(), Stock())
    assert result.exact
    assert {each.thing.key: [each.chance, each.mean] for each in result.rewards} == expected
    assert result.empty == outcomes.get(frozenset(), 0)
    assert result.worth == sum(expected[key][1] * value for key, value in (("a", 100), ("b", 3), ("sp", 10)))


def test_the_roller_fits_the_odds_by_chi_square():
    text = """tables:
      t: {die: 3d6, entries: [{range: 3-8, table: x}, {range: 10-13, item: a, chance: 70%}, {range: 14+, item: b}]}
      x: {entries: [{item: c, weight: 0.25}, {item: d, weight: 7}, {item: u, weight: 3, when: {class: bard}}]}
    """
    result, chances = figures(text)
    loaded, source, rolls = catalog(ITEMS + text), SeededSource(7), 20_000
    seen = Counter(roll(loaded, T, Facts(), Stock(), source).finds[0].thing.key for _ in range(rolls))
    chances[""] = result.empty
    assert seen.keys() == chances.keys()
    assert sum((seen[key] - rolls * p) ** 2 / (rolls * p) for key, p in chances.items()) < 18.47  # 4 degrees, p = 0.001


def test_a_loop_that_barely_dies_out_has_its_true_mean():
    result, _ = figures("tables: {t: {entries: [{weight: 501, item: a}, {weight: 499, table: t, amount: 2}]}}")
    assert float(result.rewards[0].mean) == pytest.approx(250.5, rel=1e-3)
