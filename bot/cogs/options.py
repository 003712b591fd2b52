"""Options that the commands about held things share."""

from collections.abc import Callable, Coroutine
from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import Choices, Interaction, suggesting
from bot.cogs.talk import person
from bot.errors import Refusal
from bot.services import bags
from bot.services.people import Person
from bot.services.stacks import MAX_AMOUNT

Amount = app_commands.Range[int, 1, MAX_AMOUNT]
Name = app_commands.Range[str, 1, 100]
Short = app_commands.Range[str, 1, 50]
Reason = app_commands.Range[str, 1, 200]
Mentions = app_commands.Range[str, 1, 3_000]
Search = app_commands.Range[str, 1, 30]  # it has to fit in the id of a page button


def own_things(
    sort: bags.Sort = "any", of: str = "character"
) -> Callable[[Interaction, str], Coroutine[Any, Any, Choices]]:
    """Suggest from the bag of the caller's character that the option `of` names, or else the active one's."""
    return suggesting(lambda call, typed, options: bags.own_things(call, typed, getattr(options, of), sort))


def player(member: discord.Member | discord.User) -> Person:
    if member.bot:
        raise Refusal("nobody", "{name} is a bot, and bots hold no loot. Nothing changed.", name=member.display_name)
    return person(member)
