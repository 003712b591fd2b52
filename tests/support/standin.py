"""Just enough of Discord's HTTP API and gateway, on 127.0.0.1, for a real process to connect to."""

import asyncio
import itertools
import json

from aiohttp import WSMsgType, web

TOKEN = "made-up.token-of.the-stand-in"
APPLICATION, GUILD, CHANNEL = "1001", "2002", "3003"
SESSION = "the-session"
BOT = {"id": APPLICATION, "username": "Lootwright", "discriminator": "0", "avatar": None, "bot": True}
PLAYER = {"id": "4004", "username": "ada", "discriminator": "0", "avatar": None}
_CHANNEL = {"id": CHANNEL, "type": 0, "name": "table", "position": 0, "permission_overwrites": []}
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _ACK = 0, 1, 2, 6, 10, 11


async def until(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.02)
    raise AssertionError("It never happened")


def _json(body, status=200, **headers):
    # discord.py takes a body for JSON only if its type has no charset.
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json", headers=headers)


def _trimmed(value):
    """Discord leaves out of an option whatever is empty or false."""
    if isinstance(value, list):
        return [_trimmed(each) for each in value]
    if isinstance(value, dict):
        return {
            name: _trimmed(each) for name, each in value.items() if each is not False and each not in (None, [], {})
        }
    return value


class StandIn:
    def __init__(self):
        self.commands, self.syncs = [], 0
        self.identified, self.resumed, self.close_codes = [], [], []
        self.answers = {}
        self.limit_next = set()  # of "sync" and "answer": each is met with one 429
        self.limited = []
        self.sequence = 0
        self._ids = itertools.count(5000)
        self._sockets = []

    async def __aenter__(self):
        app = web.Application(middlewares=[self._authorize])
        app.router.add_get("/api/users/@me", self._user)
        app.router.add_get("/api/oauth2/applications/@me", self._application)
        app.router.add_get("/api/gateway/bot", self._where)
        app.router.add_get(f"/api/applications/{APPLICATION}/commands", self._stored)
        app.router.add_put(f"/api/applications/{APPLICATION}/commands", self._sync)
        app.router.add_post("/api/interactions/{id}/{token}/callback", self._answer)
        app.router.add_get("/gateway", self._gateway)
        self._runner = web.AppRunner(app, shutdown_timeout=1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        port = self._runner.addresses[0][1]
        self.api, self.gateway = f"http://127.0.0.1:{port}/api", f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def command(self, name, **options):
        """A player uses a slash command. Returns the interaction's id."""
        number = str(next(self._ids))
        member = {"user": PLAYER, "roles": [], "joined_at": None, "flags": 0, "permissions": "0"}
        given = [{"name": option, "type": 3, "value": value} for option, value in options.items()]
        await self._dispatch("INTERACTION_CREATE", {
            "id": number, "application_id": APPLICATION, "type": 2, "token": f"interaction-secret-{number}",
            "version": 1, "guild_id": GUILD, "channel": _CHANNEL, "member": member, "attachment_size_limit": 8_000_000,
            "data": {"id": "1", "name": name, "type": 1, "options": given},
        })  # fmt: skip
        return number

    def drop(self):
        """Cut the connection with no closing frame, as a network does."""
        self._sockets[-1][1].abort()

    @web.middleware
    async def _authorize(self, request, handler):
        needs_token = not request.path.startswith(("/gateway", "/api/interactions"))
        if needs_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        return await handler(request)

    def _limit(self, what):
        self.limit_next.remove(what)
        self.limited.append(what)
        return _json({"message": "You are being rate limited.", "retry_after": 0.25, "global": False}, 429, Via="1.1")

    async def _user(self, _):
        return _json(BOT)

    async def _application(self, _):
        return _json({
            "id": APPLICATION, "name": "Lootwright", "description": "", "icon": None, "bot_public": True,
            "bot_require_code_grant": False, "owner": PLAYER, "verify_key": "",
        })  # fmt: skip

    async def _where(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json({"url": self.gateway, "shards": 1, "session_start_limit": limit})

    async def _stored(self, _):
        return _json(self.commands)

    async def _sync(self, request):
        if "sync" in self.limit_next:
            return self._limit("sync")
        self.syncs += 1
        self.commands = []
        for sent in await request.json():
            permissions = sent.get("default_member_permissions")
            defaults = {"dm_permission": True, "nsfw": False, "contexts": None, "integration_types": [0]}
            defaults["description"] = ""  # which Discord gives to a command in a context menu
            added = {"id": str(next(self._ids)), "application_id": APPLICATION, "version": "1"}
            added["default_member_permissions"] = None if permissions is None else str(permissions)
            self.commands.append(defaults | _trimmed(sent) | added)
        return _json(self.commands)

    async def _answer(self, request):
        if "answer" in self.limit_next:
            return self._limit("answer")
        number = request.match_info["id"]
        self.answers.setdefault(number, []).append(await request.json())
        return _json({"interaction": {"id": number, "type": 2}})

    async def _dispatch(self, event, data):
        self.sequence += 1
        await self._sockets[-1][0].send_json({"op": _DISPATCH, "t": event, "s": self.sequence, "d": data})

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self._sockets.append((socket, request.transport))
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        for _ in range(100):
            message = await socket.receive(timeout=120)
            if message.type is not WSMsgType.TEXT:
                if message.type is WSMsgType.CLOSE:
                    self.close_codes.append(message.data)
                break
            await self._hear(socket, **message.json())
        return socket

    async def _hear(self, socket, op, d):
        if op == _HEARTBEAT:
            await socket.send_json({"op": _ACK})
        elif op == _IDENTIFY:
            self.sequence = 0
            await self._dispatch("READY", {
                "user": BOT, "guilds": [{"id": GUILD, "unavailable": True}], "session_id": SESSION,
                "resume_gateway_url": self.gateway, "application": {"id": APPLICATION, "flags": 0},
                "shard": d.get("shard", [0, 1]),
            })  # fmt: skip
            guild = {"id": GUILD, "name": "The Table", "unavailable": False, "member_count": 2, "channels": [_CHANNEL]}
            await self._dispatch("GUILD_CREATE", guild)
            self.identified.append(d)
        elif op == _RESUME:
            await self._dispatch("RESUMED", {})
            self.resumed.append(d)
