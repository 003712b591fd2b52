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
from bot.ui.reply import InteractionReply, Reply, person

KeyCount = app_commands.Range[int, 1, key_service.MAX_KEYS]


async def open_crate(reply: Reply, crate: str | None, count: int = 1) -> None:
    result = await openings.begin(reply.request, crate, count)
    if isinstance(result, Board):
        await posted_messages.remember(
            reply.request, "board", result.id, await reply.public(opening_views.board, result)
        )
    elif isinstance(result, Revealed):
        await reply.public(opening_views.revealed, result)
        await _announce(reply, result)
    elif isinstance(result, NoKey):
        await reply.private(opening_views.no_key, result)
    else:
        await reply.private(opening_views.which_crate, result)


async def _announce(reply: Reply, result: Revealed) -> None:
    if any(prize.announced for prize in result.prizes):
        await outbox.announce(reply.request, result.number)


async def give_keys(reply: Reply, crate: str, count: int, to: str | None) -> None:
    people = await guarded_recipients(reply, Guard.GIVE, to)
    await reply.public(key_views.moved, await key_service.give(reply.request, crate, count, people))


class CrateCog(Cog, group="crate"):
    @app_commands.command(name="open", description="Spend a key to open a crate")
    @app_commands.describe(crate="Which crate, if you have keys for several", count="How many to open at once")
    @app_commands.autocomplete(crate=catalog_names(Guard.OPEN, "crate"))
    async def open_(
        self, interaction: Interaction, crate: str | None = None, count: app_commands.Range[int, 1, 100] = 1
    ) -> None:
        await open_crate(self.reply(interaction), crate, count)

    @app_commands.command(description="Give keys for a crate")
    @app_commands.describe(
        crate="The crate", keys="How many each; one if not given", to="Members or roles; you if not given"
    )
    @app_commands.autocomplete(crate=catalog_names(Guard.GIVE, "crate"))
    async def give(self, interaction: Interaction, crate: str, keys: KeyCount = 1, to: str | None = None) -> None:
        await give_keys(self.reply(interaction), crate, keys, to)

    @app_commands.command(description="Take keys back")
    @app_commands.describe(
        crate="The crate", keys="How many each; one if not given", to="Members or roles; you if not given"
    )
    @app_commands.autocomplete(crate=catalog_names(Guard.REMOVE, "crate"))
    async def remove(self, interaction: Interaction, crate: str, keys: KeyCount = 1, to: str | None = None) -> None:
        reply = self.reply(interaction)
        people = await guarded_recipients(reply, Guard.REMOVE, to)
        await reply.public(key_views.moved, await key_service.remove(reply.request, crate, keys, people))

    @app_commands.command(description="See the keys that someone holds")
    @app_commands.describe(member="Whose; yours if not given")
    async def keys(self, interaction: Interaction, member: discord.Member | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(
            key_views.ring, await key_service.key_ring(reply.request, person(member or interaction.user))
        )

    @pressed("keys")
    async def turn_keys(self, reply: InteractionReply, user: int, page: int) -> None:
        await reply.update(key_views.ring, await key_service.key_ring(reply.request, Person(user, "")), page)

    @pressed("which")
    async def choose_crate(self, reply: InteractionReply, count: int) -> None:
        await open_crate(reply, reply.values[0], count)

    @pressed("open")
    async def open_from_menu(self, reply: InteractionReply, crate: str) -> None:
        await open_crate(reply, crate)

    @pressed("card")
    async def flip(self, reply: InteractionReply, opening: OpeningHandle, card: int) -> None:
        result = await openings.flip(reply.request, opening, card)
        if isinstance(result, Refunded):
            await reply.update(opening_views.refunded, result)
        else:
            await reply.update(opening_views.revealed, result)
            await _announce(reply, result)

    @pressed("card:row")
    async def choose_row(self, reply: InteractionReply, opening: OpeningHandle) -> None:
        result = await openings.board(reply.request, opening)
        row = int(reply.values[0])
        await (
            reply.update(opening_views.refunded, result)
            if isinstance(result, Refunded)
            else reply.update(opening_views.board, result, row)
        )

    @pressed("card:column")
    async def choose_column(self, reply: InteractionReply, opening: OpeningHandle) -> None:
        await self.flip(reply, opening, int(reply.values[0]))

    @pressed("opened")
    async def turn_summary(self, reply: InteractionReply, number: ReceiptHandle, page: int) -> None:
        await reply.update(opening_views.revealed, await openings.show_revealed(reply.request, number), page)


class BrowsingCog(Cog, group="crate"):
    @app_commands.command(description="Browse the crates")
    async def menu(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(menu_views.crate_menu, await browsing.menu(reply.request))

    @app_commands.command(description="See a crate's rewards and your chance of each")
    @app_commands.describe(crate="The crate")
    @app_commands.autocomplete(crate=catalog_names(Guard.MENU, "crate"))
    async def preview(self, interaction: Interaction, crate: str) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(preview.preview, await browsing.show(reply.request, crate))

    @app_commands.command(description="See openings, milestones and pity")
    @app_commands.describe(crate="One crate; all if not given", member="Whose; yours if not given")
    @app_commands.autocomplete(crate=catalog_names(Guard.ANYONE, "crate"))
    async def stats(
        self, interaction: Interaction, crate: str | None = None, member: discord.Member | None = None
    ) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(
            menu_views.statistics, await browsing.statistics(reply.request, crate, person(member or interaction.user))
        )

    @app_commands.command(description="See who has opened the most")
    @app_commands.describe(crate="One crate; all if not given")
    @app_commands.autocomplete(crate=catalog_names(Guard.ANYONE, "crate"))
    async def top(self, interaction: Interaction, crate: str | None = None) -> None:
        reply = self.reply(interaction)
        await reply.public(menu_views.leaders, await browsing.leaders(reply.request, crate))

    @pressed("menu")
    async def turn_menu(self, reply: InteractionReply, page: int) -> None:
        await reply.update(menu_views.crate_menu, await browsing.menu(reply.request), page)

    @pressed("peek")
    async def choose_crate(self, reply: InteractionReply) -> None:
        await self.turn_preview(reply, 0, reply.values[0])

    @pressed("preview")
    async def turn_preview(self, reply: InteractionReply, page: int, crate: str) -> None:
        await reply.update(preview.preview, await browsing.show(reply.request, crate), page)

    @pressed("reward")
    async def look_closer(self, reply: InteractionReply, crate: str) -> None:
        await reply.private(preview.reward, await browsing.show(reply.request, crate), int(reply.values[0]))

    @pressed("info")
    async def inform(self, reply: InteractionReply, position: int, crate: str) -> None:
        await reply.private(preview.information, await browsing.show(reply.request, crate), position)

    @pressed("stats")
    async def turn_statistics(self, reply: InteractionReply, user: int, page: int) -> None:
        await reply.update(
            menu_views.statistics, await browsing.statistics(reply.request, None, Person(user, "")), page
        )


class CrateMakerCog(Cog, group="crate"):
    @app_commands.command(description="Make a crate from a table")
    @app_commands.describe(name="What to call it", table="The table or box that it gives from")
    @app_commands.autocomplete(table=catalog_names(Guard.CATALOG, "table", "box"))
    async def create(self, interaction: Interaction, name: app_commands.Range[str, 1, 100], table: str) -> None:
        reply = self.reply(interaction, private=True, form=True)
        await reply.ask(maker_views.maker_form, await crate_maker.start(reply.request, name, table))

    @pressed("maker")
    async def fill_in(self, reply: InteractionReply, started: ProposalHandle) -> None:
        await reply.private(
            maker_views.drafted, await crate_maker.draft(reply.request, started, crate_maker.Form(**reply.answers))
        )

    @pressed("maker:confirm")
    async def confirm(self, reply: InteractionReply, proposal: ProposalHandle) -> None:
        await reply.update(maker_views.made, await installing.confirm(reply.request, proposal))
