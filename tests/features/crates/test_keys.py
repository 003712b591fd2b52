import pytest

CATALOG = """
crates:
  bronze: {name: Bronze crate, rewards: [{coins: 1}]}
  secret: {name: Secret crate, hidden: true, rewards: [{coins: 1}]}
"""


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def keys(table, *members):
    return [(await table.held(member))["keys"].get("bronze", 0) for member in members]


async def test_one_key_to_oneself_unless_told(table):
    given = await table.slash(table.gm, "crate give", crate="bronze")
    assert not given.private
    assert "gm holds 1" in given
    await table.slash(table.gm, "crate remove", crate="Bronze crate")
    assert await keys(table, table.gm) == [0]


async def test_a_member_named_twice_and_through_a_role_is_given_once(table):
    to = f"{table.alice.mention}, {table.party.mention} and {table.alice.mention} @dave"
    assert "each of 4 members" in await table.slash(table.gm, "crate give", crate="bronze", keys=3, to=to)
    assert await keys(table, table.alice, table.bob, table.carol, table.dave, table.gm) == [3, 3, 3, 3, 0]


async def test_everyone_means_every_person_and_no_bot(table):
    await table.slash(table.gm, "crate give", crate="bronze", to="@everyone")
    assert await keys(table, table.gm, table.dave, table.env.bot.user) == [1, 1, 0]


async def test_without_the_members_intent_a_role_is_refused_aloud(table):
    table.env.inject_error("GET", "/guilds/*/members", status=403, code=50001)
    refused = await table.slash(
        table.gm, "crate give", crate="bronze", to=f"{table.dave.mention} {table.party.mention}"
    )
    assert refused.private
    assert "Server Members intent" in refused
    assert await keys(table, table.alice, table.dave) == [0, 0]


@pytest.mark.parametrize(
    ("to", "why"),
    [
        ("@nobody", "not one member"),
        ("<@123456789012345678>", "not in this server"),
        (", ,", "names nobody"),
        ("@Empty", "Nobody has"),
    ],
)
async def test_naming_nobody_is_refused(table, to, why):
    table.guild.create_role("Empty")
    assert why in await table.slash(table.gm, "crate give", crate="bronze", to=to)
    assert await keys(table, table.gm) == [0]


async def test_removing_more_keys_than_a_member_has_changes_nothing(table):
    await table.give(table.alice, "bronze", 2)
    refused = await table.slash(table.gm, "crate remove", crate="bronze", keys=3, to=table.alice.mention)
    assert refused.private
    assert "alice has only 2" in refused
    assert await keys(table, table.alice) == [2]


async def test_removing_from_several_reports_who_had_too_few(table):
    await table.give(table.alice, "bronze", 5)
    await table.give(table.bob, "bronze", 1)
    report = await table.slash(table.gm, "crate remove", crate="bronze", keys=2, to=table.party.mention)
    assert "Bronze crate from alice." in report
    assert "2 members had too few" in report
    assert await keys(table, table.alice, table.bob, table.carol) == [3, 1, 0]


@pytest.mark.parametrize("command", ["crate give", "crate remove"])
async def test_a_player_cannot_move_keys(table, command):
    await table.give(table.alice, "bronze")
    refused = await table.slash(table.alice, command, crate="bronze")
    assert refused.private
    assert "game master" in refused
    assert await keys(table, table.alice) == [1]
    assert await table.suggest(table.alice, command, "crate") == {}


async def test_a_hidden_crate_is_known_only_to_those_with_a_key(table):
    assert list(await table.suggest(table.alice, "crate open", "crate")) == ["bronze"]
    assert "Did you mean secret" not in await table.slash(table.alice, "crate open", crate="secrt")
    await table.give(table.alice, "secret")
    assert list(await table.suggest(table.alice, "crate open", "crate", "sec")) == ["secret"]
    assert "Secret" not in await table.slash(table.bob, "crate keys", member=table.alice)
    assert "1 gp" in await table.slash(table.alice, "crate open", crate="secret")


async def test_a_long_key_ring_is_paged(seat):
    table = await seat("crates:\n" + "".join(f"  c{n}: {{rewards: [{{coins: 1}}]}}\n" for n in range(22)))
    for number in range(22):
        await table.give(table.alice, f"c{number}")
    ring = await table.slash(table.alice, "crate keys")
    assert "c21" not in ring
    assert "c21" in await table.click(table.alice, ring, "Next")
