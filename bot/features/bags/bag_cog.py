"""/bag."""

import discord
from discord import app_commands

from bot.features.bags import contents, crafting, items, transfers
from bot.features.bags.autocomplete import own_things
from bot.features.bags.views import bag as views
from bot.features.bags.views.transfer import moved
from bot.runtime.people import Person
from bot.ui import receipts
from bot.ui.autocomplete import characters_of, suggesting
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Amount, CharacterHandle, Mentions, Name, Reason, Search, Short
from bot.ui.recipients import recipients
from bot.ui.reply import InteractionReply, person


class BagCog(Cog, group="bag"):
    @app_commands.command(description="Look in a bag")
    @app_commands.describe(
        member="Whose; yours if not given",
        character="Which of their characters; the active one if not given",
        search="Show only what matches this name, note, rarity, type or slot",
    )
    @app_commands.autocomplete(character=characters_of("member"))
    async def show(
        self,
        interaction: Interaction,
        member: discord.Member | None = None,
        character: Name | None = None,
        search: Search | None = None,
    ) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(
            views.bag, await contents.show(reply.request, person(member or interaction.user), character, search or "")
        )

    @pressed("bag")
    async def turn(
        self, reply: InteractionReply, user: int, character: CharacterHandle, page: int, search: str
    ) -> None:
        await reply.update(
            views.bag, await contents.show(reply.request, Person(user, ""), f"#{character}", search), page
        )

    @app_commands.command(description="Give something from your bag to another member or character")
    @app_commands.describe(
        item="What to give",
        to="The member who gets it",
        amount="How many; one if not given",
        character="Which of their characters gets it; the active one if not given",
        from_character="Which of your characters gives it; the active one if not given",
    )
    @app_commands.autocomplete(
        item=own_things(of="from_character"), character=characters_of("to"), from_character=characters_of()
    )
    async def give(
        self,
        interaction: Interaction,
        item: Name,
        to: Mentions,
        amount: Amount = 1,
        character: Name | None = None,
        from_character: Name | None = None,
    ) -> None:
        reply = self.reply(interaction)
        people = await recipients(reply.guild, to)
        await reply.public(moved, await transfers.give(reply.request, item, people, amount, character, from_character))

    @app_commands.command(description="Pay a member or spend coins, with change")
    @app_commands.describe(
        coins="How much, like 3 gp 5 sp",
        to="The member to pay; if not given, the coins are spent",
        reason="What it is for",
        character="Which of their characters is paid; the active one if not given",
        from_character="Which of your characters pays; the active one if not given",
    )
    @app_commands.autocomplete(character=characters_of("to"), from_character=characters_of())
    async def pay(
        self,
        interaction: Interaction,
        coins: Name,
        to: Mentions | None = None,
        reason: Reason | None = None,
        character: Name | None = None,
        from_character: Name | None = None,
    ) -> None:
        reply = self.reply(interaction)
        people = await recipients(reply.guild, to)
        await reply.public(
            moved, await transfers.pay(reply.request, coins, people, reason or "", character, from_character)
        )

    @app_commands.command(description="Give one of your items a name or a note")
    @app_commands.describe(
        item="Which item",
        name="What you call it; a single - removes the name",
        note="A note that goes wherever it does; a single - removes the note",
        character="Which of your characters has it; the active one if not given",
    )
    @app_commands.autocomplete(item=own_things("items"), character=characters_of())
    async def note(
        self,
        interaction: Interaction,
        item: Name,
        name: Short | None = None,
        note: Reason | None = None,
        character: Name | None = None,
    ) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.noted, await items.annotate(reply.request, item, name, note, character))

    @app_commands.command(description="Throw something away")
    @app_commands.describe(
        item="What to drop",
        amount="How many; one if not given",
        character="Which of your characters has it; the active one if not given",
    )
    @app_commands.autocomplete(item=own_things(), character=characters_of())
    async def drop(
        self, interaction: Interaction, item: Name, amount: Amount = 1, character: Name | None = None
    ) -> None:
        reply = self.reply(interaction)
        await reply.public(moved, await transfers.drop(reply.request, item, amount, character))

    @app_commands.command(description="Put an item in its slot, or take it off again")
    @app_commands.describe(item="Which item", character="Which of your characters has it; the active one if not given")
    @app_commands.autocomplete(item=own_things("wearable"), character=characters_of())
    async def equip(self, interaction: Interaction, item: Name, character: Name | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.equipped, await items.equip(reply.request, item, character))

    @app_commands.command(description="Use up an item and get what it gives")
    @app_commands.describe(item="Which item", character="Which of your characters has it; the active one if not given")
    @app_commands.autocomplete(item=own_things("usable"), character=characters_of())
    async def use(self, interaction: Interaction, item: Name, character: Name | None = None) -> None:
        reply = self.reply(interaction)
        await reply.public(views.used, await items.use(reply.request, item, character))

    @app_commands.command(description="Make something from a recipe")
    @app_commands.describe(recipe="The recipe", character="Which of your characters")
    @app_commands.autocomplete(
        recipe=suggesting(lambda request, typed, _: crafting.suggest(request, typed)), character=characters_of()
    )
    async def craft(self, interaction: Interaction, recipe: str, character: Name | None = None) -> None:
        reply = self.reply(interaction)
        await reply.public(receipts.done, await crafting.craft(reply.request, recipe, character))
