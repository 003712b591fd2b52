import json
from datetime import UTC, datetime, timedelta

import pytest

from bot.features.privacy import retention
from bot.storage import models
from bot.storage.models import Campaign, HandledRequest, Pile, Timer
from bot.workers.timers import TimerWorker

CATALOG = """
items:
  gem: {name: Gem, slot: neck}
  ring: {name: Ring of doom, unidentified: Plain band}
  crown: {name: Crown}
tables:
  first: {mode: each, entries: [{item: crown, limit: {player: 1}}, {item: gem}]}
  gems: {mode: each, entries: [{item: gem, amount: 3}, {item: ring}]}
  crowns: {mode: each, entries: [{item: crown}]}
boxes: {boss: {tables: [gems], lockout: once}}
crates:
  tin:
    rewards: [{item: gem}]
    milestones: [{openings: 1, rewards: [{coins: 50 gp}]}, {openings: 2, repeat: true, rewards: [{coins: 1 sp}]}]
  cards: {rewards: [{item: crown}], minigame: {cards: {columns: 2, rows: 1}}}
"""
DAY = 86_400


@pytest.fixture
async def table(seat):
    return await seat(CATALOG)


async def delete(table, member):
    asked = await table.slash(member, "mydata delete")
    assert asked.private
    assert "is deleted" in await table.click(member, asked, "Confirm")


async def export(table, member):
    shown = await table.slash(member, "mydata export")
    assert shown.private
    return json.loads(await shown.message.attachments[0].read())


async def stored(table):
    async def work():
        return {model.__name__: await model.all().values() for model in (Campaign, *retention.OWNED)}

    return await table.services.database.read(work)


async def hear(table, event, *arguments):
    for listener in table.env.bot.extra_events[f"on_{event}"]:
        await listener(*arguments)


async def loot(table, name, member, **options):
    return await table.slash(table.gm, "loot", box=name, to=member.mention, **options)


async def second_campaign(table):
    channel = table.guild.create_text_channel("side")
    await table.slash(table.gm, "campaign new", name="Side")
    await table.slash(table.gm, "campaign here", channel, name="Side")
    return channel


async def test_the_export_covers_every_campaign_and_holds_no_secret(table):
    await table.slash(table.alice, "character new", await second_campaign(table), name="Zephyr")
    await loot(table, "gems", table.alice)
    await loot(table, "crowns", table.bob)
    await loot(table, "crowns", table.alice, secret=True)
    await table.give(table.alice, "cards")
    await table.slash(table.alice, "crate open")
    data = await export(table, table.alice)
    main, side = data["campaigns"]
    assert [(each["name"], each["amount"]) for each in main["characters"][0]["bag"]] == [("Gem", 3), ("Plain band", 1)]
    assert [each["kind"] for each in main["receipts"]] == ["loot", "keys_given"]
    assert main["openings"] == [{"crate": "cards", "count": 1, "state": "pending"}]
    assert side["characters"][0]["name"] == "Zephyr"
    assert not [word for word in ("doom", "crown", "bob", "seed") if word in json.dumps(data).lower()]
    assert (await export(table, table.dave))["campaigns"] == []


async def test_after_deletion_no_table_has_their_id_name_or_words(table):
    alice = table.alice
    await table.slash(alice, "character new", await second_campaign(table), name="Zephyr")
    await table.slash(alice, "character new", name="Quill")
    await table.slash(table.gm, "character set", member=alice, name="Xanthe")
    await table.slash(table.gm, "settings party", party="@alice @bob")
    await loot(table, "gems", alice)
    await loot(table, "gems", table.bob)
    await table.slash(alice, "bag note", item="Gem", name="Twinkle", note="From mother")
    await table.slash(alice, "bag give", item="Twinkle", to=table.bob.mention)
    await table.slash(table.bob, "bag equip", item="Twinkle")
    await table.give(alice, "tin")
    await table.slash(alice, "crate open")
    await table.give(alice, "cards")
    await table.slash(alice, "crate open")
    words = (str(alice.id), "alice", "Zephyr", "Quill", "Xanthe", "Twinkle", "mother")
    before = str(await stored(table))
    assert all(word in before for word in words)
    await delete(table, alice)
    after = await stored(table)
    assert [word for word in words if word in str(after)] == []
    assert sorted(each["state"] for each in after["Opening"]) == ["refunded", "revealed"]
    assert len(after["Campaign"][0]["settings"]["party"]) == 1
    assert after["Proposal"] == []
    [bobs] = (await export(table, table.bob))["campaigns"][0]["characters"]
    assert {"kind": "item", "name": "Gem", "amount": 4, "worn": True} in bobs["bag"]
    assert (await export(table, alice))["hash_kept_in"] == ["Main", "Side"]
    assert "None" not in await table.slash(table.gm, "history")
    assert "nothing to delete" in await table.slash(alice, "mydata delete")


async def test_deletion_waits_for_confirm(table):
    await table.give(table.alice, "tin")
    await table.click(table.alice, await table.slash(table.alice, "mydata delete"), "Cancel")
    assert (await table.held(table.alice))["keys"] == {"tin": 1}


async def test_deletion_gives_no_second_go_at_limits_lockouts_or_milestones(table):
    for time in range(3):
        await loot(table, "first", table.alice)
        await loot(table, "boss", table.alice)
        await table.give(table.alice, "tin", 2)
        await table.slash(table.alice, "crate open", count=2)
        held = await table.held(table.alice)
        assert held["items"] == ({"gem": 3} if time else {"gem": 6, "crown": 1, "ring": 1})
        assert held["coins"] == ({"sp": 1} if time else {"sp": 1, "gp": 50})
        assert not any(member["id_hash"] for member in (await stored(table))["Member"])
        await delete(table, table.alice)


async def test_a_limit_taken_from_a_pile_outlasts_later_claims_on_it(table):
    await table.slash(table.gm, "settings party", party="@alice @bob")
    pile = await table.slash(table.gm, "loot", box="first")
    await table.choose(table.alice, pile, "Crown")
    await delete(table, table.alice)
    await table.give(table.alice, "tin")
    await table.choose(table.bob, table.now_showing(pile), "Gem")
    await loot(table, "first", table.alice)
    assert (await table.held(table.alice))["items"] == {"gem": 1}
    assert len((await table.services.database.read(Pile.first)).party) == 1


async def test_a_servers_data_goes_30_days_after_the_bot_leaves_and_no_other_does(table):
    await table.slash(table.alice, "character new", await second_campaign(table), name="Zephyr")
    await loot(table, "boss", table.alice)
    await table.slash(table.gm, "loot", box="first")
    await table.give(table.alice, "tin")
    await table.slash(table.alice, "crate open")
    other = table.env.create_guild()
    await other.add_member(table.env.create_user("eve")).slash(
        other.create_text_channel("a"), "character new", name="E"
    )
    table.env.backend.remove_guild(table.guild.id)
    await table.env.settle()
    await table.env.advance_time(29 * DAY)
    await table.restart()
    assert len((await stored(table))["Campaign"]) == 3
    await table.env.advance_time(DAY + 60)
    rows = await stored(table)
    [kept] = rows.pop("Campaign")
    assert kept["guild_id"] == other.id
    assert {row["campaign_id"] for some in rows.values() for row in some} == {kept["id"]}


def test_removal_knows_every_table():
    every = {each for each in vars(models).values() if isinstance(each, type) and issubclass(each, models.Owned)}
    assert set(retention.OWNED) == every - {models.Owned, models.OnReceipt, models.Posted}


async def test_coming_back_keeps_the_data_even_if_the_bot_was_down(table):
    await table.give(table.alice, "tin")
    guild = table.env.bot.get_guild(table.guild.id)
    for event in ("guild_remove", "guild_join"):
        await hear(table, event, guild)
        assert bool((await stored(table))["Timer"]) == (event == "guild_remove")
    long_ago = datetime(2001, 1, 1, tzinfo=UTC)
    await table.services.database.write(
        lambda: Timer.create(campaign_id=1, guild_id=guild.id, event="server_expired", subject=1, due_at=long_ago)
    )
    await table.restart()
    rows = await stored(table)
    assert (len(rows["Campaign"]), rows["Timer"]) == (1, [])


async def test_catching_up_marks_only_this_processes_missing_servers(table):
    await table.give(table.alice, "tin")
    await table.services.database.write(
        lambda: Campaign.bulk_create([Campaign(guild_id=n, name="Main") for n in (1, 2)])
    )
    table.services.serves = lambda guild: guild != 2
    table.env.bot.get_guild(table.guild.id).unavailable = True
    await hear(table, "ready")
    assert [each["guild_id"] for each in (await stored(table))["Timer"]] == [1]


async def test_requests_are_pruned_after_a_week_at_most_hourly(table):
    services, now = table.services, datetime(2100, 1, 1, tzinfo=UTC)
    services.clock = lambda: now
    worker = TimerWorker(services)
    await worker.run()
    rows = [HandledRequest(id=days, at=services.clock() - timedelta(days=days)) for days in (6, 8)]
    await services.database.write(lambda: HandledRequest.bulk_create(rows))
    for seconds, left in ((60, [6, 8]), (3_600, [6])):
        now += timedelta(seconds=seconds)
        await worker.run()
        assert [each.id for each in await services.database.read(lambda: HandledRequest.all().order_by("id"))] == left
