"""/gm."""

import discord

from bot.features.bags.views.transfer import moved
from bot.features.gm import awards, identification, resets, views
from bot.runtime.permissions import Guard
from bot.ui.autocomplete import autocompleting, catalog_names, characters_of, suggesting
from bot.ui.cog import GroupCog, command, describe
from bot.ui.options import Amount, Mentions, Name, Reason
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import InteractionReply, player

catalog_items = suggesting(awards.catalog_items)
their_things = autocompleting(
    lambda reply, typed: awards.things_of(
        reply.request, typed, getattr(reply.options.member, "id", None), reply.options.character
    )
)


class GmCog(GroupCog, name="gm", description="Direct changes by a game master"):
    @command("Give an item or coins outright")
    @describe(
        item=("A catalog item, coins like 50 gp, or any other name for a one-off item", catalog_items),
        to="Members or roles who each get it",
        amount="How many each; one if not given",
        reason="Why, for the history",
        character=("Which of their characters gets it; the active one if not given", characters_of("to")),
    )
    async def award(
        self,
        reply: InteractionReply,
        item: Name,
        to: Mentions,
        amount: Amount = 1,
        reason: Reason | None = None,
        character: Name | None = None,
    ) -> None:
        people = await guarded_recipients(reply, Guard.GM, to)
        result = await awards.award(reply.request, item, people, amount, reason or "", character)
        await reply.public(views.awarded, result)

    @command("Take an item or coins from a member, for a price if you like")
    @describe(
        item=("An item of theirs, or coins like 50 gp; name the member first to see a list", their_things),
        member="Who loses it",
        amount="How many; one if not given",
        price="What they are paid for the lot, like 50 gp",
        reason="Why, for the history",
        character=("Which of their characters has it; the active one if not given", characters_of("member")),
    )
    async def take(
        self,
        reply: InteractionReply,
        item: Name,
        member: discord.Member,
        amount: Amount = 1,
        price: Name | None = None,
        reason: Reason | None = None,
        character: Name | None = None,
    ) -> None:
        result = await awards.take(reply.request, item, player(member), amount, price, reason or "", character)
        await reply.public(moved, result)

    @command("Reveal what an unidentified item is")
    @describe(item=("Which one, in any bag or pile or in the stash", suggesting(identification.unidentified)))
    async def identify(self, reply: InteractionReply, item: Name) -> None:
        await reply.public(views.identified, await identification.identify(reply.request, item))

    @command("Let members win a box again before its lockout ends", private=True)
    @describe(box=("Which box", catalog_names(Guard.GM, "box")), member="For whom; everyone if not given")
    async def unlock(self, reply: InteractionReply, box: Name, member: discord.Member | None = None) -> None:
        await reply.private(views.unlocked, await resets.unlock(reply.request, box, player(member) if member else None))

    @command("Put every drawn card back into a deck", private=True)
    @describe(table=("Which deck", suggesting(resets.decks)))
    async def reshuffle(self, reply: InteractionReply, table: Name) -> None:
        await reply.private(views.reshuffled, await resets.reshuffle(reply.request, table))
