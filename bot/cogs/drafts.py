"""/drafts."""

from bot.cogs.base import Cog


class DraftCog(Cog):
    pass
