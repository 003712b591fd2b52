"""Carry out queued effects in Discord, again and again until each is done or can never be."""

import logging
from datetime import datetime

import aiohttp
import discord

from bot.loot.things import Thing
from bot.services import effects
from bot.services.effects import Queued
from bot.services.scene import Core
from bot.text.voice import voice
from bot.views import openings

log = logging.getLogger(__name__)


class Effects:
    def __init__(self, core: Core, client: discord.Client) -> None:
        self._core = core
        self._client = client

    async def run(self) -> datetime | None:
        while True:
            ready, later = await effects.due(self._core)
            if not ready:
                return later
            for effect in ready:
                await self._attempt(effect)

    async def _attempt(self, effect: Queued) -> None:
        try:
            await self._board(effect)
        except (discord.NotFound, discord.Forbidden) as error:
            log.info("Gave up on a queued %s: %s", effect.kind, error)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("A queued %s failed, and will be tried again: %s", effect.kind, error)
            await effects.retry(self._core, effect)
            return
        await effects.done(self._core, effect)

    async def _board(self, effect: Queued) -> None:
        data = effect.data
        screen = openings.stale_board(voice(), Thing.load(data["key"]), data["why"])
        message = self._client.get_partial_messageable(data["channel"]).get_partial_message(data["message"])
        await message.edit(embeds=screen.embeds(), view=None, attachments=[])
