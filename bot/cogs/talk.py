"""One request and its answer, whether it came as an interaction or as a message."""

import asyncio
import contextlib
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Concatenate, ParamSpec

import discord

from bot.errors import Refusal
from bot.services.people import Person
from bot.services.rules import Guard
from bot.services.scene import Call, Core, require
from bot.services.subjects import Subject, SubjectKind
from bot.storage.handles import Handle
from bot.text.translations import language_of
from bot.text.voice import Voice, voice
from bot.views.errors import no_files
from bot.views.forms import Form
from bot.views.roles import role_named
from bot.views.screen import Screen
from bot.views.sending import Payload, deliver, public_voice

P = ParamSpec("P")
View = Callable[Concatenate[Voice, P], Screen]
DEFER_AFTER = 1.0  # of the three seconds that Discord allows


def person(member: discord.Member | discord.User) -> Person:
    roles = {role.id: role.name for role in member.roles} if isinstance(member, discord.Member) else {}
    return Person(member.id, member.display_name, roles)


def player(member: discord.Member | discord.User) -> Person:
    if member.bot:
        raise Refusal("nobody", "{name} is a bot, and bots hold no loot. Nothing changed.", name=member.display_name)
    return person(member)


def channel_chain(channel: Any) -> tuple[int, ...]:
    """A channel, its parent if it is a thread, and its category."""
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    ids = (channel.id, getattr(channel, "parent_id", None), getattr(home, "category_id", None))
    return tuple(each for each in ids if each)


class Talk(ABC):
    def __init__(
        self, core: Core, guild: discord.Guild | None, user: Any, channel: Any, *, admin: bool, request: int
    ) -> None:
        self._guild = guild
        self._may_attach = True
        self._call = Call(core, 0, person(user), channel_chain(channel), admin, request)

    @property
    def guild(self) -> discord.Guild:
        if self._guild is None:
            raise Refusal("no_server", "Lootwright works in a server's channels. Use it there.")
        return self._guild

    @property
    def names(self) -> dict[int, str]:
        """The server's roles and channels, by id."""
        return {each.id: each.name.lstrip("@") for each in (*self.guild.roles, *self.guild.channels)}

    @property
    def call(self) -> Call:
        return replace(self._call, guild_id=self.guild.id, has_role=self._has_role)

    def _has_role(self, name: str) -> bool:
        """A server that the bot has not joined does not show its roles, so it gets the benefit of the doubt."""
        return self.guild.unavailable or role_named(name, self.guild.roles) is not None

    def voice(self, *, private: bool) -> Voice:
        return public_voice(self._call, self._guild)

    async def tell(self, view: View[P], /, *args: P.args, **kwargs: P.kwargs) -> int | None:
        """Answer for everyone to see. Returns the new message's id."""
        if self._call.seen.rules is None:  # no service has run, so the campaign's language is not known yet
            await require(self.call, Guard.ANYONE)
        return await self._show(view(self.voice(private=False), *args, **kwargs), private=False)

    async def whisper(self, view: View[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Answer privately, where Discord allows it."""
        await self._show(view(self.voice(private=True), *args, **kwargs), private=True)

    async def _show(self, screen: Screen, *, private: bool) -> int | None:
        if screen.files and not (self._may_attach or screen.rows):  # with no controls, the file is the whole answer
            screen = no_files(self.voice(private=private))
        return await deliver(self._call, screen, partial(self._send, private=private), files=self._may_attach)

    @abstractmethod
    async def _send(self, message: Payload, *, private: bool) -> int | None: ...


class MessageTalk(Talk):
    def __init__(self, core: Core, message: discord.Message) -> None:
        admin = isinstance(message.author, discord.Member) and message.author.guild_permissions.manage_guild
        super().__init__(core, message.guild, message.author, message.channel, admin=admin, request=message.id)
        self._channel = message.channel
        self._may_attach = bool(message.guild and message.channel.permissions_for(message.guild.me).attach_files)

    async def _show(self, screen: Screen, *, private: bool) -> int | None:
        """Without drawings: this is the plain way in, and dpytest loses the embeds of a message that has files."""
        return await super()._show(replace(screen, drawing=None), private=private)

    async def _send(self, message: Payload, *, private: bool) -> int | None:
        return (await self._channel.send(**message.new())).id


class InteractionTalk(Talk):
    """Defers only when the work is slow, since deferring fixes whether the answer is private."""

    def __init__(
        self, core: Core, interaction: discord.Interaction[Any], *, private: bool = False, form: bool = False
    ) -> None:
        admin = interaction.permissions.manage_guild or interaction.permissions.administrator
        super().__init__(
            core, interaction.guild, interaction.user, interaction.channel, admin=admin, request=interaction.id
        )
        self.interaction = interaction
        self._call = replace(self._call, message=interaction.message.id if interaction.message else None)
        self._guess_private = private
        self._thinking = False
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._may_attach = interaction.app_permissions.attach_files
        if form or interaction.type == discord.InteractionType.autocomplete:  # neither can follow a deferral
            self._timer.cancel()
        interaction.extras["talk"] = self

    def voice(self, *, private: bool) -> Voice:
        own = language_of(self.interaction.locale) if private else None
        return voice(own) if own else super().voice(private=False)

    def act_on(self, kind: SubjectKind, handle: Handle) -> None:
        """Make this request about the row that its control names."""
        posted_at = (self.interaction.message or self.interaction).created_at
        self._call = replace(self._call, subject=Subject(kind, handle, self._call.message, posted_at))

    @property
    def values(self) -> list[str]:
        """What was chosen in a select menu."""
        data: Any = self.interaction.data
        return list(data.get("values", ()))

    @property
    def answers(self) -> dict[str, str]:
        """What was filled into a form, by field."""
        data: Any = self.interaction.data
        inputs = [each for row in data["components"] for each in row.get("components") or [row["component"]]]
        return {each["custom_id"]: each.get("value") or next(iter(each.get("values", ())), "") for each in inputs}

    async def ask(self, form: Callable[Concatenate[Voice, P], Form], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.hold()
        await self.interaction.response.send_modal(form(self.voice(private=True), *args, **kwargs).modal())

    def hold(self) -> None:
        """Do not defer: the answer will be a form."""
        self._timer.cancel()

    async def update(self, view: View[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Redraw the message whose control was pressed."""
        private = bool(self.interaction.message and self.interaction.message.flags.ephemeral)
        screen = view(self.voice(private=private), *args, **kwargs)
        await deliver(self._call, screen, self._edit, files=self._may_attach)

    async def _edit(self, message: Payload) -> None:
        if await self.settled():
            await self.interaction.edit_original_response(**message.edit())
        else:
            await self.interaction.response.edit_message(**message.edit())

    async def settled(self) -> bool:
        """Stop the timer, and say whether Discord has already had its first answer."""
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self.interaction.response.is_done()

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        with contextlib.suppress(discord.HTTPException):  # the answer itself will meet the same fault, and report it
            await self.interaction.response.defer(ephemeral=self._guess_private)
            self._thinking = self.interaction.type == discord.InteractionType.application_command

    async def _send(self, message: Payload, *, private: bool) -> int | None:
        if not await self.settled():
            return (await self.interaction.response.send_message(ephemeral=private, **message.new())).message_id
        if self._thinking and private == self._guess_private:
            filled = await self.interaction.edit_original_response(**message.edit())
            self._thinking = False
            return filled.id
        if self._thinking:  # until it is filled, a follow-up would take the placeholder's place, and its privacy
            await self.interaction.edit_original_response(content="…")
        sent: discord.WebhookMessage = await self.interaction.followup.send(
            ephemeral=private, wait=True, **message.new()
        )
        if self._thinking:
            self._thinking = False
            await self.interaction.delete_original_response()
        return sent.id
