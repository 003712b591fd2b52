"""/game."""

from discord import app_commands

from bot.features.nights import nights, views
from bot.runtime.permissions import Guard
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.options import Level, NightHandle
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import InteractionTalk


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
        talk = self.talk(interaction)
        people = await guarded_recipients(talk, Guard.LOOT, party)
        night = await nights.start(talk.call, name or "", people, level)
        if night.replaced:
            await talk.tell(views.recap, night.replaced)
        await talk.tell(views.started, night)

    @app_commands.command(description="End the game night, and show who got what")
    async def end(self, interaction: Interaction) -> None:
        talk = self.talk(interaction)
        await talk.tell(views.recap, await nights.end(talk.call))

    @app_commands.command(description="See who got what on this channel's latest game night")
    async def recap(self, interaction: Interaction) -> None:
        talk = self.talk(interaction)
        await talk.tell(views.recap, await nights.recap(talk.call))

    @pressed("recap")
    async def turn_recap(self, talk: InteractionTalk, night: NightHandle, page: int) -> None:
        await talk.update(views.recap, await nights.recap(talk.call, night), page)
