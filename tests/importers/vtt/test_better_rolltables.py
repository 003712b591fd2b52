import json
from fractions import Fraction

import pytest

from tests.support.imports import damage_test, imported
from tests.support.payouts import means, rewards, warnings


def flags(given):
    return {"flags": {"better-rolltables": {name.replace("_", "-"): value for name, value in given.items()}}}


def table(*results, name="Stall", **given):
    rows = [
        {"range": [at, at]} | ({"type": 0, "text": each} if isinstance(each, str) else each)
        for at, each in enumerate(results, 1)
    ]
    head = {"_id": f"id{name}", "name": name, "formula": f"1d{len(rows)}"}
    return head | {"results": rows} | flags({"table_type": "loot"} | given)


def item(text, **given):
    return {"type": 2, "collection": "world.items", "resultId": "x", "text": text} | flags(given)


def between(text, low, high):
    return item(text, brt_percentage_low_value=low, brt_percentage_high_value=high)


def read(*tables):
    return imported(json.dumps(tables), "t.json")


@pytest.mark.parametrize("key", ["loot_amount_key", "harvest_amount_key"])
def test_a_table_is_rolled_its_number_of_times_and_pays_its_coins_once(key):
    result = read(table("Cup", "Pin", table_currency_string="1d6*10[gp], 4[sp]", **{key: "1d4+1"}))
    assert means(result, "Stall") == {"cup": 1.75, "pin": 1.75, "gp": 35, "sp": 4}
    assert not result.problems


@pytest.mark.parametrize("rolls", ["1", "3"])
@pytest.mark.parametrize(
    "link", [{"type": 1, "collection": "RollTable", "resultId": "idStall", "text": "Old"}, "[Stall]"]
)
def test_a_roll_from_another_table_is_one_roll_without_coins(link, rolls):
    result = read(
        table("Cup", "Pin", table_currency_string="5[gp]", loot_amount_key=rolls), table(link, "Hat", name="Fair")
    )
    assert means(result, "Fair") == {"cup": 0.25, "pin": 0.25, "hat": 0.5}
    assert means(result, "Stall") == {"cup": int(rolls) / 2, "pin": int(rolls) / 2, "gp": 5}


def test_distinct_results_do_not_repeat():
    result = read(table("Cup", "Pin", "Hat", loot_amount_key="2", brt_distinct_result=True))
    assert float(rewards(result, "Stall")["cup"].chance) == pytest.approx(2 / 3)


def test_a_table_that_the_module_is_off_for_is_rolled_once():
    result = read(table("Cup", "Pin", loot_amount_key="4", table_type="none"))
    assert means(result, "Stall")["cup"] == 0.5
    assert "rolled once" in warnings(result)


def test_percentages_decide_the_odds_and_share_the_rolls_where_they_overlap():
    rows = between("Crown", 0, 1), between("Cup", 1.1, 50), between("Pin", 50, 90), between("Hat", 9, 8)
    result = read(table(*rows, brt_use_percentage=True))
    chances = {name: each.chance * 2_000 for name, each in rewards(result, "Stall").items()}
    assert chances == {"crown": 20, "cup": 979, "pin": 801}
    assert "leave 10% that gives nothing" in warnings(result)
    assert "hold no roll" in warnings(result)


def test_a_result_with_no_percentages_covers_them_all():
    result = read(table(between("Crown", 0, 10), "Cup", "Pin", brt_use_percentage=True))
    assert rewards(result, "Stall")["crown"].chance == Fraction(1, 30)


@pytest.mark.parametrize(
    ("text", "paid"),
    [
        ("<p>/currency 32gp 1d2sp</p>", {"gp": 32, "sp": 1.5}),
        ("((2d8+1)*10)cp (6d8+3)sp", {"cp": 100, "sp": 30}),
        ("100*1d6[gp],4d4+4[sp]", {"gp": 350, "sp": 14}),
        ("{1,000[gp], 2d4-1 [sp]}", {"gp": 1000, "sp": 4}),
        ("[[/r 5d6]]{Copper} and [[/r 1d6*100]]{Electrum}", {"cp": 17.5, "ep": 350}),
        ("Cup | {2[gp]} | Pin", {"cup": 1, "gp": 2, "pin": 1}),
        ("Arrows ([[2d6]])", {"arrow": 7}),
        ("2 torches and 5 gp", {"torch": 2, "gp": 5}),
    ],
)
def test_what_a_text_pays(text, paid):
    result = read(table(text, text))
    assert means(result, "Stall") == paid
    assert not result.problems


def test_commands_give_a_price_a_quantity_and_a_load():
    result = read(table("Herb @price[25] @quantity[1d6] @weight[0.1]", "Agate @price[4d4] @weight[1d2]"))
    herb, agate = result.report.catalog.tables["stall"].rows
    assert (herb.name, herb.value.amount.notation, herb.value.unit) == ("Herb", "25", "gp")
    assert (herb.amount.notation, herb.load) == ("1d6", Fraction(1, 10))
    assert (agate.value.amount.notation, agate.load) == ("4d4", None)
    assert "“@weight[1d2]” was left out" in warnings(result)


def test_a_linked_item_has_its_custom_name_and_quantity_and_stays_one_item():
    renamed = item("Dagger", brt_result_custom_name="Fang", brt_result_custom_quantity="1d3")
    older = item("Flint and steel", brt_result_formula={"formula": "4"})
    assert means(read(table(renamed, older)), "Stall") == {"fang": 1, "flint and steel": 2}


def test_a_price_in_the_title_is_each_items_worth_however_often_it_is_rolled():
    result = read(table("Vase", "Mask", name="100 gp Art Objects", loot_amount_key="2"))
    vase = rewards(result, "100 gp Art Objects")["vase"]
    assert (vase.mean, vase.thing.price) == (1, 100)


WHOLE = json.dumps(
    [
        table(
            "Herb @price[2] @weight[1] | 2 [Fair]",
            "/currency 3gp",
            loot_amount_key="1d4",
            table_currency_string="5[gp]",
        ),
        table(between("Cup", 0, 1), between("Pin", 1, 90), name="Fair", brt_use_percentage=True),
    ]
)
test_a_damaged_file_gives_a_pack_or_a_refusal = damage_test(WHOLE, "t.json")
