"""The three main commands as messages that start by mentioning the bot."""

import re
from typing import Any

from discord.ext import commands

from bot.cogs.base import Cog
from bot.cogs.crates import give_keys, open_crate
from bot.cogs.errors import usage
from bot.cogs.loot import roll_loot
from bot.cogs.talk import MessageTalk

Context = commands.Context[Any]


def _parts(text: str) -> tuple[str, int, str | None]:
    """`bronze 3 @member` as a name, a count and who it is for. The name may be of several words."""
    name, to = re.findall(r"(?s)(.*?)\s*((?:<@|@|(?<!\S)[0-9]{15}).*|)$", text)[0]
    counted = re.fullmatch(r"(?s)(.+?)\s+(-?[0-9]{1,14})", name)
    name, count = (counted[1], int(counted[2])) if counted else (name, 1)
    return name.strip('"“”'), count, to or None


class MentionCog(Cog):
    @commands.command(name="loot")
    async def loot(self, context: Context, *, text: str) -> None:
        box, count, to = _parts(text)
        await roll_loot(MessageTalk(self.core, context.message), box, to, count)

    @commands.group(name="crate", invoke_without_command=True, case_insensitive=True)
    async def crate(self, context: Context) -> None:
        raise usage()

    @crate.command(name="open")  # type: ignore[arg-type]
    async def open_(self, context: Context, *, text: str = "") -> None:
        crate, count, _ = _parts(text)
        await open_crate(MessageTalk(self.core, context.message), crate or None, count)

    @crate.command(name="give")  # type: ignore[arg-type]
    async def give(self, context: Context, *, text: str) -> None:
        await give_keys(MessageTalk(self.core, context.message), *_parts(text))
