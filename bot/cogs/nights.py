"""/game."""

from bot.cogs.base import Cog


class NightCog(Cog, group="game"):
    pass
