"""/settings."""

from typing import Literal

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.features.admin import settings
from bot.features.admin.settings import CurrentSettings
from bot.features.admin.views import settings as views
from bot.runtime.config import Delivery, Language
from bot.runtime.permissions import Guard
from bot.runtime.unit_of_work import require
from bot.ui.cog import Cog, Interaction, pressed
from bot.ui.recipients import guarded_recipients
from bot.ui.reply import InteractionReply
from bot.ui.roles import is_safe_reward

Action = Literal["loot", "give", "remove", "catalog", "world", "undo", "menu", "open"]


async def _show(reply: InteractionReply, current: CurrentSettings) -> None:
    """The one setting that this command changes."""
    command = reply.interaction.command
    await reply.private(views.changed, current, reply.names, command.name if command else "")


class SettingsCog(Cog, group="settings"):
    @app_commands.command(description="See this campaign's settings")
    async def show(self, interaction: Interaction) -> None:
        reply = self.reply(interaction, private=True)
        await reply.private(views.settings, await settings.show(reply.request), reply.names)

    @app_commands.command(description="Make a role game masters")
    @app_commands.describe(role="The role", remove="Take it off the list instead")
    async def gm(self, interaction: Interaction, role: discord.Role, remove: bool = False) -> None:
        reply = self.reply(interaction, private=True)
        await _show(reply, await settings.grant(reply.request, Guard.GM, role.id, remove=remove))

    @app_commands.command(description="Grant one action to a role")
    @app_commands.describe(
        action="Granting menu or open keeps it from everyone else",
        role="The role",
        remove="Take it off the list instead",
    )
    async def grant(self, interaction: Interaction, action: Action, role: discord.Role, remove: bool = False) -> None:
        reply = self.reply(interaction, private=True)
        await _show(reply, await settings.grant(reply.request, Guard(action), role.id, remove=remove))

    @app_commands.command(name="reward-role", description="Allow a role to be given as a reward")
    @app_commands.describe(role="The role", remove="Take it off the list instead")
    async def reward_role(self, interaction: Interaction, role: discord.Role, remove: bool = False) -> None:
        reply = self.reply(interaction, private=True)
        await require(reply.request, Guard.ADMIN)
        if not (remove or is_safe_reward(role)):
            raise Refusal(
                "unsafe_role",
                "{role} has moderation rights or is managed by Discord, so it can never be a reward.",
                role=role.name,
            )
        await _show(reply, await settings.allow_reward(reply.request, role.id, remove=remove))

    @app_commands.command(description="Say who shares the loot")
    @app_commands.describe(party="Members or roles; anyone if not given")
    async def party(self, interaction: Interaction, party: str | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await _show(reply, await settings.set_party(reply.request, await guarded_recipients(reply, Guard.ADMIN, party)))

    @app_commands.command(description="Choose the channel that logs every gift, opening and award")
    @app_commands.describe(channel="The channel; none if not given")
    async def log(self, interaction: Interaction, channel: discord.TextChannel | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await _show(reply, await settings.change(reply.request, log_channel=channel.id if channel else None))

    @app_commands.command(description="Choose where loot rolled for a member goes")
    @app_commands.describe(mode="Straight to bags, or into personal piles")
    async def delivery(self, interaction: Interaction, mode: Delivery) -> None:
        reply = self.reply(interaction, private=True)
        await _show(reply, await settings.change(reply.request, delivery=mode))

    @app_commands.command(description="Set the crate menu's title or page size; with neither, reset both")
    @app_commands.describe(title="Its title", size="Crates on a page")
    async def menu(
        self,
        interaction: Interaction,
        title: app_commands.Range[str, 1, 100] | None = None,
        size: app_commands.Range[int, 1, 15] | None = None,
    ) -> None:
        reply = self.reply(interaction, private=True)
        values = {"menu_title": title, "menu_page_size": size}
        given = {name: value for name, value in values.items() if value is not None}
        await _show(reply, await settings.change(reply.request, **(given or values)))

    @app_commands.command(description="Set how long need or greed waits for answers")
    @app_commands.describe(minutes="How long")
    async def votes(self, interaction: Interaction, minutes: app_commands.Range[int, 1, 10_080]) -> None:
        reply = self.reply(interaction, private=True)
        await _show(reply, await settings.change(reply.request, vote_seconds=minutes * 60))

    @app_commands.command(description="Say who may change a character's class and level")
    @app_commands.describe(who="Their players too, or only game masters")
    async def characters(self, interaction: Interaction, who: Literal["players", "gms"]) -> None:
        reply = self.reply(interaction, private=True)
        await _show(reply, await settings.change(reply.request, gms_set_characters=who == "gms"))

    @app_commands.command(description="Choose the language of public messages")
    @app_commands.describe(language="The language; the server's own if not given")
    async def language(self, interaction: Interaction, language: Language | None = None) -> None:
        reply = self.reply(interaction, private=True)
        await _show(reply, await settings.change(reply.request, language=language))

    @app_commands.command(description="Turn pictures on or off")
    @app_commands.describe(on="Whether messages have pictures")
    async def pictures(self, interaction: Interaction, on: bool) -> None:
        reply = self.reply(interaction, private=True)
        await _show(reply, await settings.change(reply.request, pictures=on))

    @pressed("failures")
    async def settle(self, reply: InteractionReply, how: str) -> None:
        await reply.update(
            views.settings, await settings.settle_failures(reply.request, again=how == "again"), reply.names
        )
