"""/character."""

import discord
from discord import app_commands

from bot.features.characters import characters, views
from bot.runtime.people import Person
from bot.ui.autocomplete import characters_of
from bot.ui.cog import GroupCog, command, describe, pressed
from bot.ui.options import Level, Name, Short
from bot.ui.reply import InteractionReply, person, player


class CharacterCog(GroupCog, name="character", description="Your characters"):
    @command("Start a character with an empty bag, and play them")
    @app_commands.rename(class_="class")
    @describe(name="What they are called", class_="Their class", level="Their level")
    async def new(
        self, reply: InteractionReply, name: Short, class_: Short | None = None, level: Level | None = None
    ) -> None:
        await reply.public(views.playing, await characters.create(reply.request, name, class_, level))

    @command("Play another of your characters")
    @describe(character=("Who gets your loot from now on", characters_of()))
    async def switch(self, reply: InteractionReply, character: Name) -> None:
        await reply.public(views.playing, await characters.switch(reply.request, character))

    @command("Change a character's name, class or level", name="set")
    @app_commands.rename(class_="class")
    @describe(
        name="A new name",
        class_="A new class; a single - removes it",
        level="A new level",
        member="Whose character, for game masters; yours if not given",
        character=("Which character; the active one if not given", characters_of("member")),
    )
    async def set_(
        self,
        reply: InteractionReply,
        name: Short | None = None,
        class_: Short | None = None,
        level: Level | None = None,
        member: discord.Member | None = None,
        character: Name | None = None,
    ) -> None:
        whose = player(member or reply.user)
        await reply.public(views.changed, await characters.edit(reply.request, whose, character, name, class_, level))

    @command("List a member's characters", name="list", private=True)
    @describe(member="Whose; yours if not given")
    async def list_(self, reply: InteractionReply, member: discord.Member | None = None) -> None:
        await reply.private(views.roster, await characters.roster(reply.request, person(member or reply.user)))

    @pressed(views.PAGE)
    async def turn(self, reply: InteractionReply, user: int, page: int) -> None:
        await reply.update(views.roster, await characters.roster(reply.request, Person(user, "")), page)

    @command("Retire one of your characters; their things stay within reach")
    @describe(character=("Who retires", characters_of()))
    async def retire(self, reply: InteractionReply, character: Name) -> None:
        await reply.public(views.retired, *await characters.retire(reply.request, character))
