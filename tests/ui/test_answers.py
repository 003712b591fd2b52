"""How every command answers: surprises, slow work and registration."""

import asyncio
import re

import pytest

from bot.ui import reply

CATALOG = "crates: {plain: {rewards: [{coins: 3 sp}]}}"


async def test_a_surprise_is_logged_under_the_id_that_the_user_is_shown(seat, caplog):
    table = await seat(CATALOG, surprises=True)
    table.services.seeds = lambda: 1 / 0
    shown = await table.slash(table.alice, "roll", dice="1d6")
    error_id = re.search(r"[0-9a-f]{8}", shown.text)[0]
    assert shown.private
    assert "ZeroDivision" not in shown
    assert [record.exc_info[0] for record in caplog.records if error_id in record.getMessage()] == [ZeroDivisionError]


@pytest.mark.parametrize(("keys", "private", "text"), [(1, False, "3 sp"), (0, True, "no key")])
async def test_slow_work_is_deferred_and_a_refusal_is_still_private(seat, monkeypatch, keys, private, text):
    table = await seat(CATALOG)
    if keys:
        await table.give(table.alice, "plain")
    refresh = table.services.catalogs.refresh

    async def slowly(*arguments, **options):
        await asyncio.sleep(0.05)
        return await refresh(*arguments, **options)

    monkeypatch.setattr(reply, "DEFER_AFTER", 0.001)
    monkeypatch.setattr(table.services.catalogs, "refresh", slowly)
    shown = await table.slash(table.alice, "crate open", crate="plain")
    callbacks = [request.json["type"] for request in table.env.http_requests if request.path.endswith("/callback")]
    assert callbacks[-1] == 5
    assert shown.private == private
    assert text in shown
    assert len(table.channel.history(viewer=table.bob)) == 2 * keys


async def test_commands_are_registered_only_when_they_changed(seat):
    table = await seat(CATALOG)

    def registrations():
        return sum(
            request.method == "PUT" and request.path.endswith("/commands") for request in table.env.http_requests
        )

    assert registrations() == 1
    await table.restart()
    assert registrations() == 1
    await table.env.bot.http.bulk_upsert_global_commands(table.env.bot.application_id, [])
    await table.restart()
    assert registrations() == 3


async def test_no_privileged_intent_is_asked_for_and_commands_keep_to_servers(seat):
    bot = (await seat(CATALOG)).env.bot
    assert {name for name, wanted in bot.intents if wanted} & {"members", "presences", "message_content"} == set()
    assert all(command.guild_only for command in bot.tree.get_commands())
