"""/stash."""

from bot.cogs.base import Cog


class StashCog(Cog, group="stash"):
    pass
