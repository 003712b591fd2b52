"""/campaign."""

from bot.cogs.base import Cog


class CampaignCog(Cog, group="campaign"):
    pass
