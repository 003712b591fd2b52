"""/history."""

from bot.cogs.base import Cog


class HistoryCog(Cog):
    pass
