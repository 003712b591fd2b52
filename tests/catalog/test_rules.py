"""What the format allows, at the edges of each rule."""

from fractions import Fraction

import pytest

from tests.support.catalogs import catalog, problems


def one_entry(fields):
    return f"tables: {{t: {{mode: each, entries: [{{{fields}}}]}}}}"


@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [
        ("key", "k" * 64, "k" * 65),
        ("key", "0_a-b", "_a"),
        ("key", "a", "É"),
        ("name", "é" * 1000, "é" * 1001),
        ("name", "x", "' '"),
        ("image", "https://a.b/" + "x" * 2036, "https://a.b/" + "x" * 2037),
        ("image", "/a/b.png", "'a b.png'"),
        ("image", "a..b.png", "a/../../b.png"),
        ("slot", "left-hand", "left hand"),
        ("amount", "2-6", "6-2"),
        ("amount", "1d4+1", "1.5"),
        ("chance", "100%", "101%"),
        ("chance", ".5", "-0.5"),
        ("value", "1d6 sp", "1d6-1 sp"),
        ("value", "5", "5 zorkmids"),
        ("unique", "yes", "perhaps"),
    ],
    ids=lambda value: value[:12],
)
def test_entry_fields(field, good, bad):
    def entry(value):
        return one_entry(
            ", ".join(f"{name}: {text}" for name, text in ({"key": "k", "name": "N"} | {field: value}).items())
        )

    assert problems(entry(good)) == {}
    assert list(problems(entry(bad))) == [f"tables.t.entries.0.{field}"]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ("amount: 2", "gives nothing"),
        ("name: Rope", "needs a “key”"),
        ("coins: 1, text: a", "one thing"),
        ("coins: 1, slot: a", "Only an item"),
    ],
)
def test_an_entry_gives_exactly_one_thing(fields, why):
    assert why in problems(one_entry(fields))["tables.t.entries.0"]


@pytest.mark.parametrize(("count", "ok"), [(0, False), (1, False), (2, True), (1000, True), (1001, False)])
def test_a_face_table_has_2_to_1000_entries(count, ok):
    assert (not problems(f"tables: {{t: {{texts: {['x'] * count}}}}}")) == ok


@pytest.mark.parametrize(("count", "ok"), [(0, False), (1, True), (10, True), (11, False)])
def test_a_box_has_1_to_10_tables(count, ok):
    assert (not problems(f"tables: {{t: {{texts: [a, b]}}}}\nboxes: {{b: {{tables: {['t'] * count}}}}}")) == ok


@pytest.mark.parametrize(("length", "ok"), [(200, True), (201, False)])
def test_a_tables_name_has_200_characters(length, ok):
    assert (not problems(f"tables: {{t: {{name: {'n' * length}, texts: [a, b]}}}}")) == ok


@pytest.mark.parametrize(("length", "ok"), [(496, True), (497, False)])
def test_a_boxs_summary_has_1000_characters(length, ok):
    assert len(f"2, 2: {'x' * 496}, {'x' * 496}") == 1000
    found = problems(f"tables: {{t: {{texts: [a, {'x' * length}]}}}}\nboxes: {{b: {{tables: [t, t]}}}}")
    assert list(found) == ([] if ok else ["boxes.b"])


def test_every_check_of_a_crate():
    found = problems("""
        rarities: {common: {weight: 0}, rare: {weight: -1}}
        crates:
          empty: {rewards: []}
          bare: {name: Bare}
          bad:
            rewards: [{coins: 1, weight: 0}]
            minigame: {cards: {columns: 11, rows: 11, count: 101}}
            milestones:
              - {openings: 0, rewards: [{coins: 1}]}
              - {openings: 5, rewards: [{coins: 1}]}
              - {openings: 5, rewards: [{coins: 2}]}
          tight: {rewards: [{coins: 1}], minigame: {cards: {columns: 2, rows: 2, count: 5}}}
    """)
    assert list(found) == [
        "rarities.common.weight",
        "rarities.rare.weight",
        "crates.empty.rewards",
        "crates.bare.rewards",
        "crates.bad.rewards.0.weight",
        "crates.bad.minigame.cards.columns",
        "crates.bad.minigame.cards.count",
        "crates.bad.minigame.cards.rows",
        "crates.bad.milestones.0.openings",
        "crates.bad.milestones.2.openings",
        "crates.tight.minigame.cards",
    ]


def test_a_rewards_weight_is_its_own_else_its_raritys_else_one():
    text = """
        rarities: {common: {weight: 70}, rare: {weight: 30}}
        items: {a: {rarity: Common}}
        crates:
          c:
            rarities: {rare: {weight: 5}}
            rewards: [{item: a}, {item: a, rarity: rare}, {coins: 1, rarity: odd}, {item: a, weight: 0.5}]
    """
    loaded = catalog(text)
    crate = loaded.crates["c"]
    assert [loaded.reward_weight(crate, reward) for reward in crate.rewards] == [70, 5, 1, Fraction(1, 2)]
    assert list(problems(text, level="warning")) == ["crates.c.rewards.2.rarity"]


@pytest.mark.parametrize(
    ("typed", "low", "high", "unit"),
    [
        ("25", 25, 25, "gp"),
        ("2d6x10 GP", 20, 120, "gp"),
        ("2d6ep", 2, 12, "ep"),
        ("2-6 sp", 2, 6, "sp"),
        ("'1,000 po'", 1000, 1000, "gp"),
    ],
)
def test_coins(typed, low, high, unit):
    coins = catalog(one_entry(f"coins: {typed}")).tables["t"].rows[0].coins
    assert (coins.amount.low, coins.amount.high, coins.unit) == (low, high, unit)


def test_a_packs_own_coins_replace_the_built_in_ones():
    own = "currencies: {favour: {name: Favour}, mark: {name: Mark, value: 20, default: true}}\n"
    assert catalog(own + one_entry("coins: 3")).tables["t"].rows[0].coins.unit == "mark"
    assert "not a coin" in problems(own + one_entry("coins: 3 gp"))["tables.t.entries.0.coins"]
