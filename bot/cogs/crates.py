"""/crate."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, Interaction, pressed
from bot.cogs.options import OpeningHandle, ReceiptHandle
from bot.cogs.recipients import guarded_recipients
from bot.cogs.suggestions import catalog_names
from bot.cogs.talk import InteractionTalk, Talk, person
from bot.services import effects, messages, openings
from bot.services import keys as key_service
from bot.services.boards import Board, Refunded
from bot.services.openings import NoKey, Revealed
from bot.services.people import Person
from bot.services.rules import Guard
from bot.views import keys as key_views
from bot.views import openings as views

KeyCount = app_commands.Range[int, 1, key_service.MAX_KEYS]


async def open_crate(talk: Talk, crate: str | None, count: int = 1) -> None:
    result = await openings.begin(talk.call, crate, count)
    if isinstance(result, Board):
        await messages.remember(talk.call, "board", result.id, await talk.tell(views.board, result))
    elif isinstance(result, Revealed):
        await talk.tell(views.revealed, result)
        await _announce(talk, result)
    elif isinstance(result, NoKey):
        await talk.whisper(views.no_key, result)
    else:
        await talk.whisper(views.which_crate, result)


async def _announce(talk: Talk, result: Revealed) -> None:
    if any(prize.announced for prize in result.prizes):
        await effects.announce(talk.call, result.number)


async def give_keys(talk: Talk, crate: str, count: int, to: str | None) -> None:
    people = await guarded_recipients(talk, Guard.GIVE, to)
    await talk.tell(key_views.moved, await key_service.give(talk.call, crate, count, people))


class CrateCog(Cog, group="crate"):
    @app_commands.command(name="open", description="Spend a key to open a crate")
    @app_commands.describe(crate="Which crate, if you have keys for several", count="How many to open at once")
    @app_commands.autocomplete(crate=catalog_names(Guard.OPEN, "crate"))
    async def open_(
        self, interaction: Interaction, crate: str | None = None, count: app_commands.Range[int, 1, 100] = 1
    ) -> None:
        await open_crate(self.talk(interaction), crate, count)

    @app_commands.command(description="Give keys for a crate")
    @app_commands.describe(
        crate="The crate", keys="How many each; one if not given", to="Members or roles; you if not given"
    )
    @app_commands.autocomplete(crate=catalog_names(Guard.GIVE, "crate"))
    async def give(self, interaction: Interaction, crate: str, keys: KeyCount = 1, to: str | None = None) -> None:
        await give_keys(self.talk(interaction), crate, keys, to)

    @app_commands.command(description="Take keys back")
    @app_commands.describe(
        crate="The crate", keys="How many each; one if not given", to="Members or roles; you if not given"
    )
    @app_commands.autocomplete(crate=catalog_names(Guard.REMOVE, "crate"))
    async def remove(self, interaction: Interaction, crate: str, keys: KeyCount = 1, to: str | None = None) -> None:
        talk = self.talk(interaction)
        people = await guarded_recipients(talk, Guard.REMOVE, to)
        await talk.tell(key_views.moved, await key_service.remove(talk.call, crate, keys, people))

    @app_commands.command(description="See the keys that someone holds")
    @app_commands.describe(member="Whose; yours if not given")
    async def keys(self, interaction: Interaction, member: discord.Member | None = None) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(key_views.ring, await key_service.key_ring(talk.call, person(member or interaction.user)))

    @pressed("keys")
    async def turn_keys(self, talk: InteractionTalk, user: int, page: int) -> None:
        await talk.update(key_views.ring, await key_service.key_ring(talk.call, Person(user, "")), page)

    @pressed("which")
    async def choose_crate(self, talk: InteractionTalk, count: int) -> None:
        await open_crate(talk, talk.values[0], count)

    @pressed("open")
    async def open_from_menu(self, talk: InteractionTalk, crate: str) -> None:
        await open_crate(talk, crate)

    @pressed("card")
    async def flip(self, talk: InteractionTalk, opening: OpeningHandle, card: int) -> None:
        result = await openings.flip(talk.call, opening, card)
        if isinstance(result, Refunded):
            await talk.update(views.refunded, result)
        else:
            await talk.update(views.revealed, result)
            await _announce(talk, result)

    @pressed("card:row")
    async def choose_row(self, talk: InteractionTalk, opening: OpeningHandle) -> None:
        result = await openings.board(talk.call, opening)
        row = int(talk.values[0])
        await (
            talk.update(views.refunded, result)
            if isinstance(result, Refunded)
            else talk.update(views.board, result, row)
        )

    @pressed("card:column")
    async def choose_column(self, talk: InteractionTalk, opening: OpeningHandle) -> None:
        await self.flip(talk, opening, int(talk.values[0]))

    @pressed("opened")
    async def turn_summary(self, talk: InteractionTalk, number: ReceiptHandle, page: int) -> None:
        await talk.update(views.revealed, await openings.show_revealed(talk.call, number), page)
