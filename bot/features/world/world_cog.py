"""/world."""

from discord import app_commands

from bot.features.piles.pile_state import ShownPile
from bot.features.piles.posting import post_pile
from bot.features.world import dispatching, exploring, shops
from bot.features.world.views import shop as shop_views
from bot.features.world.views import world as views
from bot.runtime.permissions import Guard
from bot.ui import receipts
from bot.ui.autocomplete import characters_of, difficulties, suggesting
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Level, Mentions, Name, ProposalHandle, Short
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import InteractionReply

_places = suggesting(lambda request, typed, _: exploring.suggest_places(request, typed))
_items = suggesting(lambda request, typed, _: exploring.suggest_items(request, typed))
every_shop = suggesting(lambda request, typed, _: exploring.suggest_places(request, typed, ".sto"))


class WorldCog(Cog, group="world"):
    @app_commands.command(description="Hide the treasure by the packs' rules")
    @app_commands.describe(seed="The same seed gives the same placement")
    async def dispatch(self, interaction: Interaction, seed: Name | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.preview, await dispatching.preview(reply.request, seed))

    @app_commands.command(name="set", description="Set or see the chapter, difficulty, level and time")
    @app_commands.describe(
        chapter="The chapter",
        difficulty="The difficulty, or none",
        level="The party's level, or 0 for none",
        time="A word such as night, an hour, or none",
    )
    @app_commands.autocomplete(difficulty=difficulties)
    async def set_(
        self,
        interaction: Interaction,
        chapter: Level | None = None,
        difficulty: Name | None = None,
        level: Level | None = None,
        time: Short | None = None,
    ) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.facts, await exploring.set_facts(reply.request, chapter, difficulty, level, time))

    @app_commands.command(description="Turn what a place holds into a pile")
    @app_commands.describe(place="The place", party="Members or roles who share one pile", level="The level to roll at")
    @app_commands.autocomplete(place=_places)
    async def search(
        self, interaction: Interaction, place: str, party: Mentions | None = None, level: Level | None = None
    ) -> None:
        reply = self.reply(interaction)
        await post_pile(
            reply,
            await exploring.search(reply.request, place, await guarded_recipients(reply, Guard.WORLD, party), level),
        )

    @app_commands.command(description="Take what can be stolen from a place")
    @app_commands.describe(
        place="The place",
        to="The thief; a pile if not given",
        item="One item; all that can be stolen if not given",
        character="Which of the member's characters gets it",
    )
    @app_commands.autocomplete(
        place=_places,
        character=characters_of("to"),
        item=_items,
    )
    async def steal(
        self,
        interaction: Interaction,
        place: str,
        to: Mentions | None = None,
        item: Name | None = None,
        character: Name | None = None,
    ) -> None:
        reply = self.reply(interaction)
        result = await exploring.steal(
            reply.request, place, await guarded_recipients(reply, Guard.WORLD, to), item, character
        )
        await (post_pile(reply, result) if isinstance(result, ShownPile) else reply.public(receipts.done, result))

    @app_commands.command(description="See where an item is")
    @app_commands.describe(item="The item")
    @app_commands.autocomplete(item=_items)
    async def where(self, interaction: Interaction, item: str) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.where, await dispatching.where(reply.request, item))

    @app_commands.command(description="See every placement and every skipped rule")
    async def spoilers(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.spoilers, await dispatching.spoilers(reply.request))

    @app_commands.command(description="Roll a shop's stock again")
    @app_commands.describe(shop="The shop")
    @app_commands.autocomplete(shop=every_shop)
    async def restock(self, interaction: Interaction, shop: str) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(shop_views.window, await shops.restock(reply.request, shop))

    @pressed("world:preview")
    async def turn_preview(self, reply: InteractionReply, proposal: ProposalHandle, page: int) -> None:
        await reply.update(views.preview, await dispatching.preview_again(reply.request, proposal), page)

    @pressed("world:confirm")
    async def confirm(self, reply: InteractionReply, proposal: ProposalHandle) -> None:
        await reply.update(views.dispatched, await dispatching.confirm(reply.request, proposal))

    @pressed("world:spoilers")
    async def turn_spoilers(self, reply: InteractionReply, page: int) -> None:
        await reply.update(views.spoilers, await dispatching.spoilers(reply.request), page)

    @pressed("world:where")
    async def turn_where(self, reply: InteractionReply, page: int, item: str) -> None:
        await reply.update(views.where, await dispatching.where(reply.request, item), page)
