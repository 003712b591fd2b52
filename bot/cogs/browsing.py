"""The /crate commands that only look."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, Interaction, pressed
from bot.cogs.suggestions import catalog_names
from bot.cogs.talk import InteractionTalk, person
from bot.services import crates
from bot.services.people import Person
from bot.services.rules import Guard
from bot.views import crates as views
from bot.views import previews


class BrowsingCog(Cog, group="crate"):
    @app_commands.command(description="Browse the crates")
    async def menu(self, interaction: Interaction) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(views.crate_menu, await crates.menu(talk.call))

    @app_commands.command(description="See a crate's rewards and your chance of each")
    @app_commands.describe(crate="The crate")
    @app_commands.autocomplete(crate=catalog_names(Guard.MENU, "crate"))
    async def preview(self, interaction: Interaction, crate: str) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(previews.preview, await crates.show(talk.call, crate))

    @app_commands.command(description="See openings, milestones and pity")
    @app_commands.describe(crate="One crate; all if not given", member="Whose; yours if not given")
    @app_commands.autocomplete(crate=catalog_names(Guard.ANYONE, "crate"))
    async def stats(
        self, interaction: Interaction, crate: str | None = None, member: discord.Member | None = None
    ) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(
            views.statistics, await crates.statistics(talk.call, crate, person(member or interaction.user))
        )

    @app_commands.command(description="See who has opened the most")
    @app_commands.describe(crate="One crate; all if not given")
    @app_commands.autocomplete(crate=catalog_names(Guard.ANYONE, "crate"))
    async def top(self, interaction: Interaction, crate: str | None = None) -> None:
        talk = self.talk(interaction)
        await talk.tell(views.leaders, await crates.leaders(talk.call, crate))

    @pressed("menu")
    async def turn_menu(self, talk: InteractionTalk, page: int) -> None:
        await talk.update(views.crate_menu, await crates.menu(talk.call), page)

    @pressed("peek")
    async def choose_crate(self, talk: InteractionTalk) -> None:
        await self.turn_preview(talk, 0, talk.values[0])

    @pressed("preview")
    async def turn_preview(self, talk: InteractionTalk, page: int, crate: str) -> None:
        await talk.update(previews.preview, await crates.show(talk.call, crate), page)

    @pressed("reward")
    async def look_closer(self, talk: InteractionTalk, crate: str) -> None:
        await talk.whisper(previews.reward, await crates.show(talk.call, crate), int(talk.values[0]))

    @pressed("info")
    async def inform(self, talk: InteractionTalk, position: int, crate: str) -> None:
        await talk.whisper(previews.information, await crates.show(talk.call, crate), position)

    @pressed("stats")
    async def turn_statistics(self, talk: InteractionTalk, user: int, page: int) -> None:
        await talk.update(views.statistics, await crates.statistics(talk.call, None, Person(user, "")), page)
