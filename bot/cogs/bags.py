"""/bag."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, Interaction, pressed
from bot.cogs.talk import InteractionTalk, person
from bot.services import bags
from bot.services.people import Person
from bot.views import bags as views


class BagCog(Cog, group="bag"):
    @app_commands.command(description="Look in a bag")
    @app_commands.describe(member="Whose; yours if not given")
    async def show(self, interaction: Interaction, member: discord.Member | None = None) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(views.bag, await bags.show(talk.call, person(member or interaction.user)))

    @pressed("bag")
    async def turn(self, talk: InteractionTalk, user: int, page: int) -> None:
        await talk.update(views.bag, await bags.show(talk.call, Person(user, "")), page)
