"""/shop."""

from discord import app_commands

from bot.features.bags.autocomplete import own_things
from bot.features.world import shops
from bot.features.world.views import shop as views
from bot.features.world.world_cog import every_shop
from bot.ui import receipts
from bot.ui.autocomplete import characters_of, suggesting
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Amount, Name
from bot.ui.reply import InteractionReply

_open_shops = suggesting(lambda request, typed, _: shops.suggest(request, typed))
_wares = suggesting(lambda request, typed, options: shops.suggest_wares(request, options.shop, typed))


class ShopCog(Cog, group="shop"):
    @app_commands.command(description="See what a shop sells")
    @app_commands.describe(shop="Which, if several are open")
    @app_commands.autocomplete(shop=_open_shops)
    async def browse(self, interaction: Interaction, shop: str | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.window, await shops.browse(reply.request, shop))

    @app_commands.command(description="Buy from a shop")
    @app_commands.describe(
        item="The item", shop="Which, if several are open", amount="How many", character="Which of your characters"
    )
    @app_commands.autocomplete(item=_wares, shop=_open_shops, character=characters_of())
    async def buy(
        self,
        interaction: Interaction,
        item: Name,
        shop: str | None = None,
        amount: Amount = 1,
        character: Name | None = None,
    ) -> None:
        reply = self.reply(interaction)
        await reply.public(receipts.done, await shops.buy(reply.request, shop, item, amount, character))

    @app_commands.command(description="Sell to a shop")
    @app_commands.describe(
        item="The item", shop="Which, if several are open", amount="How many", character="Which of your characters"
    )
    @app_commands.autocomplete(item=own_things("items"), shop=_open_shops, character=characters_of())
    async def sell(
        self,
        interaction: Interaction,
        item: Name,
        shop: str | None = None,
        amount: Amount = 1,
        character: Name | None = None,
    ) -> None:
        reply = self.reply(interaction)
        await reply.public(receipts.done, await shops.sell(reply.request, shop, item, amount, character))

    @app_commands.command(name="open", description="Open a shop to the players")
    @app_commands.describe(shop="The shop")
    @app_commands.autocomplete(shop=every_shop)
    async def open_(self, interaction: Interaction, shop: str) -> None:
        reply = self.reply(interaction)
        await reply.public(views.window, await shops.open_(reply.request, shop))

    @app_commands.command(description="Close a shop")
    @app_commands.describe(shop="Which, if several are open")
    @app_commands.autocomplete(shop=_open_shops)
    async def close(self, interaction: Interaction, shop: str | None = None) -> None:
        reply = self.reply(interaction)
        await reply.public(views.closed, await shops.close(reply.request, shop))

    @pressed("shop")
    async def turn(self, reply: InteractionReply, page: int, shop: str) -> None:
        await reply.update(views.window, await shops.browse(reply.request, shop), page)
