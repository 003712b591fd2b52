"""/gm."""

from bot.cogs.base import Cog


class GmCog(Cog, group="gm"):
    pass
