"""Names that differ stay apart, and equal ones are refused."""

import pytest

from bot.catalog.archive import unzipped, zipped
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import Request, require
from bot.storage.models import StoredPack

CATALOG = """
items: {dagger: {name: Dagger}}
tables:
  embers: {name: Hot embers, mode: each, entries: [{key: ember, name: Ember}]}
  icicles: {mode: each, entries: [{key: icicle, name: Icicle}]}
crates: {gold: {name: Gold crate, rewards: [{coins: 1}]}}
"""
LONG = "The very long name of a thing that was found beneath the old mill at "
PAIRS = [
    ("🔥 Chest", "❄️ Chest"),
    ("Сундук 1", "Ларец 1"),
    ("Chest!", "Chest?"),
    ("Chest!", "Chest"),
    (LONG + "dawn", LONG + "dusk"),
]


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def draft(table, name, source, **answers):
    form = await table.gm.slash(table.channel, "crate create", name=name, table=source)
    return await table.submit(table.gm, form, **answers)


async def create(table, name, source, **answers):
    assert "is ready" in await table.click(table.gm, await draft(table, name, source, **answers), "Confirm")


async def preview(table, name, text):
    form = await table.gm.slash(table.channel, "catalog paste")
    return await table.submit(table.gm, form, name=name, text=text)


async def paste(table, name, text):
    shown = await preview(table, name, text)
    assert "is in" in await table.click(table.gm, shown, "Confirm")
    return shown


async def add(table, file, text, **options):
    shown = await table.slash(table.gm, "catalog add", file=(file, text.encode()), **options)
    assert "is in" in await table.click(table.gm, shown, "Confirm")
    return shown


async def odds(table, name):
    return await table.slash(table.gm, "odds", name=name)


async def award(table, item):
    return await table.slash(table.gm, "gm award", item=item, to="@alice")


async def keys_in(table_key, table):
    request = Request(table.services, table.guild.id)
    await require(request, Guard.ANYONE)
    return {row.name: row.key for row in request.presentation.catalog.tables[table_key].rows}


@pytest.mark.parametrize(("one", "other"), PAIRS)
async def test_crates_stay_apart(table, one, other):
    await create(table, one, "embers")
    await table.give(table.alice, one)
    await create(table, other, "icicles")
    await table.give(table.bob, other)
    await table.slash(table.alice, "crate open", crate=one)
    await table.slash(table.bob, "crate open", crate=other)
    assert [(await table.held(each))["items"] for each in (table.alice, table.bob)] == [{"ember": 1}, {"icicle": 1}]


async def test_the_name_of_another_crate_is_refused_and_ones_own_is_remade(table):
    refused = await table.slash(table.gm, "crate create", name="gold  CRATE", table="embers")
    assert "already a crate called “Gold crate”" in refused
    await create(table, "❄️ Chest", "embers")
    await table.give(table.alice, "❄ chest")
    await create(table, "❄ chest", "icicles")
    await table.slash(table.alice, "crate open")
    assert (await table.held(table.alice))["items"] == {"icicle": 1}


@pytest.mark.parametrize("command", ["catalog remove", "catalog disable"])
async def test_keys_of_a_crate_that_is_gone_wait_for_that_crate(table, command):
    await create(table, "Chest!", "embers")
    await table.give(table.alice, "Chest!")
    await table.slash(table.gm, command, pack="crate-chest")
    await create(table, "Chest?", "icicles")
    assert "chest" not in await table.suggest(table.gm, "crate give", "crate")
    await create(table, "Chest!", "embers")
    await table.slash(table.alice, "crate open", crate="Chest!")
    assert (await table.held(table.alice))["items"] == {"ember": 1}


async def test_a_crate_under_the_plain_slug_of_its_name_keeps_that_key(table):
    await add(table, "crate-chest.yaml", "crates: {chest: {name: 🔥 Chest, rewards: [{table: embers}]}}")
    await create(table, "Chest", "embers")
    await create(table, "🔥 Chest", "icicles")
    assert "Icicle" in await odds(table, "chest")
    assert "Ember" in await odds(table, "Chest")


async def test_a_milestone_pays_the_keys_of_the_crate_that_it_names(table):
    await create(table, "🔥", "embers")
    assert "🔥" in (await draft(table, "❄️", "icicles", milestone="1", reward="🔥 keys")).text.split("At 1 opening")[1]


@pytest.mark.parametrize(("one", "other"), PAIRS)
async def test_packs_and_tables_stay_apart_and_each_is_still_updated(table, one, other):
    await paste(table, one, "1. Ash\n2. Soot")
    second = await paste(table, other, "1. Frost\n2. Rime")
    assert "new version" not in second
    assert "overrides" not in second
    assert "new version" in await paste(table, other, "1. Hail\n2. Rime")
    assert "Ash" in await odds(table, one)
    assert "Hail" in await odds(table, other)
    await table.slash(table.gm, "catalog remove", pack=other)
    assert "Ash" in await odds(table, one)
    assert "Hail" not in await odds(table, other)


async def test_native_packs_with_no_name_of_their_own_stay_apart(table):
    await add(table, "a.yaml", "tables: {a: {texts: [Ash, Soot]}}", name="Loot!")
    await add(table, "b.yaml", "tables: {b: {texts: [Frost, Rime]}}", name="Loot?")
    assert "Ash" in await odds(table, "a")


async def test_a_pack_stored_without_its_title_is_still_updated_and_kept_apart(table):
    await paste(table, "Bob's gems", "1. Ash\n2. Soot")

    async def forget_title():
        stored = await StoredPack.get()
        await StoredPack.all().update(archive=zipped(unzipped(stored.archive)))

    await table.services.database.write(forget_title)
    assert "new version" not in await preview(table, "Bobs gems?", "1. Frost\n2. Rime")
    assert "new version of the pack bobs-gems" in await preview(table, "bob's gems", "1. Frost\n2. Rime")


async def test_reordered_tables_and_rows_keep_their_keys(table):
    first, second = "Gems!:\n1. Opal!\n2. Opal?\n\n", "Gems?:\n1. Jet\n2. Dagger?\n\n"
    await paste(table, "Mine", first + second)
    before = await keys_in("gems", table)
    assert before["Opal!"] == "opal" != before["Opal?"]
    assert (await keys_in("gems-2", table))["Dagger?"] != "dagger"
    await paste(table, "Mine", second + "Gems!:\n1. Opal?\n2. Opal!\n")
    assert await keys_in("gems", table) == before


async def test_another_packs_name_is_refused_for_a_table_or_a_crate(table):
    assert "already the name of embers" in await preview(table, "Hot embers", "1. Ash\n2. Soot")
    pack = b"crates: {mine: {name: Gold crate, rewards: [{coins: 2}]}}"
    assert "already the name of gold" in await table.slash(table.gm, "catalog add", file=("p.yaml", pack))


async def test_a_table_whose_name_is_its_key_is_found_by_it(seat):
    table = await seat()
    assert "both called “Rumours”" in await paste(table, "Rumours", "1. Ash\n2. Soot")
    assert "Soot" in await odds(table, "Rumours")


async def test_a_name_that_two_things_share_is_not_guessed(table):
    pack = (
        "items: {knife: {name: Dagger}, a: {name: Old map}, b: {name: Old map}}\n"
        "tables: {c: {name: Old loot, texts: [x, y]}, d: {name: Old loot, texts: [x, y]}}"
    )
    assert "knife and dagger are both called “Dagger”" in await add(table, "p.yaml", pack)
    assert "could mean a, b" in await award(table, "old map")
    assert "could mean c, d" in await odds(table, "old loot")


async def test_a_suggested_pack_is_not_mistaken_for_one_named_like_its_key(table):
    await paste(table, "pack", "1. Ash\n2. Soot")
    await table.slash(table.gm, "catalog disable", pack="pack")
    assert list(await table.suggest(table.gm, "loot", "box")) == ["pack"]


async def test_dispatched_items_stay_apart(table):
    await add(table, "items.2da", "a#axe ?.cnt\na!axe ?.cnt\na#axe ?.cre\n")
    assert len(await table.suggest(table.gm, "gm award", "item", "a-axe")) == 2


async def test_awards_stay_apart(table):
    await paste(table, "Finds", "1. Rosé wine\n2. Rose wine")
    for name in (LONG + "dawn", LONG + "dusk", LONG + "dusk", "Rose wine", "Rosé wine", "Rosé wine"):
        assert name[:20] in await award(table, name)
    assert sorted((await table.held(table.alice))["items"].values()) == [1, 1, 2, 2]


async def test_a_held_items_name_comes_before_anothers_key(table):
    await paste(table, "Finds", "1. Opal!\n2. Opal")
    await award(table, "Opal!")
    await award(table, "Opal")
    await table.slash(table.alice, "bag drop", item="Opal")
    assert (await table.held(table.alice))["items"] == {"opal": 1}


async def test_a_pack_whose_crate_would_take_over_held_keys_says_so(table):
    await add(table, "a.yaml", "crates: {chest: {name: Fire chest, rewards: [{coins: 1}]}}")
    await table.give(table.alice, "chest", 2)
    await table.slash(table.gm, "catalog remove", pack="a")
    shown = await add(table, "b.yaml", "crates: {chest: {name: Ice hoard, rewards: [{coins: 9999}]}}")
    assert "hold for Fire chest (2) open Ice hoard" in shown


async def test_a_character_that_cannot_be_seen_does_not_make_another_name(table):
    refused = await table.slash(table.gm, "crate create", name="Gold\u200b crate", table="embers")
    assert "already a crate called" in refused
