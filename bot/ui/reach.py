"""Places that the bot cannot reach by itself: a server that has only its commands, and a channel that it cannot view.

Commands and presses still arrive from there, and the token of each can post and edit for a quarter of an hour.
"""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Any

import discord

from bot.text.markup import Markup
from bot.text.voice import Voice
from bot.ui.screen import RED, Screen, notice

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
TOKEN_LIFE = timedelta(minutes=15)
Sender = Callable[..., Awaitable[Any]]


def invite_link(application_id: int | None, guild_id: int) -> Markup:
    return Markup(discord.utils.oauth_url(application_id or 0, permissions=PERMISSIONS, guild=discord.Object(guild_id)))


def not_invited(say: Voice, link: Markup) -> Screen:
    return notice(
        say("⚠️ This server has my commands, but I am not a member of it. An admin can invite me: {link}", link=link),
        say("Until then I cannot keep older piles and votes up to date, keep a log, give roles or know them by name."),
        say("The server's data is deleted after 30 days without use."),
        color=RED,
    )


def cannot_view(say: Voice) -> Screen:
    return notice(
        say("⚠️ I cannot view this channel, so after 15 minutes its piles and votes change only when pressed."),
        say("An admin can mend that in Edit Channel, under Permissions: add me, with View Channel and Send Messages."),
        color=RED,
    )


class _Recent:
    """Functions that send with an interaction's token, by message or channel id, kept until the token expires."""

    def __init__(self, clock: Callable[[], datetime]) -> None:
        self._clock = clock
        self._kept: dict[int, tuple[datetime, Sender]] = {}  # The oldest comes first.

    def keep(self, place: int, sender: Sender) -> None:
        self._kept.pop(place, None)
        self._kept[place] = (self._clock() + TOKEN_LIFE, sender)
        self._drop_expired()

    def find(self, place: int) -> Sender | None:
        self._drop_expired()
        return self._kept[place][1] if place in self._kept else None

    def _drop_expired(self) -> None:
        now = self._clock()
        while self._kept and self._kept[oldest := next(iter(self._kept))][0] <= now:
            del self._kept[oldest]


class Tokens:
    """What recent interactions still allow: `edits` by the id of the message, and `posts` by that of the channel."""

    def __init__(self, clock: Callable[[], datetime]) -> None:
        self.edits = _Recent(clock)
        self.posts = _Recent(clock)
