"""/game."""

from discord import app_commands

from bot.features.nights import nights, views
from bot.runtime.permissions import Guard
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Level, NightHandle
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import InteractionReply


class NightCog(Cog, group="game"):
    @app_commands.command(description="Start a game night in this channel")
    @app_commands.describe(
        name="What to call it", party="The members or roles who play tonight", level="The level that loot is rolled at"
    )
    async def start(
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, 100] | None = None,
        party: app_commands.Range[str, 1, 3_000] | None = None,
        level: Level | None = None,
    ) -> None:
        reply = self.reply(interaction)
        people = await guarded_recipients(reply, Guard.LOOT, party)
        night = await nights.start(reply.request, name or "", people, level)
        if night.replaced:
            await reply.public(views.recap, night.replaced)
        await reply.public(views.started, night)

    @app_commands.command(description="End the game night, and show who got what")
    async def end(self, interaction: Interaction) -> None:
        reply = self.reply(interaction)
        await reply.public(views.recap, await nights.end(reply.request))

    @app_commands.command(description="See who got what on this channel's latest game night")
    async def recap(self, interaction: Interaction) -> None:
        reply = self.reply(interaction)
        await reply.public(views.recap, await nights.recap(reply.request))

    @pressed("recap")
    async def turn_recap(self, reply: InteractionReply, night: NightHandle, page: int) -> None:
        await reply.update(views.recap, await nights.recap(reply.request, night), page)
