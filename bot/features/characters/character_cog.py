"""/character."""

import discord
from discord import app_commands

from bot.features.characters import characters, views
from bot.runtime.people import Person
from bot.ui.autocomplete import characters_of
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Level, Name, Short
from bot.ui.reply import InteractionTalk, person, player


class CharacterCog(Cog, group="character"):
    @app_commands.command(description="Start a character with an empty bag, and play them")
    @app_commands.rename(class_="class")
    @app_commands.describe(name="What they are called", class_="Their class", level="Their level")
    async def new(
        self, interaction: Interaction, name: Short, class_: Short | None = None, level: Level | None = None
    ) -> None:
        talk = self.talk(interaction)
        await talk.tell(views.playing, await characters.create(talk.call, name, class_, level))

    @app_commands.command(description="Play another of your characters")
    @app_commands.describe(character="Who gets your loot from now on")
    @app_commands.autocomplete(character=characters_of())
    async def switch(self, interaction: Interaction, character: Name) -> None:
        talk = self.talk(interaction)
        await talk.tell(views.playing, await characters.switch(talk.call, character))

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
        talk, whose = self.talk(interaction), player(member or interaction.user)
        await talk.tell(views.changed, await characters.edit(talk.call, whose, character, name, class_, level))

    @app_commands.command(name="list", description="List a member's characters")
    @app_commands.describe(member="Whose; yours if not given")
    async def list_(self, interaction: Interaction, member: discord.Member | None = None) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(views.roster, await characters.roster(talk.call, person(member or interaction.user)))

    @pressed("characters")
    async def turn(self, talk: InteractionTalk, user: int, page: int) -> None:
        await talk.update(views.roster, await characters.roster(talk.call, Person(user, "")), page)

    @app_commands.command(description="Retire one of your characters; their things stay within reach")
    @app_commands.describe(character="Who retires")
    @app_commands.autocomplete(character=characters_of())
    async def retire(self, interaction: Interaction, character: Name) -> None:
        talk = self.talk(interaction)
        await talk.tell(views.retired, *await characters.retire(talk.call, character))
