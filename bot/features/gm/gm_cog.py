"""/gm."""

import discord
from discord import app_commands

from bot.features.bags.views.transfer import moved
from bot.features.gm import awards, identification, resets, views
from bot.runtime.permissions import Guard
from bot.ui.autocomplete import catalog_names, characters_of, suggesting
from bot.ui.cog import Cog, Interaction
from bot.ui.options import Amount, Mentions, Name, Reason
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import player

catalog_items = suggesting(lambda request, typed, _: awards.catalog_items(request, typed))
their_things = suggesting(
    lambda request, typed, options: awards.things_of(
        request, typed, getattr(options.member, "id", None), options.character
    )
)
unidentified = suggesting(lambda request, typed, _: identification.unidentified(request, typed))
decks = suggesting(lambda request, typed, _: resets.decks(request, typed))


class GmCog(Cog, group="gm"):
    @app_commands.command(description="Give an item or coins outright")
    @app_commands.describe(
        item="A catalog item, coins like 50 gp, or any other name for a one-off item",
        to="Members or roles who each get it",
        amount="How many each; one if not given",
        reason="Why, for the history",
        character="Which of their characters gets it; the active one if not given",
    )
    @app_commands.autocomplete(item=catalog_items, character=characters_of("to"))
    async def award(
        self,
        interaction: Interaction,
        item: Name,
        to: Mentions,
        amount: Amount = 1,
        reason: Reason | None = None,
        character: Name | None = None,
    ) -> None:
        reply = self.reply(interaction)
        people = await guarded_recipients(reply, Guard.GM, to)
        await reply.public(
            views.awarded, await awards.award(reply.request, item, people, amount, reason or "", character)
        )

    @app_commands.command(description="Take an item or coins from a member, for a price if you like")
    @app_commands.describe(
        item="An item of theirs, or coins like 50 gp; name the member first to see a list",
        member="Who loses it",
        amount="How many; one if not given",
        price="What they are paid for the lot, like 50 gp",
        reason="Why, for the history",
        character="Which of their characters has it; the active one if not given",
    )
    @app_commands.autocomplete(item=their_things, character=characters_of("member"))
    async def take(
        self,
        interaction: Interaction,
        item: Name,
        member: discord.Member,
        amount: Amount = 1,
        price: Name | None = None,
        reason: Reason | None = None,
        character: Name | None = None,
    ) -> None:
        reply = self.reply(interaction)
        await reply.public(
            moved, await awards.take(reply.request, item, player(member), amount, price, reason or "", character)
        )

    @app_commands.command(description="Reveal what an unidentified item is")
    @app_commands.describe(item="Which one, in any bag or pile or in the stash")
    @app_commands.autocomplete(item=unidentified)
    async def identify(self, interaction: Interaction, item: Name) -> None:
        reply = self.reply(interaction)
        await reply.public(views.identified, await identification.identify(reply.request, item))

    @app_commands.command(description="Let members win a box again before its lockout ends")
    @app_commands.describe(box="Which box", member="For whom; everyone if not given")
    @app_commands.autocomplete(box=catalog_names(Guard.GM, "box"))
    async def unlock(self, interaction: Interaction, box: Name, member: discord.Member | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.unlocked, await resets.unlock(reply.request, box, player(member) if member else None))

    @app_commands.command(description="Put every drawn card back into a deck")
    @app_commands.describe(table="Which deck")
    @app_commands.autocomplete(table=decks)
    async def reshuffle(self, interaction: Interaction, table: Name) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.reshuffled, await resets.reshuffle(reply.request, table))
