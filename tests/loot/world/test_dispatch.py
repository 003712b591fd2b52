import json
import time
from dataclasses import replace

import pytest

from bot.catalog.problems import Invalid
from bot.catalog.selectors import parse_selector, parse_source
from bot.dice import SeededSource
from bot.errors import Refusal
from bot.loot.world.dispatch import dispatch
from tests.support.catalogs import catalog

WORLD = """
items:
  gem: {name: Gem, type: gem}
  ring: {name: Ring, type: gem}
  sword: {name: Sword, type: weapon, slot: hand, stackable: false}
  axe: {name: Axe, type: weapon, slot: hand}
  wand: {name: Wand, type: wand, slot: hand}
  crown: {name: Crown, unique: true}
  orb: {name: Orb, unique: true}
tables:
  arms: {entries: [{item: sword}, {item: axe}]}
  mixed: {entries: [{table: arms}, {item: gem}]}
groups:
  all_elf: [elf.rce, half_elf.rce]
  bosses: [all_elf.grp, "dwarf.rce&evil.alg", absent.cre]
  blades: [sword.itm, axe]
  goods: [blades.grp, gem]
world:
  creatures:
    bones: {name: B, area: crypt, type: undead, level: 3, tier: 5, alignment: chaotic_evil, items: [ring, orb]}
    dwarf: {name: D, area: crypt, race: dwarf, gender: male, alignment: lawful_evil, level: 6, tier: 6, capacity: 3,
            items: [{item: axe, equipped: true}]}
    elf: {name: E, race: elf, class: mage, gender: female, alignment: neutral_good, level: 1, tier: 2, wears: [head],
          items: [{item: ring, amount: 4}]}
    half: {name: H, race: half-elf, kit: kensai, level: 9, tier: 10}
    mule: {name: M, capacity: 1, items: [wand]}
    imp: {name: I, summoned: true}
  shops:
    ribald: {name: R, tier: 1, items: [ring]}
    jeweller: {name: J, tier: 1, accepts: [gem], items: [ring]}
  containers:
    altar: {name: A, area: crypt, number: 2, tier: 9}
    chest: {name: C, area: town, number: 2}
"""
CREATURES = "bones dwarf elf half"


def runs(*rules, seeds=40):
    loaded = catalog(WORLD + "dispatch:\n" + "".join(f"  - {{{rule}}}\n" for rule in rules))
    return [dispatch(loaded, SeededSource(seed)) for seed in range(seeds)]


def run(*rules):
    return runs(*rules, seeds=1)[0]


def seen(rule, field):
    return {getattr(each, field) for result in runs(rule) for each in result.placements}


def keys(places):
    return " ".join(sorted(place.partition(".")[0] for place in places))


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("BONES.cre", "bones"),
        ("?.cre", CREATURES),
        ("dwarf.rce", "dwarf"),
        ("mage.cls", "elf"),
        ("kensai.kit", "half"),
        ("lawful_evil.alg", "dwarf"),
        ("evil.alg", "bones dwarf"),
        ("good.alg", "elf"),
        ("chaotic.alg", "bones"),
        ("undead.gen", "bones"),
        ("female.gnd", "elf"),
        ("3.lvl", "bones"),
        ("+3.lvl", "bones dwarf half"),
        ("3+.lvl", "bones dwarf half"),
        ("-3.lvl", "bones elf"),
        ("3-.lvl", "bones elf"),
        ("3-6.lvl", "bones dwarf"),
        ("9+.tir", "altar half"),
        ("ribald.sto", "ribald"),
        ("?.sto", "jeweller ribald"),
        ("?.cnt", "altar chest"),
        ("2.cnt|town.are", "chest"),
        ("crypt.are", "altar bones dwarf"),
        ("all_elf.grp", "elf half"),
        ("bosses.grp", "dwarf elf half"),
        ("3#dwarf.rce|male.gnd|evil.alg|crypt.are", "dwarf"),
        ("?.cre&!all-elf.grp", "bones dwarf"),
    ],
)
def test_targets(target, expected):
    assert keys(seen(f'item: gem, target: "{target}"', "target")) == expected


@pytest.mark.parametrize(
    ("target", "counts"),
    [
        ("?", {1}),
        ("*#", {8}),
        ("*.cre", {4}),
        ("1#", {1}),
        ("2#", {2}),
        ("2-6#", {2, 3, 4, 5, 6}),
        ("20%#", {2}),
        ("1%#", {1}),
        ("9#?.sto", {2}),
    ],
)
def test_counts(target, counts):
    results = runs(f'item: gem, target: "{target}"')
    assert {len(each.placements) for each in results} == counts
    assert all(len({each.target for each in result.placements}) == len(result.placements) for result in results)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("bones.cre", {"bones"}),
        ("?.cre", {"bones", "elf"}),
        ("*.cre", {"bones elf"}),
        ("ribald.sto", {"ribald"}),
        ("?.sto", {"ribald", "jeweller"}),
        ("*.sto", {"jeweller ribald"}),
    ],
)
def test_sources(source, expected):
    results = runs(f'item: ring, source: "{source}", target: altar.cnt')
    assert {keys(each.source for each in result.placements) for result in results} == expected
    assert {keys(each.place for each in result.removals) for result in results} == expected


def test_a_holding_moves_whole_and_is_replaced():
    result = run("item: ring, source: elf.cre, target: altar.cnt, replace_with: gem")
    assert [(each.key, each.target, each.amount, each.tokens) for each in result.placements] == [
        ("ring", "altar.cnt", 4, ("elf.cre/ring",)),
        ("gem", "elf.cre", 1, ("elf.cre/ring#replacement",)),
    ]


@pytest.mark.parametrize(
    ("rule", "field", "expected"),
    [
        ("item: gem", "amount", {1}),
        ("item: gem, amount: 1", "amount", {1}),
        ("item: gem, amount: 2", "amount", {2}),
        ("item: gem, amount: 0-5", "amount", {1, 2, 3, 4, 5}),
        ("item: gem, amount: 20, target: dwarf.cre", "amount", {20}),
        ("item: sword, amount: 7-40, target: dwarf.cre", "amount", {2}),
        ("item: axe, target: half.cre", "equipped", {False}),
        ("item: axe, target: half.cre, equip: 0", "equipped", {False}),
        ("item: axe, target: half.cre, equip: 1", "equipped", {True}),
        ("item: axe, target: half.cre, equip: '?'", "equipped", {False, True}),
        ("item: axe, target: altar.cnt, equip: 1", "equipped", {False}),
        ("table: arms, target: dwarf.cre, equip: 1", "equipped", {True}),
        ("item: wand, target: '?.cre', equip: 1", "target", {"bones.cre", "half.cre"}),
        ("item: gem", "stealable", {False}),
        ("item: gem, steal: 0", "stealable", {False}),
        ("item: gem, steal: 1", "stealable", {True}),
        ("item: gem, steal: '?'", "stealable", {False, True}),
        ("group: goods", "key", {"sword", "axe", "gem"}),
        ("group: goods, target: jeweller.sto", "key", {"gem"}),
        ("item: axe, target: '?.sto'", "target", {"ribald.sto"}),
        ("table: mixed, target: '?.sto'", "target", {"ribald.sto"}),
        ("table: arms", "kind", {"table"}),
        ("item: orb, source: bones.cre, target: 'crypt.are'", "target", {"dwarf.cre", "altar.cnt"}),
    ],
)
def test_options(rule, field, expected):
    assert seen(rule, field) == expected


@pytest.mark.parametrize(
    ("tier", "expected"),
    [
        ("5", "bones chest"),
        ("6+", "altar chest dwarf half"),
        ("6-", "bones chest dwarf elf jeweller ribald"),
        ("3-9", "altar bones chest dwarf"),
    ],
)
def test_tiers(tier, expected):
    assert keys(seen(f"item: gem, target: '*#', when: {{tier: {tier}}}", "target")) == expected


@pytest.mark.parametrize(
    ("fact", "test"),
    [
        *(("chapter", each) for each in ("3", "3+", "3-", "3-5")),
        *(("difficulty", each) for each in ("core", "hard+", "normal-", "normal-hard")),
    ],
)
def test_other_conditions_wait_for_the_search(fact, test):
    assert run(f"item: gem, when: {{{fact}: {test}}}").placements[0].when.dump() == {fact: [test]}


@pytest.mark.parametrize(("chance", "low", "high"), [("1%", 0, 12), ("50%", 165, 235), ("100%", 400, 400)])
def test_chance(chance, low, high):
    results = runs(f"item: gem, chance: {chance}", seeds=400)
    assert low <= sum(len(each.placements) for each in results) <= high
    assert all(len(each.placements) + len(each.skipped) == 1 for each in results)


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("item: nope", "no item"),
        ("table: nope", "no table"),
        ("group: nope", "no group"),
        ("group: all_elf", "has no items"),
        ("item: gem, target: nope.grp", "no group"),
        ("item: gem, target: nope.cre", "no place"),
        ("item: gem, target: imp.cre", "can take it"),
        ("item: gem, target: mule.cre", "can take it"),
        ("item: gem, source: elf.cre", "does not have it"),
        ("item: gem, amount: 0", "zero"),
        ("item: ring, source: elf.cre, replace_with: nope", "no item"),
        ("item: ring, source: elf.cre, target: imp.cre", "can take it"),
        ("table: mixed, equip: yes", "one slot"),
        ("item: orb", "unique"),
    ],
)
def test_skipped(rule, reason):
    result = run(rule)
    assert (result.placements, result.removals, [each.rule for each in result.skipped]) == ((), (), [1])
    assert reason in str(result.skipped[0].reason)


def test_rules_spread_out():
    for result in runs(*["item: gem, target: '?.cnt'"] * 6):
        assert keys(each.target for each in result.placements) == "altar altar altar chest chest chest"


def test_what_was_placed_is_not_moved():
    result = run("item: gem, target: elf.cre", "item: gem, source: elf.cre")
    assert ([each.rule for each in result.skipped], result.removals) == ([2], ())


def test_a_creature_fills_up():
    assert [each.rule for each in run(*["item: gem, target: dwarf.cre"] * 3).skipped] == [3]

    result = run(*(f"item: sword, target: {who}.cre, equip: yes" for who in ("dwarf", "dwarf", "half")))
    assert [(each.place, each.item) for each in result.removals] == [("dwarf.cre", "axe")]
    assert [each.contest for each in result.placements] == ["hand", "hand", ""]


def test_a_unique_is_placed_once():
    assert [each.amount for each in run("item: crown, target: '*#', amount: 3", "item: crown").placements] == [1]


def test_tokens_follow_what_a_rule_gives():
    result = run("item: axe, key: mine", "item: gem, chance: 0", "item: gem, target: '2#'")
    assert [each.tokens for each in result.placements] == [("mine#1",), ("item:gem@2#1",), ("item:gem@2#2",)]


@pytest.mark.parametrize(
    "text", ["", "elf.rce|", "x#elf.rce", "6-2#", "101%#", "?.rce", "a.lvl", "a.b", "a.rce|2#b.rce"]
)
def test_unreadable_selectors(text):
    with pytest.raises(Invalid):
        parse_selector(text)


@pytest.mark.parametrize("text", ["elf.rce", "2#?.cre", "!a.cre", "a.cre|b.cre", "*"])
def test_unreadable_sources(text):
    with pytest.raises(Invalid):
        parse_source(text)


def test_too_many_placements(monkeypatch):
    monkeypatch.setattr("bot.loot.world.dispatch.MAX_PLACEMENTS", 7)
    with pytest.raises(Refusal, match="past 7 placements"):
        run("item: gem, target: '*#'")


def test_a_large_world():
    creatures = {f"c{n}": {"name": "C", "level": n % 20, "area": f"a{n % 7}", "capacity": 9} for n in range(5000)}
    rules = [{"item": "gem", "target": f"10#{n % 15}+.lvl|!a{n % 7}.are"} for n in range(1000)]
    loaded = catalog(
        json.dumps({"items": {"gem": {"name": "G"}}, "world": {"creatures": creatures}, "dispatch": rules})
    )
    start = time.process_time()
    assert len(dispatch(loaded, SeededSource(1)).placements) == 10_000
    assert time.process_time() - start < 10


def test_command_line(cli, tmp_path):
    path = tmp_path / "world.yaml"
    path.write_text(WORLD + "dispatch: [{item: ring, source: elf.cre, target: altar.cnt}, {item: orb}, {group: goods}]")
    arguments = ("dispatch", "--catalog", path, "--seed", "7")
    status, out, _ = cli(*arguments, "--json")
    assert (status, out) == (0, cli(*arguments, "--json")[1])
    moved, made = json.loads(out)["placements"]
    assert [moved[field] for field in ("item", "target", "amount", "source")] == ["ring", "altar", 4, "elf"]
    assert made["source"] is None
    assert json.loads(out)["skipped"] == [{"rule": 2, "reason": "It is unique, and the world already has it."}]
    assert "from elf.cre" in cli(*arguments)[1]


@pytest.mark.parametrize("rule", ["group: blades", "item: gem, target: blades.grp"])
def test_a_loop_of_groups_is_never_followed(rule):
    loaded = replace(
        catalog(WORLD + f"dispatch: [{{{rule}}}]"), groups={"blades": ["goods.grp"], "goods": ["blades.grp"]}
    )
    assert "loop: blades, goods" in str(dispatch(loaded, SeededSource(1)).skipped[0].reason)


def test_an_unreadable_target_is_skipped():
    loaded = catalog(WORLD + "dispatch: [{item: gem}]")
    world = replace(loaded.world, rules={0: loaded.world.rules[0].model_copy(update={"target": "elf"})})
    assert "not a selector" in str(dispatch(replace(loaded, world=world), SeededSource(1)).skipped[0].reason)
