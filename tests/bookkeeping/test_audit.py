import sqlite3

import pytest

from bot.errors import Refusal
from bot.loot.things import Thing
from bot.storage import ledger
from bot.storage.ledger import Move
from bot.storage.models import Character

CATALOG = "crates: {c: {rewards: [{key: gem, name: Gem}]}}"


async def played(seat, **options):
    table = await seat(CATALOG, **options)
    await table.give(table.alice, "c", 3)
    await table.slash(table.alice, "crate open")
    return table


async def test_promise_1_no_holder_but_the_source_goes_below_zero(seat):
    table = await played(seat)
    before, key = await table.held(table.alice), Thing("keys", "c", "c")
    with pytest.raises(Refusal, match="no longer enough"):
        await table.services.database.write(
            lambda: ledger.post(1, 1, [Move(key, "source", "stash", 1), Move(key, "member:1", "stash", 3)])
        )
    with pytest.raises(Refusal, match="Nobody can hold"):
        await table.services.database.write(lambda: ledger.post(1, 1, [Move(key, "source", "member:1", 10**18)]))
    assert (await table.held(table.alice), (await table.held())["keys"]) == (before, {})


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("tampering", "found"),
    [
        ("UPDATE balance SET amount = amount + 1 WHERE thing LIKE 'item:%'", "holds 2 of item"),
        ("DELETE FROM movement WHERE id = 1", "overdrawn"),
        ("DELETE FROM balance", "holds 0 of keys:c, and the ledger adds up to 2"),
        ("DELETE FROM copy", "no stored copy"),
        ("UPDATE tally SET openings = 7", "counted 7 openings"),
        ("UPDATE opening SET state = 'pending'", "pending openings need 1"),
    ],
)
async def test_promise_1_the_audit_finds_anything_done_off_the_ledger(seat, tampering, found):
    table = await played(seat, audited=False)
    assert await table.audit() == []
    with sqlite3.connect(table.services.database.address.file) as connection:
        with pytest.raises(sqlite3.IntegrityError):
            connection.execute("UPDATE balance SET amount = -1")
        connection.execute(tampering)
    connection.close()
    assert found in "\n".join(await table.audit())


async def test_the_audit_finds_an_item_that_is_worn_and_not_held(seat):
    table = await seat("items: {axe: {name: Axe, slot: hand}}", audited=False)
    await table.slash(table.gm, "gm award", item="axe", to="@alice")
    await table.slash(table.alice, "bag equip", item="Axe")
    assert await table.audit() == []
    await table.services.database.write(lambda: Character.all().update(worn={"hand": "item:gone"}))
    [problem] = await table.audit()
    assert problem.endswith("wears item:gone, and holds none")
