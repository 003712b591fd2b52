"""Carry out queued effects in Discord, again and again until each is done or can never be."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from typing import Concatenate, NamedTuple, ParamSpec

import aiohttp
import discord

from bot.loot.things import Thing
from bot.services import effects, history, openings, piles, votes
from bot.services.effects import Circumstances, Queued
from bot.services.scene import Call, Core
from bot.text.voice import Voice
from bot.views import effects as views
from bot.views import openings as opening_views
from bot.views import piles as pile_views
from bot.views import votes as vote_views
from bot.views.roles import is_safe_reward, role_named
from bot.views.screen import Screen
from bot.views.sending import deliver, public_voice

log = logging.getLogger(__name__)
P = ParamSpec("P")
_REPORTED = frozenset({"role", "command", "announce", "log"})  # the rest only tidy a message up


class LootCommand(NamedTuple):
    """What `on_loot_command` listeners are given. `line` has the member's name in place of `%player%`."""

    guild_id: int
    user_id: int | None
    line: str
    times: int
    receipt: int


class Impossible(Exception):
    """Trying again would not help. Its argument names why."""


class Effects:
    def __init__(self, core: Core, client: discord.Client) -> None:
        self._core = core
        self._client = client

    async def run(self) -> datetime | None:
        while True:
            ready, later = await effects.due(self._core)
            if not ready:
                return later
            by_server: dict[int, list[Queued]] = {}
            for effect in ready:
                by_server.setdefault(effect.guild_id, []).append(effect)
            await asyncio.gather(*map(self._in_order, by_server.values()))

    async def _in_order(self, queue: Sequence[Queued]) -> None:
        for effect in queue:
            try:
                failure = await self._attempt(effect)
            except Exception as error:
                passing = isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError)
                log.log(
                    logging.WARNING if passing else logging.ERROR,
                    "A queued %s will be tried again",
                    effect.kind,
                    exc_info=True,
                )
                await effects.retry(self._core, effect)
                continue
            if failure and effect.kind in _REPORTED:
                await effects.fail(effect.call(self._core), effect, failure)
            else:
                await effects.done(self._core, effect)

    async def _attempt(self, effect: Queued) -> str | None:
        """Returns why it can never be done, if so."""
        call = effect.call(self._core)
        job = Job(self._client, effect, call, await effects.circumstances(call, effect.data.get("member")))
        try:
            await job.handler()
        except Impossible as impossible:
            return str(impossible)
        except discord.HTTPException as error:
            if error.status not in {400, 403, 404}:
                raise
            return {400: "rejected", 403: "forbidden", 404: "gone"}[error.status]
        return None


class Job:
    """One attempt at one effect. Each kind has a method of its name."""

    def __init__(self, client: discord.Client, effect: Queued, call: Call, now: Circumstances) -> None:
        self._client, self._call, self._now, self._data = client, call, now, effect.data
        self.handler: Callable[[], Awaitable[None]] = getattr(self, f"_{effect.kind}")

    async def _send(
        self, channel: int, view: Callable[Concatenate[Voice, P], Screen], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        place = self._client.get_partial_messageable(channel)
        await deliver(self._call, view(self._voice, *args, **kwargs), lambda it: place.send(**it.new()), files=False)

    async def _edit(self, view: Callable[Concatenate[Voice, P], Screen], /, *args: P.args, **kwargs: P.kwargs) -> None:
        message = self._client.get_partial_messageable(self._data["channel"]).get_partial_message(self._data["message"])
        await deliver(self._call, view(self._voice, *args, **kwargs), lambda it: message.edit(**it.edit()))

    @property
    def _voice(self) -> Voice:
        return public_voice(self._call, self._client.get_guild(self._call.guild_id))

    async def _board(self) -> None:
        await self._edit(opening_views.stale_board, Thing.load(self._data["key"]), self._data["why"])

    async def _pile(self) -> None:
        await self._edit(pile_views.pile, await piles.show(self._call, self._data["pile"]))

    async def _vote(self) -> None:
        await self._edit(vote_views.vote, await votes.show(self._call, self._data["vote"]))

    async def _log(self) -> None:
        if channel := self._now.rules.log_channel:
            await self._send(channel, views.logged, await history.as_players_see(self._call, self._data["receipt"]))

    async def _announce(self) -> None:
        await self._send(
            self._data["channel"], views.announcement, await openings.show_revealed(self._call, self._data["receipt"])
        )

    async def _command(self) -> None:
        if (who := self._now.who) is None:
            return
        if self._now.rules.log_channel is None:
            raise Impossible("no_log")
        line = self._data["text"].replace("%player%", who.name)
        await self._send(
            self._now.rules.log_channel, views.command, line, who, self._data["times"], self._data["receipt"]
        )

    async def _event(self) -> None:
        if who := self._now.who:
            line = self._data["text"].replace("%player%", who.name)
            self._client.dispatch(
                "loot_command",
                LootCommand(self._call.guild_id, who.user_id, line, self._data["times"], self._data["receipt"]),
            )

    async def _role(self) -> None:
        guild = self._client.get_guild(self._call.guild_id)
        if guild is None or guild.unavailable:
            raise ConnectionError("The server is not available yet.")
        allowed = filter(None, map(guild.get_role, self._now.rules.reward_roles))
        role = role_named(self._data["text"], allowed)
        if role is None:
            raise Impossible("not_allowed")
        if not is_safe_reward(role) or role.id in self._now.powerful_roles:  # it may have changed since it was allowed
            raise Impossible("unsafe")
        if self._now.who and self._now.who.user_id:
            await self._client.http.add_role(
                guild.id, self._now.who.user_id, role.id, reason=f"Receipt #{self._data['receipt']}"
            )

    async def _failure(self) -> None:
        """In the log channel if that works, or else where the reward was won."""
        for channel in filter(None, (self._now.rules.log_channel, self._data.get("channel"))):
            with contextlib.suppress(discord.Forbidden, discord.NotFound):
                return await self._send(channel, views.failure, self._data, self._now.who)
        return None
