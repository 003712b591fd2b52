"""/votes."""

from bot.cogs.base import Cog


class VoteCog(Cog):
    pass
