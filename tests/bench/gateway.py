"""A bot fed through discord.py's own parser, with a Discord that answers at once and sends nothing anywhere.

It uses only `create_bot` and `Settings`, so that it can drive an earlier release too.
"""

import asyncio
import contextlib
import gc
import itertools
import json
import tempfile
import time
from dataclasses import dataclass, field
from typing import NamedTuple

import discord

from bot.app import create_bot
from bot.settings import Settings

_ids = itertools.count(10**17)
_DEFERRALS = {5, 6}
_MANAGE_SERVER = "32"
_VIEW_AND_ATTACH = str(1024 | 32768)


@dataclass
class Exchange:
    """One interaction. `answer` is set to its first message, and the times are counted from `sent`."""

    sent: float
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    acknowledged: float | None = None
    answered: float | None = None


class Resolved(NamedTuple):
    """An option that Discord describes beside the command: a member, a role or a file."""

    type: int
    id: str
    sections: dict


class Gateway(discord.webhook.async_.AsyncWebhookAdapter):
    def __init__(self, bot):
        super().__init__()
        self.bot = bot
        self.exchanges = {}

    async def request(self, route, *_, payload=None, multipart=None, **__):
        body = payload or json.loads(multipart[0]["value"] if multipart else "{}")
        exchange = self.exchanges.get(route.webhook_token)
        if exchange and not exchange.answer.done():
            waited = time.perf_counter() - exchange.sent
            exchange.acknowledged = exchange.acknowledged or waited
            if body.get("type") not in _DEFERRALS:
                exchange.answered = waited
                exchange.answer.set_result(body.get("data", body))
                del self.exchanges[route.webhook_token]
        if "callback" in route.path:
            return {"interaction": {"id": "1", "type": 2, "response_message_id": "7"}}
        return message()

    def join(self, number):
        roles = [{"id": str(number + n * 10**6), "name": f"role{n}", "permissions": "0"} for n in range(10)]
        channels = [{"id": str(number + n * 10**6), "type": 0, "name": f"channel{n}", "position": n} for n in range(20)]
        self.bot._connection._add_guild_from_data(
            {"id": str(number), "name": "g", "roles": roles, "channels": channels}
        )

    def send(self, guild, user_id, kind, data, **more):
        number = str(next(_ids))
        exchange = self.exchanges[number] = Exchange(time.perf_counter())
        self.bot._connection.parse_interaction_create({
            "id": number, "token": number, "type": kind, "application_id": "1", "version": 1, "data": data,
            "member": {"user": user(user_id), "roles": [], "flags": 0, "permissions": _MANAGE_SERVER},
            "guild_id": str(guild), "channel": {"id": str(guild), "type": 0, "name": "c", "position": 0},
            "app_permissions": _VIEW_AND_ATTACH, "attachment_size_limit": 0, **more,
        })  # fmt: skip
        return exchange

    def command(self, guild, user_id, command, /, **options):
        given = []
        resolved = {}
        for name, value in options.items():
            if isinstance(value, Resolved):
                given.append({"name": name, "type": value.type, "value": value.id})
                resolved |= {section: {value.id: data} for section, data in value.sections.items()}
            else:
                given.append({"name": name, "type": {str: 3, int: 4, bool: 5}[type(value)], "value": value})
        name, *below = command.split()
        given = [{"name": below[0], "type": 1, "options": given}] if below else given
        return self.send(
            guild, user_id, 2, {"id": "1", "name": name, "type": 1, "options": given, "resolved": resolved}
        )

    def press(self, guild, user_id, shown, label):
        [button] = (each for row in shown["components"] for each in row["components"] if each.get("label") == label)
        return self.send(guild, user_id, 3, {"custom_id": button["custom_id"], "component_type": 2}, message=message())


def user(number):
    return {"id": str(number), "username": f"p{number}", "discriminator": "0", "avatar": None}


def message():
    flags = dict.fromkeys(("pinned", "tts", "mention_everyone"), False)
    empty = {"content": "", "embeds": [], "attachments": [], "edited_timestamp": None}
    return {"id": "7", "channel_id": "1", "type": 0, "author": user(999), **empty, **flags}


@contextlib.asynccontextmanager
async def connected(members=0, **settings):
    """Every server has this many `members`, whose ids start at 10,001."""

    async def rest(route, *_, params=None, **__):
        if "/members/" in route.path:
            return {"user": user(route.url.rpartition("/")[2]), "roles": [], "flags": 0}
        if not route.path.endswith("/members"):
            return message()
        first = max(int(params.get("after", 0)), 10_000) + 1
        ids = range(first, min(first + params["limit"], 10_001 + members))
        await asyncio.sleep(0)  # as waiting for the network would
        first_hundred = [str(route.guild_id + 10**6)]  # they have role1
        return [{"user": user(each), "roles": first_hundred if each <= 10_100 else [], "flags": 0} for each in ids]

    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(Settings(database_url=f"sqlite://{folder}/loot.sqlite3", _env_file=None, **settings))
        await bot._async_setup_hook()
        bot._connection.user = discord.ClientUser(state=bot._connection, data=user(999))
        bot.http.request = rest
        gateway = Gateway(bot)
        discord.webhook.async_.async_context.set(gateway)
        await bot.setup_hook()
        gc.freeze()  # as `lootwright run` does
        try:
            yield gateway
        finally:
            await bot.close()


async def crowd(size):
    """Return when the last of this many `/crate open` was acknowledged, and when it was answered."""
    async with connected() as gateway:
        gateway.join(1)
        players = range(1, size + 1)
        for player in players:
            await gateway.command(1, player, "crate give", crate="bronze").answer
        start = time.perf_counter()
        exchanges = []
        for player in players:  # one on each turn of the loop, as a socket would deliver them
            exchanges.append(gateway.command(1, player, "crate open", crate="bronze"))
            await asyncio.sleep(0)
        answers = await asyncio.gather(*(each.answer for each in exchanges))
        assert all("Flip one card" in each["embeds"][0]["description"] for each in answers)
        times = [
            max(each.sent - start + getattr(each, name) for each in exchanges) for name in ("acknowledged", "answered")
        ]
        await asyncio.gather(*(gateway.command(1, player, "crate keys").answer for player in players[-5:]))
        return times


if __name__ == "__main__":
    import sys

    print(json.dumps(asyncio.run(crowd(int(sys.argv[1])))))
