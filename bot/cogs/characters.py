"""/character."""

from bot.cogs.base import Cog


class CharacterCog(Cog, group="character"):
    pass
