"""/crate."""

import discord
from discord import app_commands

from bot.features.crates import browsing, crate_maker, openings
from bot.features.crates import keys as key_service
from bot.features.crates.boards import Board, Refunded
from bot.features.crates.openings import NoKey, Revealed
from bot.features.crates.views import keys as key_views
from bot.features.crates.views import maker as maker_views
from bot.features.crates.views import menu as menu_views
from bot.features.crates.views import opening as opening_views
from bot.features.crates.views import preview
from bot.features.packs import installing
from bot.runtime import outbox, posted_messages
from bot.runtime.people import Person
from bot.runtime.permissions import Guard
from bot.ui.autocomplete import catalog_names
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import OpeningHandle, ProposalHandle, ReceiptHandle
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import InteractionTalk, Talk, person

KeyCount = app_commands.Range[int, 1, key_service.MAX_KEYS]


async def open_crate(talk: Talk, crate: str | None, count: int = 1) -> None:
    result = await openings.begin(talk.call, crate, count)
    if isinstance(result, Board):
        await posted_messages.remember(talk.call, "board", result.id, await talk.tell(opening_views.board, result))
    elif isinstance(result, Revealed):
        await talk.tell(opening_views.revealed, result)
        await _announce(talk, result)
    elif isinstance(result, NoKey):
        await talk.whisper(opening_views.no_key, result)
    else:
        await talk.whisper(opening_views.which_crate, result)


async def _announce(talk: Talk, result: Revealed) -> None:
    if any(prize.announced for prize in result.prizes):
        await outbox.announce(talk.call, result.number)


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
            await talk.update(opening_views.refunded, result)
        else:
            await talk.update(opening_views.revealed, result)
            await _announce(talk, result)

    @pressed("card:row")
    async def choose_row(self, talk: InteractionTalk, opening: OpeningHandle) -> None:
        result = await openings.board(talk.call, opening)
        row = int(talk.values[0])
        await (
            talk.update(opening_views.refunded, result)
            if isinstance(result, Refunded)
            else talk.update(opening_views.board, result, row)
        )

    @pressed("card:column")
    async def choose_column(self, talk: InteractionTalk, opening: OpeningHandle) -> None:
        await self.flip(talk, opening, int(talk.values[0]))

    @pressed("opened")
    async def turn_summary(self, talk: InteractionTalk, number: ReceiptHandle, page: int) -> None:
        await talk.update(opening_views.revealed, await openings.show_revealed(talk.call, number), page)


class BrowsingCog(Cog, group="crate"):
    @app_commands.command(description="Browse the crates")
    async def menu(self, interaction: Interaction) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(menu_views.crate_menu, await browsing.menu(talk.call))

    @app_commands.command(description="See a crate's rewards and your chance of each")
    @app_commands.describe(crate="The crate")
    @app_commands.autocomplete(crate=catalog_names(Guard.MENU, "crate"))
    async def preview(self, interaction: Interaction, crate: str) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(preview.preview, await browsing.show(talk.call, crate))

    @app_commands.command(description="See openings, milestones and pity")
    @app_commands.describe(crate="One crate; all if not given", member="Whose; yours if not given")
    @app_commands.autocomplete(crate=catalog_names(Guard.ANYONE, "crate"))
    async def stats(
        self, interaction: Interaction, crate: str | None = None, member: discord.Member | None = None
    ) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(
            menu_views.statistics, await browsing.statistics(talk.call, crate, person(member or interaction.user))
        )

    @app_commands.command(description="See who has opened the most")
    @app_commands.describe(crate="One crate; all if not given")
    @app_commands.autocomplete(crate=catalog_names(Guard.ANYONE, "crate"))
    async def top(self, interaction: Interaction, crate: str | None = None) -> None:
        talk = self.talk(interaction)
        await talk.tell(menu_views.leaders, await browsing.leaders(talk.call, crate))

    @pressed("menu")
    async def turn_menu(self, talk: InteractionTalk, page: int) -> None:
        await talk.update(menu_views.crate_menu, await browsing.menu(talk.call), page)

    @pressed("peek")
    async def choose_crate(self, talk: InteractionTalk) -> None:
        await self.turn_preview(talk, 0, talk.values[0])

    @pressed("preview")
    async def turn_preview(self, talk: InteractionTalk, page: int, crate: str) -> None:
        await talk.update(preview.preview, await browsing.show(talk.call, crate), page)

    @pressed("reward")
    async def look_closer(self, talk: InteractionTalk, crate: str) -> None:
        await talk.whisper(preview.reward, await browsing.show(talk.call, crate), int(talk.values[0]))

    @pressed("info")
    async def inform(self, talk: InteractionTalk, position: int, crate: str) -> None:
        await talk.whisper(preview.information, await browsing.show(talk.call, crate), position)

    @pressed("stats")
    async def turn_statistics(self, talk: InteractionTalk, user: int, page: int) -> None:
        await talk.update(menu_views.statistics, await browsing.statistics(talk.call, None, Person(user, "")), page)


class CrateMakerCog(Cog, group="crate"):
    @app_commands.command(description="Make a crate from a table")
    @app_commands.describe(name="What to call it", table="The table or box that it gives from")
    @app_commands.autocomplete(table=catalog_names(Guard.CATALOG, "table", "box"))
    async def create(self, interaction: Interaction, name: app_commands.Range[str, 1, 100], table: str) -> None:
        talk = self.talk(interaction, private=True, form=True)
        await talk.ask(maker_views.maker_form, await crate_maker.start(talk.call, name, table))

    @pressed("maker")
    async def fill_in(self, talk: InteractionTalk, started: ProposalHandle) -> None:
        await talk.whisper(
            maker_views.drafted, await crate_maker.draft(talk.call, started, crate_maker.Form(**talk.answers))
        )

    @pressed("maker:confirm")
    async def confirm(self, talk: InteractionTalk, proposal: ProposalHandle) -> None:
        await talk.update(maker_views.made, await installing.confirm(talk.call, proposal))
