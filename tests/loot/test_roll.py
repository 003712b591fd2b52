import pytest

from bot.catalog.catalog import Target
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.loot.facts import Facts
from bot.loot.haul import stacked
from bot.loot.roll import roll
from bot.loot.stock import Stock
from tests.support.catalogs import catalog, problems
from tests.support.sources import Scripted

T = Target("table", "t")


def rolled(text, source=None, facts=None, count=1):
    return roll(catalog(text), T, facts or Facts(), Stock(), source or SeededSource(1), count)


def names(haul):
    return [find.thing.name or find.reason for find in haul.finds]


def test_every_kind_of_entry():
    haul = rolled("""
        items: {gem: {name: Gem, type: stone}, rope: {}}
        groups: {outer: [inner.grp], inner: [rope.itm]}
        crates: {tin: {rewards: [{coins: 1}]}}
        boxes: {b: {tables: [one]}}
        tables:
          one: {mode: each, entries: [{item: gem}]}
          t:
            mode: each
            entries:
              - all: [{table: one, amount: 2}, {box: b}, {any: {type: stone}}, {any: {group: outer}}]
              - {item: gem, item_level: 3}
              - {coins: 7 sp, amount: 3}
              - {coins: 9 cp, amount: 0}
              - {keys: tin, amount: 2}
              - {role: Hero}
              - {text: "Owed [[3d1]] and [[2]]"}
              - {command: "heal %player%", amount: 2}
              - {nothing: true}
    """)
    assert [(find.thing.kind, find.thing.name, find.amount) for find in stacked(haul.finds)] == [
        ("item", "Gem", 4), ("item", "rope", 1), ("item", "Gem", 1), ("coins", "sp", 7), ("keys", "tin", 2),
        ("role", "Hero", 1), ("text", "Owed 3 and 2", 1), ("command", "heal %player%", 2),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("die", "rows", "ticket", "face", "given"),
    [
        ("", ["01-50", "51-00"], 100, 100, ["1"]),
        ("die: 4dF,", ["-4--1", "0+"], 1, -4, ["0"]),
        ("die: d66,", ["11-36", "41-66"], 19, 41, ["1"]),
        ("", ["1-3", "3-4"], 3, 3, ["0", "1"]),
        ("", ["1", "4"], 2, 4, ["1"]),
    ],
)
def test_ranges(die, rows, ticket, face, given):
    entries = ", ".join(f"{{range: '{faces}', text: {at}}}" for at, faces in enumerate(rows))
    haul = rolled(f"tables: {{t: {{{die} entries: [{entries}]}}}}", Scripted([ticket]))
    assert (haul.dice[0].face, names(haul)) == (face, given)


@pytest.mark.parametrize(
    ("when", "passing", "failing"),
    [
        ("level: 3-5", {"level": 5}, {"level": 6}),
        ("level: [1, 9+]", {"level": 12}, {"level": 2}),
        ("chapter: 3-", {}, {"chapter": 4}),
        ("difficulty: hard+", {"difficulty": "mythic"}, {"difficulty": "core"}),
        ("difficulty: easy-core", {}, {"difficulty": "hard"}),
        ("wave: 2", {"wave": 2}, {}),
        ("tier: 4+", {}, {"tier": 3}),
        ("time: [dusk, 22-4]", {"time": "3"}, {"time": "noon"}),
        ("class: Shadow Monk", {"character_class": "shadow-monk"}, {}),
        ("role: VIP", {"roles": frozenset({"vip"})}, {}),
        ("role: VIP, level: 1", {"pile": True}, {"pile": True, "level": 2}),
    ],
)
def test_conditions(when, passing, failing):
    text = f"tables: {{t: {{entries: [{{text: won, weight: 1, when: {{{when}}}}}]}}}}"
    assert names(rolled(text, facts=Facts(**passing))) == ["won"]
    assert names(rolled(text, facts=Facts(**failing))) == ["conditions"]


def test_a_deck_deals_every_card_before_it_reshuffles_or_runs_out():
    deck = "tables: {t: {mode: deck, %s entries: [{text: a}, {text: a}, {text: b}]}}"
    drawn = names(rolled(deck % "", count=9))
    assert [sorted(drawn[start : start + 3]) for start in (0, 3, 6)] == [["a", "a", "b"]] * 3
    assert names(rolled(deck % "reshuffle: false,", count=4))[3] == "deck_empty"


def test_distinct_never_repeats_a_row_within_one_roll():
    haul = rolled(
        "tables: {t: {mode: each, entries: [{table: x, amount: 4, distinct: true}]}, x: {texts: [a, b, c]}}", count=2
    )
    assert [sorted(names(haul)[start : start + 4]) for start in (0, 4)] == [["a", "b", "c", "no_repeats"]] * 2


def test_a_unique_comes_once_whatever_the_amount_and_a_limit_counts_wins():
    haul = rolled(
        "tables: {t: {mode: each, entries: [{key: u, name: U, unique: true, amount: 5}, {coins: 10, limit: {player: 2}}]}}",
        count=3,
    )
    assert [find.amount for find in stacked(haul.finds)] == [1, 20]
    assert names(haul)[-1] == "used_up"


def test_an_endless_loop_is_refused_by_name_and_a_finite_one_is_not():
    loop = "tables: {t: {entries: [{text: a}, {table: u, amount: %s}]}, u: {mode: each, entries: [{box: b}]}}\nboxes: {b: {tables: [t]}}"
    assert "t → u → t" in problems(loop % 2)["tables.t"]
    assert problems(loop % "1d2") == {}
    with pytest.raises(Refusal, match="looping through t"):
        rolled("tables: {t: {entries: [{text: a, when: {level: 5}}, {table: t}]}}")


def test_what_can_never_come_up_is_warned_of():
    warnings = problems(
        """
        tables:
          t:
            die: 1d6
            entries:
              - {range: 1-2, text: a, chance: 0}
              - {range: 2-3, text: b, amount: 0}
              - {range: 5-6, any: {type: none}}
              - {range: 7, text: c}
    """,
        level="warning",
    )
    assert {path.removeprefix("tables.t.entries") for path in warnings} == {
        "",
        ".0.chance",
        ".1.amount",
        ".1.range",
        ".2.any",
        ".3.range",
    }


def test_a_loop_that_is_endless_only_at_some_level_is_warned_of():
    loop = "tables: {t: {entries: [{table: t}, {text: a, when: {level: 1-4}}, {text: b, when: {level: %s}}]}}"
    assert "At level 5" in problems(loop % "6+", level="warning")["tables.t"]
    assert problems(loop % "5+", level="warning") == {}
