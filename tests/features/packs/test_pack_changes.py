"""What a game master is told when packs change."""

import pytest

from bot.storage.models import Proposal
from tests.features.packs.test_distinct_names import CATALOG, add, create, draft, odds, paste, preview

EMPTY = "tables: {t: {texts: [a, b]}}"
CHEST = "crates: {chest: {name: Oak chest, rewards: [{coins: 1}]}, sack: {name: Sack, rewards: [{coins: 1}]}}"
WARNING = "members hold keys for: Oak chest (5)."


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


@pytest.mark.parametrize("command", ["remove", "disable", "rollback", "add"])
async def test_taking_away_a_crate_warns_of_its_keys(table, command):
    await add(table, "mine.yaml", EMPTY)
    await add(table, "mine.yaml", CHEST)
    await table.give(table.alice, "chest", 2)
    await table.give(table.bob, "chest", 3)
    if command == "add":
        shown = await table.slash(table.gm, "catalog add", file=("mine.yaml", EMPTY.encode()))
        assert WARNING in shown
        assert WARNING in await table.click(table.gm, shown, "Confirm")
    else:
        assert WARNING in await table.slash(table.gm, f"catalog {command}", pack="mine")


@pytest.mark.parametrize("newer", ["Finds", "Other"])
async def test_an_older_preview_does_not_revert_a_newer_import(table, newer):
    older = await preview(table, "Finds", "Finds:\n1. Ash\n2. Soot")
    unrelated = await preview(table, "Herbs", "1. Sage\n2. Rue")
    await paste(table, newer, "Finds:\n1. Frost\n2. Rime")
    assert "changed since the preview" in await table.click(table.gm, older, "Confirm")
    assert "Frost" in await odds(table, "finds")
    assert "is in" in await table.click(table.gm, unrelated, "Confirm")


async def test_nor_does_one_that_was_stored_without_what_lay_beneath_it(table):
    older = await preview(table, "Finds", "1. Ash\n2. Soot")
    await table.services.database.write(lambda: Proposal.all().update(data={"key": "finds"}))
    await table.env.advance_time(5)
    await paste(table, "Finds", "1. Frost\n2. Rime")
    assert "changed since the preview" in await table.click(table.gm, older, "Confirm")


async def test_an_older_preview_does_not_revert_a_newer_crate(table):
    older = await draft(table, "Chest", "embers")
    await create(table, "Chest", "icicles")
    assert "nothing was stored yet" in await table.click(table.gm, older, "Confirm")
    assert "Icicle" in await odds(table, "chest")


async def test_a_shipped_pack_that_others_need_names_them(seat):
    table = await seat()
    refused = await table.slash(table.gm, "catalog disable", pack="starter")
    assert "Other packs need Starter pack" in refused
    assert "Creature drops (There is no item “mending-draught”.), Encounters (" in refused
    assert ".yaml" not in refused
    for pack in ("Encounters", "Creature drops", "starter"):
        assert "· off" in await table.slash(table.gm, "catalog disable", pack=pack)


@pytest.mark.parametrize("command", ["remove", "disable", "rollback"])
async def test_an_own_pack_that_another_needs_names_it(table, command):
    await add(table, "mine.yaml", CHEST)
    await add(table, "mine.yaml", EMPTY)
    await create(table, "Urn", "t")
    assert "/catalog disable: crate-urn (" in await table.slash(table.gm, f"catalog {command}", pack="mine")


async def test_the_hosts_folders_are_never_shown(seat, tmp_path):
    table = await seat("pack: {enabled: false}\nitems: {a: {name: A}, a: {name: B}}")
    for command in ("enable", "show"):
        shown = await table.slash(table.gm, f"catalog {command}", pack="pack")
        assert "The first is in pack.yaml, line 2" in shown
        assert tmp_path.name not in shown.markdown.replace("\\", "")


async def test_nor_when_an_upload_breaks_the_hosts_pack(seat):
    table = await seat("items: {a: {name: A}}\ncrates: {c: {rewards: [{item: a}]}}")
    assert "❌ pack.yaml:2" in await table.slash(
        table.gm, "catalog add", file=("p.yaml", b"items: {a: {remove: true}}")
    )


FILES = {
    "p.yaml": b'tables: {t: {texts: ["a\\0b", c]}}',
    "key.yaml": b'tables: {"t\\0 x": {texts: [a, b], "die\\0x": 2}}',
    "weight.yaml": b'tables: {t: {entries: [{text: a, weight: "x\\x00"}]}}',
    "tag.yaml": b"tables: {t: {texts: [!%ED%A0%80 a, b]}}",
    "p.json": b'{"tables": {"t": {"texts": ["a\\ud800", "b"]}}}',
    "foundry.json": b'{"name": "A\\u0000", "description": "\\u0000x&#xd800;", "formula": "1d2\\u0000", "results": '
    b'[{"type": 0, "text": "a\\u0000&#0;", "range": [1, 1]}, {"type": 0, "text": "b", "range": [2, 2]}]}',
    "boss.yml": b'uniqueLootList:\n- "filename=a\\0b.yml:chance=\\0x"\n- "filename=c.yml:chance=1"\n',
    "t.csv": b"sep=,\nd2,Item,Rarity\n1,a\0b,r\0\n2,c,r\n",
    "t.txt": "1. a\ud800\n2. b".encode("utf-16", "surrogatepass"),
    "items.2da": b"2DA V1.0\n*\nsword\0; * * * * * * * * *\n",
}


async def test_no_nul_or_lone_surrogate_gets_out_of_a_file(table):
    for file in FILES.items():
        shown = await table.slash(table.gm, "catalog add", file=file)
        assert "went wrong" not in shown, file
        assert "\\x00" not in shown.everything, file
        assert "\\ud800" not in shown.everything, file
        if "Confirm" in shown.labels:
            assert "is in" in await table.click(table.gm, shown, "Confirm")
        if file[0] == "p.yaml":
            assert "50% (1/2) · ab" in await odds(table, "t")
