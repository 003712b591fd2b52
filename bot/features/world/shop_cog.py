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
from bot.ui.reply import InteractionTalk

_open_shops = suggesting(lambda call, typed, _: shops.suggest(call, typed))
_wares = suggesting(lambda call, typed, options: shops.suggest_wares(call, options.shop, typed))


class ShopCog(Cog, group="shop"):
    @app_commands.command(description="See what a shop sells")
    @app_commands.describe(shop="Which, if several are open")
    @app_commands.autocomplete(shop=_open_shops)
    async def browse(self, interaction: Interaction, shop: str | None = None) -> None:
        talk = self.talk(interaction, private=True)
        await talk.whisper(views.window, await shops.browse(talk.call, shop))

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
        talk = self.talk(interaction)
        await talk.tell(receipts.done, await shops.buy(talk.call, shop, item, amount, character))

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
        talk = self.talk(interaction)
        await talk.tell(receipts.done, await shops.sell(talk.call, shop, item, amount, character))

    @app_commands.command(name="open", description="Open a shop to the players")
    @app_commands.describe(shop="The shop")
    @app_commands.autocomplete(shop=every_shop)
    async def open_(self, interaction: Interaction, shop: str) -> None:
        talk = self.talk(interaction)
        await talk.tell(views.window, await shops.open_(talk.call, shop))

    @app_commands.command(description="Close a shop")
    @app_commands.describe(shop="Which, if several are open")
    @app_commands.autocomplete(shop=_open_shops)
    async def close(self, interaction: Interaction, shop: str | None = None) -> None:
        talk = self.talk(interaction)
        await talk.tell(views.closed, await shops.close(talk.call, shop))

    @pressed("shop")
    async def turn(self, talk: InteractionTalk, page: int, shop: str) -> None:
        await talk.update(views.window, await shops.browse(talk.call, shop), page)
