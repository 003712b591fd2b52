"""A screen on its way to Discord, with its pictures and files attached."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import discord

from bot import pictures
from bot.catalog.catalog import Catalog
from bot.catalog.limits import MAX_IMAGE_BYTES
from bot.catalog.values import is_url
from bot.services.scene import Call
from bot.text.markup import clip
from bot.text.translations import language_of
from bot.text.voice import Voice, voice
from bot.views.screen import Drawing, Screen

log = logging.getLogger(__name__)
T = TypeVar("T")
_TURNED_DOWN = frozenset({400, 403, 413})
_easel = ThreadPoolExecutor(1, "pictures")  # one, so that a crowd wanting the same picture finds it cached


def server_voice(guild: discord.Guild | None) -> Voice:
    return voice((language_of(guild.preferred_locale) if guild else None) or "en")


def public_voice(call: Call, guild: discord.Guild | None) -> Voice:
    chosen = call.seen.rules.language if call.seen.rules else None
    return voice(chosen) if chosen else server_voice(guild)


class Attachment(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None


@dataclass(frozen=True)
class Payload:
    embeds: list[discord.Embed]
    view: discord.ui.View
    attachments: Sequence[Attachment]

    def _files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(data), name, description=alt) for name, data, alt in self.attachments]

    def new(self) -> dict[str, Any]:
        """The arguments that send it."""
        view = {"view": self.view} if self.view.children else {}
        return {"embeds": self.embeds} | view | ({"files": self._files()} if self.attachments else {})

    def edit(self) -> dict[str, Any]:
        """The arguments that put it in another message's place."""
        return {"embeds": self.embeds, "view": self.view, "attachments": self._files()}


async def deliver(call: Call, screen: Screen, send: Callable[[Payload], Awaitable[T]], *, files: bool = True) -> T:
    """If Discord turns the pictures down, the text goes without them."""
    own = [Attachment(*each) for each in screen.files if files]
    wanted = call.seen.rules is None or call.seen.rules.pictures

    def embeds() -> list[discord.Embed]:
        made = screen.embeds()
        return made if wanted else [embed.set_thumbnail(url=None) for embed in made]

    illustrated = embeds()
    drawn = await _illustrate(illustrated, screen, call.seen.catalog) if wanted and files else []
    try:
        return await send(Payload(illustrated, screen.view(), [*drawn, *own]))
    except discord.HTTPException as error:
        if not drawn or error.status not in _TURNED_DOWN:
            raise
        log.warning("Discord did not take a message with pictures, so it goes without: %s", error)
    return await send(Payload(embeds(), screen.view(), own))


async def _illustrate(embeds: Sequence[discord.Embed], screen: Screen, catalog: Catalog | None) -> list[Attachment]:
    """Point the embeds at their pictures, and return those."""
    attached: list[Attachment] = []
    for embed, card in zip(embeds, (screen, *screen.extra), strict=True):
        if _is_path(card.image) and (data := await asyncio.to_thread(_pack_image, catalog, card.image)):
            name = f"picture{len(attached)}{Path(card.image).suffix.lower()}"
            attached.append(Attachment(name, data, clip(card.drawing.alt if card.drawing else card.title, 200) or None))
            embed.set_thumbnail(url=f"attachment://{name}")
    if screen.drawing:
        try:
            name, data = await asyncio.get_running_loop().run_in_executor(_easel, _draw, screen.drawing, catalog)
        except Exception:  # the text says it all, so the message goes without
            log.exception("A picture could not be drawn")
        else:
            attached.append(Attachment(name, data, clip(screen.drawing.alt, 1_024)))
            embeds[0].set_image(url=f"attachment://{name}")
    return attached


def _is_path(image: str) -> bool:
    return bool(image) and not is_url(image)


def _draw(drawing: Drawing, catalog: Catalog | None) -> tuple[str, bytes]:
    images = [_pack_image(catalog, each) if _is_path(each) else None for each in drawing.images]
    return pictures.draw(drawing.picture, images)


def _pack_image(catalog: Catalog | None, path: str) -> bytes | None:
    try:
        found = catalog.image(path) if catalog else None
        data = found.read_bytes() if isinstance(found, Path) and found.stat().st_size <= MAX_IMAGE_BYTES else found
    except OSError as error:
        log.warning("A pack's image cannot be read: %s", error)
        return None
    return data if isinstance(data, bytes) and len(data) <= MAX_IMAGE_BYTES else None
