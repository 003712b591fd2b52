"""/character."""

import discord
from discord import app_commands

from bot.features.characters import characters, views
from bot.runtime.people import Person
from bot.ui.autocomplete import characters_of
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Level, Name, Short
from bot.ui.reply import InteractionReply, person, player


class CharacterCog(Cog, group="character"):
    @app_commands.command(description="Start a character with an empty bag, and play them")
    @app_commands.rename(class_="class")
    @app_commands.describe(name="What they are called", class_="Their class", level="Their level")
    async def new(
        self, interaction: Interaction, name: Short, class_: Short | None = None, level: Level | None = None
    ) -> None:
        reply = self.reply(interaction)
        await reply.public(views.playing, await characters.create(reply.request, name, class_, level))

    @app_commands.command(description="Play another of your characters")
    @app_commands.describe(character="Who gets your loot from now on")
    @app_commands.autocomplete(character=characters_of())
    async def switch(self, interaction: Interaction, character: Name) -> None:
        reply = self.reply(interaction)
        await reply.public(views.playing, await characters.switch(reply.request, character))

    @app_commands.command(name="set", description="Change a character's name, class or level")
    @app_commands.rename(class_="class")
    @app_commands.describe(
        name="A new name",
        class_="A new class; a single - removes it",
        level="A new level",
        member="Whose character, for game masters; yours if not given",
        character="Which character; the active one if not given",
    )
    @app_commands.autocomplete(character=characters_of("member"))
    async def set_(
        self,
        interaction: Interaction,
        name: Short | None = None,
        class_: Short | None = None,
        level: Level | None = None,
        member: discord.Member | None = None,
        character: Name | None = None,
    ) -> None:
        reply, whose = self.reply(interaction), player(member or interaction.user)
        await reply.public(views.changed, await characters.edit(reply.request, whose, character, name, class_, level))

    @app_commands.command(name="list", description="List a member's characters")
    @app_commands.describe(member="Whose; yours if not given")
    async def list_(self, interaction: Interaction, member: discord.Member | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.roster, await characters.roster(reply.request, person(member or interaction.user)))

    @pressed("characters")
    async def turn(self, reply: InteractionReply, user: int, page: int) -> None:
        await reply.update(views.roster, await characters.roster(reply.request, Person(user, "")), page)

    @app_commands.command(description="Retire one of your characters; their things stay within reach")
    @app_commands.describe(character="Who retires")
    @app_commands.autocomplete(character=characters_of())
    async def retire(self, interaction: Interaction, character: Name) -> None:
        reply = self.reply(interaction)
        await reply.public(views.retired, *await characters.retire(reply.request, character))
