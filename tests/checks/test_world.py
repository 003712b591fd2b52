"""What `check` says about groups, rules, recipes and trade."""

import pytest

from bot.catalog.build import shipped_packs
from bot.checks.build import build
from tests.support.catalogs import problems

BASE = """
items:
  herb: {type: plant, value: 10 gp}
  paste: {type: stuff}
  salve: {type: potion, value: 50 gp}
  hood: {slot: head}
  boots: {slot: feet}
tables:
  outer: {mode: each, entries: [{table: inner}]}
  inner: {mode: each, entries: [{item: salve}]}
  clothes: {entries: [{item: hood}, {item: boots}]}
  hoods: {mode: each, entries: [{item: hood}]}
groups: {foes: [undead.gen], wares: [herb, salve.itm]}
world:
  creatures: {skeleton: {type: undead}}
  containers: {altar: {area: crypt, number: 2}}
"""


def warnings(*texts):
    assert problems(BASE, *texts) == {}
    return problems(BASE, *texts, level="warning")


def shops(text):
    return f"world: {{shops: {{{text}}}}}"


def test_a_loop_of_groups_is_named():
    found = problems("groups: {a: [b.grp], b: [elf.rce|a.grp], c: [a.grp]}")
    assert found == {"groups.a": "This is a loop of groups: a, b."}


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("dispatch: [{item: herb, target: elf.zzz}]", "dispatch.0.target"),
        ("dispatch: [{item: herb, source: elf.rce}]", "dispatch.0.source"),
        ("dispatch: [{item: herb, when: {difficulty: hrad}}]", "dispatch.0.when.difficulty"),
        ("groups: {odd: [elf.zzz]}", "groups.odd.0"),
        *(
            (f"recipes: {{r: {{needs: [{need}], gives: [{{item: salve}}]}}}}", "recipes.r.needs.0")
            for need in ("{item: herb, amount: 1d4}", "{coins: 1d4 gp}", "{table: inner}", "{item: herb, chance: 50%}")
        ),
    ],
)
def test_errors(text, path):
    assert list(problems(BASE, text)) == [path]


@pytest.mark.parametrize(
    ("rule", "field", "meant"),
    [
        ("item: herbs", "item", "herb"),
        ("table: iner", "table", "inner"),
        ("group: ware", "group", "wares"),
        ("item: herb, target: foe.grp", "target", "foes"),
        ("item: herb, target: skeletn.cre", "target", "skeleton"),
        ("item: herb, source: skeletn.cre", "source", "skeleton"),
        ("item: herb, source: skeleton.cre, replace_with: salv", "replace_with", "salve"),
    ],
)
def test_an_unknown_name_skips_its_rule(rule, field, meant):
    found = warnings(f"dispatch: [{{{rule}}}]")
    assert found[f"dispatch.0.{field}"].endswith(f"is skipped. Did you mean “{meant}”?")


def test_wildcards_and_container_numbers_are_known():
    assert warnings("dispatch: [{item: herb, source: '*.cre', target: 2.cnt|crypt.are}]") == {}


def test_a_table_to_equip_is_of_one_slot():
    rules = "dispatch: [{table: hoods, equip: true}, {table: clothes}, {table: clothes, equip: true}]"
    assert list(warnings(rules)) == ["dispatch.2.equip"]


def test_one_shop_that_pays_more_than_it_asks():
    assert warnings(shops("a: {buys_at: 100%}")) == {}
    assert warnings(shops("a: {buys_at: 110%}")) == {
        "world.shops.a.buys_at": "Buying salve at a and selling it at a gains 5 gp each time."
    }


@pytest.mark.parametrize(
    ("fields", "rules", "gains"),
    [
        ("accepts: [gem]", "", False),
        ("accepts: [potion]", "", True),
        ("accepts: [gem], items: [salve]", "", True),
        ("accepts: [gem], stock: outer", "", True),
        ("accepts: [gem]", "{table: outer, target: a.sto}", True),
        ("accepts: [gem]", "{table: outer, target: foes.grp}", False),
    ],
)
def test_two_shops_gain_only_if_the_cheap_one_can_have_the_item(fields, rules, gains):
    found = warnings(shops(f"a: {{{fields}, sells_at: 30%, buys_at: 10%}}, b: {{}}"), f"dispatch: [{rules}]")
    assert list(found.values()) == ["Buying salve at a and selling it at b gains 10 gp each time."] * gains


def test_rounding_goes_the_shops_way():
    two = shops("a: {sells_at: 40%, buys_at: 0}, b: {buys_at: 60%}")
    assert problems("items: {pin: {value: 1 cp}}", two, level="warning") == {}


@pytest.mark.parametrize(("fee", "gains"), [(2, True), (5, False)])
def test_a_chain_of_recipes_counts_its_coins(fee, gains):
    recipes = f"""
    recipes:
      boil: {{needs: [{{item: paste}}, {{coins: {fee} gp}}], gives: [{{item: salve}}]}}
      grind: {{needs: [{{item: herb, amount: 2}}], gives: [{{item: paste}}]}}
    """
    said = "This gains 3 gp each time, on average: buy at a, craft or use grind, craft or use boil, sell at a."
    assert warnings(shops("a: {}"), recipes) == ({"recipes.boil": said} if gains else {})


def test_a_recipe_that_multiplies_its_ingredient():
    recipes = "recipes: {grow: {needs: [{item: herb}], gives: [{item: herb, amount: 2}]}}"
    assert list(warnings(shops("a: {accepts: [plant]}"), recipes)) == ["recipes.grow"]


def test_an_item_whose_use_pays_more_than_its_price():
    found = warnings(shops("a: {}"), "items: {purse: {value: 5 gp, use: [{coins: 2d6 gp}]}}")
    assert found == {"items.purse.use": "This gains 2 gp each time, on average: buy at a, craft or use purse."}


def test_the_example_campaign_is_off_and_needs_only_the_starter_pack():
    packs = [pack for pack in shipped_packs() if pack.key in {"starter", "example-campaign"}]
    built = build(packs)
    assert ([pack.enabled for pack in packs], built.problems) == ([True, False], [])
    assert len(built.catalog.world.places) == 30
