"""A screen as the arguments that discord.py sends, with its pictures and files attached."""

import asyncio
import io
import logging
from pathlib import Path
from typing import Any

import discord

from bot.catalog.catalog import Catalog
from bot.catalog.limits import MAX_IMAGE_BYTES
from bot.catalog.values import is_url
from bot.services.scene import Call
from bot.text.translations import language_of
from bot.text.voice import Voice, voice
from bot.views.screen import RED, Screen, notice

log = logging.getLogger(__name__)


def public_voice(call: Call, guild: discord.Guild | None) -> Voice:
    chosen = call.seen.rules.language if call.seen.rules else None
    return voice(chosen or (language_of(guild.preferred_locale) if guild else None) or "en")


async def payload(call: Call, screen: Screen, *, editing: bool = False, files: bool = True) -> dict[str, Any]:
    if screen.files and not (files or screen.rows):  # with no controls, the file is the whole answer
        say = public_voice(call, None)
        screen = notice(
            say("I may not attach files here. Ask an admin to give me Attach Files, or try another channel."), color=RED
        )
    embeds, view = screen.embeds(), screen.view()
    attached: list[discord.File] = []
    for embed, card in zip(embeds, (screen, *screen.extra), strict=True):
        if files and card.image and not is_url(card.image) and call.seen.catalog:
            data = await asyncio.to_thread(_pack_image, call.seen.catalog, card.image)
            if data:
                name = f"picture{len(attached)}{Path(card.image).suffix.lower()}"
                attached.append(discord.File(io.BytesIO(data), name, description=card.title[:200] or None))
                embed.set_thumbnail(url=f"attachment://{name}")
    attached += [discord.File(io.BytesIO(content), name) for name, content in screen.files if files]
    if editing:
        return {"embeds": embeds, "view": view, "attachments": attached}
    return {"embeds": embeds} | ({"view": view} if view.children else {}) | ({"files": attached} if attached else {})


def _pack_image(catalog: Catalog, path: str) -> bytes | None:
    try:
        found = catalog.image(path)
        data = found.read_bytes() if isinstance(found, Path) and found.stat().st_size <= MAX_IMAGE_BYTES else found
    except OSError as error:
        log.warning("A pack's image cannot be read: %s", error)
        return None
    return data if isinstance(data, bytes) and len(data) <= MAX_IMAGE_BYTES else None
