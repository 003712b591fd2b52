"""A screen as the arguments that discord.py sends, with its pictures and files attached."""

import asyncio
import io
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import discord

from bot import pictures
from bot.catalog.catalog import Catalog
from bot.catalog.limits import MAX_IMAGE_BYTES
from bot.catalog.values import is_url
from bot.services.scene import Call
from bot.text.markup import clip
from bot.text.translations import language_of
from bot.text.voice import Voice, voice
from bot.views.screen import RED, Screen, notice

log = logging.getLogger(__name__)
_easel = ThreadPoolExecutor(1, "pictures")  # one, so that a crowd wanting the same picture finds it cached


def server_voice(guild: discord.Guild | None) -> Voice:
    return voice((language_of(guild.preferred_locale) if guild else None) or "en")


def public_voice(call: Call, guild: discord.Guild | None) -> Voice:
    chosen = call.seen.rules.language if call.seen.rules else None
    return voice(chosen) if chosen else server_voice(guild)


async def payload(call: Call, screen: Screen, *, editing: bool = False, files: bool = True) -> dict[str, Any]:
    if screen.files and not (files or screen.rows):  # with no controls, the file is the whole answer
        say = public_voice(call, None)
        screen = notice(
            say("I may not attach files here. Ask an admin to give me Attach Files, or try another channel."), color=RED
        )
    embeds, view = screen.embeds(), screen.view()
    wanted = call.seen.rules is None or call.seen.rules.pictures
    attached: list[discord.File] = []
    for embed, card in zip(embeds, (screen, *screen.extra), strict=True):
        if not wanted:
            embed.set_thumbnail(url=None)
        elif files:
            attached += await _illustrate(embed, card, call.seen.catalog, len(attached))
    attached += [discord.File(io.BytesIO(content), name) for name, content in screen.files if files]
    if editing:
        return {"embeds": embeds, "view": view, "attachments": attached}
    return {"embeds": embeds} | ({"view": view} if view.children else {}) | ({"files": attached} if attached else {})


async def _illustrate(embed: discord.Embed, card: Screen, catalog: Catalog | None, number: int) -> list[discord.File]:
    attached, art = [], None
    if card.image and not is_url(card.image) and catalog:
        art = await asyncio.to_thread(_pack_image, catalog, card.image)
    if art:
        name = f"picture{number}{Path(card.image).suffix.lower()}"
        attached.append(discord.File(io.BytesIO(art), name, description=card.title[:200] or None))
        embed.set_thumbnail(url=f"attachment://{name}")
    if card.drawing:
        picture = card.drawing.picture
        if isinstance(picture, pictures.Card):
            picture = replace(picture, art=art)
        try:
            name, data = await asyncio.get_running_loop().run_in_executor(_easel, pictures.draw, picture)
        except Exception:  # the text says it all, so the message goes without
            log.exception("A picture could not be drawn")
        else:
            attached.append(discord.File(io.BytesIO(data), name, description=clip(card.drawing.alt, 1_024)))
            embed.set_image(url=f"attachment://{name}")
    return attached


def _pack_image(catalog: Catalog, path: str) -> bytes | None:
    try:
        found = catalog.image(path)
        data = found.read_bytes() if isinstance(found, Path) and found.stat().st_size <= MAX_IMAGE_BYTES else found
    except OSError as error:
        log.warning("A pack's image cannot be read: %s", error)
        return None
    return data if isinstance(data, bytes) and len(data) <= MAX_IMAGE_BYTES else None
