"""Suggestions from the caller's own bag."""

from bot.features.bags import contents
from bot.ui.autocomplete import autocompleting
from bot.ui.cog import Autocomplete


def own_things(sort: contents.Sort = "any", of: str = "character") -> Autocomplete:
    """Suggest from the bag of the caller's character that the option `of` names, or else the active one's."""
    return autocompleting(
        lambda reply, typed: contents.own_things(reply.request, typed, getattr(reply.options, of), sort)
    )
