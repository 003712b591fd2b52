"""Suggestions from the caller's own bag."""

from bot.features.bags import contents
from bot.ui.autocomplete import Autocomplete, suggesting


def own_things(sort: contents.Sort = "any", of: str = "character") -> Autocomplete:
    """Suggest from the bag of the caller's character that the option `of` names, or else the active one's."""
    return suggesting(lambda request, typed, options: contents.own_things(request, typed, getattr(options, of), sort))
