import pytest

CATALOG = """
rarities: {common: {weight: 9}, rare: {weight: 1}}
tables:
  finds: {entries: [{key: rag, name: Rag, rarity: common, weight: 999999}, {key: gem, name: Gem, rarity: rare, weight: 1}]}
  plain: {texts: [a, b]}
crates: {taken: {rewards: [{coins: 1}]}}
"""


async def drafted(table, source="finds", **answers):
    form = await table.gm.slash(table.channel, "crate create", name="Goblin sack", table=source)
    return await table.submit(table.gm, form, **answers)


async def test_a_crate_is_previewed_then_stored_with_the_campaign(seat):
    table = await seat(CATALOG)
    draft = await drafted(table, cards="2x2", milestone="every 2", reward="50 gp", pity="rare within 2")
    assert "Gem (rare) · 0.0001%" in draft
    assert "Every 2 openings: 50 gp" in draft
    assert "goblin-sack" not in await table.suggest(table.gm, "crate give", "crate")
    await table.restart()
    first, second = await table.click_at_once(draft, [(table.gm, "Confirm")] * 2)
    assert sorted("no longer waiting" in each for each in (first, second)) == [False, True]
    await table.restart()
    await table.give(table.alice, "Goblin sack", 2)
    await table.click(table.alice, await table.slash(table.alice, "crate open", count=2), "4")
    held = await table.held(table.alice)
    assert (held["items"], held["coins"]) == ({"rag": 1, "gem": 1}, {"gp": 50})
    elsewhere = table.env.create_guild("Other")
    stranger = elsewhere.add_member(table.env.create_user("zed"))
    assert list(await table.suggest(stranger, "crate open", "crate", where=elsewhere.create_text_channel("t"))) == [
        "taken"
    ]


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        ({"cards": "11x2"}, "Cards: This must be a whole number from 1 to 10"),
        ({"milestone": "1", "reward": "-5 gp"}, "Milestone reward: “-5 gp” is below zero"),
        ({"cards": "many"}, "like 3x2"),
        ({"milestone": "0"}, "from 1 to"),
        ({"milestone": "5", "reward": "roll on Ponies"}, "no table called “Ponies”"),
        ({"pity": "epic 5"}, "no rarity"),
        ({"pity": "rare 5"}, "Pity: No reward of this crate is “rare” or better"),
    ],
)
async def test_a_bad_answer_is_explained(seat, answers, why):
    assert why in await drafted(await seat(CATALOG), "plain", **answers)


async def test_cancel_a_taken_name_and_a_player(seat):
    table = await seat(CATALOG)
    assert "Nothing changed" in await table.click(table.gm, await drafted(table), "Cancel")
    assert list(await table.suggest(table.gm, "crate give", "crate")) == ["taken"]
    assert "already a crate" in await table.slash(table.gm, "crate create", name="Taken", table="finds")
    assert "game master" in await table.slash(table.alice, "crate create", name="Mine", table="finds")


async def test_a_campaigns_crate_survives_the_loss_of_its_table_until_a_restart(seat):
    table = await seat(CATALOG)
    await table.click(table.gm, await drafted(table), "Confirm")
    await table.rewrite("crates: {taken: {rewards: [{coins: 1}]}}")
    assert list(await table.suggest(table.gm, "crate give", "crate")) == ["taken", "goblin-sack"]
    await table.restart()
    assert list(await table.suggest(table.gm, "crate give", "crate")) == ["taken"]
