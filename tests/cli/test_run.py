import asyncio
import contextlib
import json
import logging
import os
import signal
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli import health
from bot.cli.redaction import RedactingFormatter
from bot.cli.run import _connected
from bot.errors import Refusal
from bot.settings import Settings
from tests.support.standin import APPLICATION, SESSION, TOKEN, StandIn, until

ROOT = Path(__file__).parents[2]
# Every address that discord.py knows is replaced before the product starts, so it can reach only the stand-in.
CHILD = """
import sys, discord, yarl
api, gateway = sys.argv[1:]
discord.http.Route.BASE = discord.asset.Asset.BASE = api
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
import bot.ui.reply
bot.ui.reply.DEFER_AFTER = 600  # the answer takes the same route however busy the machine is
from bot.cli.main import main
sys.argv = ["lootwright", "run"]
main()
"""


@pytest.fixture
def heartbeat(monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return health.heartbeat_file(Settings())


@contextlib.asynccontextmanager
async def running(discord, token=TOKEN):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "DISCORD_TOKEN": token}
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-c", CHILD, discord.api, discord.gateway,
        env=environment, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT,
    )  # fmt: skip
    try:
        yield child
    finally:
        if child.returncode is None:
            child.kill()
            print(await output_of(child))


async def output_of(child):
    return (await asyncio.wait_for(child.communicate(), 60))[0].decode()


async def roll(discord, dice):
    number = await discord.command("roll", dice=dice)
    await until(lambda: number in discord.answers)
    [answer] = discord.answers[number]
    assert answer["type"] == 4
    return json.dumps(answer["data"])


@pytest.mark.sqlite
@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
async def test_run_logs_in_syncs_once_answers_waits_out_a_429_resumes_and_stops_cleanly(database_url, heartbeat):
    async with StandIn() as discord:
        discord.limit_next = {"sync"}
        async with running(discord) as child:
            await until(lambda: discord.identified)
            assert discord.identified[0]["token"] == TOKEN
            assert discord.syncs == 1
            assert "roll" in {command["name"] for command in discord.commands}
            assert "742" in await roll(discord, "7d1*106")

            discord.limit_next = {"answer"}
            assert "848" in await roll(discord, "8d1*106")
            assert discord.limited == ["sync", "answer"]

            await until(heartbeat.exists)
            health.health()

            seen = discord.sequence
            discord.drop()
            await until(lambda: discord.resumed)
            assert discord.resumed == [{"token": TOKEN, "session_id": SESSION, "seq": seen}]
            assert "954" in await roll(discord, "9d1*106")
            assert len(discord.identified) == 1

            child.send_signal(signal.SIGTERM)
            first = await output_of(child)
            assert child.returncode == 0, first
            assert discord.close_codes == [1000]
            assert not heartbeat.exists()

        async with running(discord) as child:
            await until(lambda: len(discord.identified) == 2)
            child.send_signal(signal.SIGTERM)
            second = await output_of(child)
            assert child.returncode == 0, second
            assert discord.syncs == 1

    assert first.count("Retrying in 0.25 seconds") == 2
    for output in (first, second):
        assert f"oauth2/authorize?client_id={APPLICATION}" in output
        for unwanted in (TOKEN, "interaction-secret", "Traceback", "ERROR"):
            assert unwanted not in output


async def test_a_rejected_token_is_explained_and_not_shown(heartbeat):
    async with StandIn() as discord, running(discord, "some-wrong-token") as child:
        output = await output_of(child)
    assert child.returncode == 1
    assert "Discord rejected DISCORD_TOKEN" in output
    assert "some-wrong-token" not in output


@pytest.mark.parametrize(
    ("text", "blanked"),
    [
        (f"Bot {TOKEN}!", "Bot [hidden]!"),
        ("postgres://loot:p%40ss@127.0.0.1/loot", "postgres://loot:[hidden]@127.0.0.1/loot"),
        ("password p@ss failed", "password [hidden] failed"),
        ("POST /interactions/12/abc-D_e/callback", "POST /interactions/12/[hidden]/callback"),
        ("PATCH /webhooks/12/abc/messages/@original", "PATCH /webhooks/12/[hidden]/messages/@original"),
        ("{'token': 'abc', 'id': 1}", "{'token': '[hidden]', 'id': 1}"),
        ("got aW50ZXJhY3Rpb246MTI6eA here", "got [hidden] here"),
        ("Registered 30 commands", "Registered 30 commands"),
    ],
)
def test_logs_hold_no_secret_even_in_a_traceback(text, blanked):
    formatter = RedactingFormatter(TOKEN, "postgres://loot:p%40ss@127.0.0.1/loot")
    error = ValueError(text)
    record = logging.LogRecord("any", logging.ERROR, "", 0, "saw %s", (text,), (ValueError, error, None))
    assert formatter.format(record).endswith(f"any: saw {blanked}\nValueError: {blanked}")
    malformed = logging.LogRecord("any", logging.ERROR, "", 0, "saw %d", (text,), None)
    assert blanked in formatter.format(malformed)


def test_health_passes_only_on_a_fresh_heartbeat_of_the_same_database_and_shards(heartbeat, monkeypatch):
    with pytest.raises(Refusal, match="No bot with these settings"):
        health.health()
    heartbeat.touch()
    health.health()
    for name, value in (("LOOTWRIGHT_SHARD_IDS", "1"), ("LOOTWRIGHT_DATABASE_URL", "sqlite://other.sqlite3")):
        with monkeypatch.context() as patch:
            patch.setenv("LOOTWRIGHT_SHARD_COUNT", "2")
            assert health.heartbeat_file(Settings()) == heartbeat
            patch.setenv(name, value)
            assert health.heartbeat_file(Settings()) != heartbeat
    os.utime(heartbeat, (0, 0))
    with pytest.raises(Refusal, match="last reached"):
        health.health()


async def test_the_heart_beats_only_while_the_gateway_and_the_database_both_work(heartbeat, monkeypatch):
    monkeypatch.setattr(health, "BEAT_SECONDS", 0.01)
    client = SimpleNamespace(is_ready=lambda: True, ws=SimpleNamespace(open=False))
    glances, failures, broken = [], [], False

    def connected():
        glances.append(1)
        return _connected(client)

    async def read():
        if broken:
            failures.append(1)
            raise OSError("gone")

    heartbeat.touch()  # left by a killed process
    async with health.beating(heartbeat, connected, read):
        await until(lambda: len(glances) > 1)
        assert not heartbeat.exists()
        client.ws.open = broken = True
        await until(lambda: len(failures) > 1)
        assert not heartbeat.exists()
        broken = False
        await until(heartbeat.exists)
    assert not heartbeat.exists()
