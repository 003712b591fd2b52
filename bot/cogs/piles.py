"""/pile."""

from bot.cogs.base import Cog


class PileCog(Cog, group="pile"):
    pass
