"""Pictures as bytes. Each is described by a hashable value, so that drawing it can be cached."""

from functools import lru_cache

from bot.pictures.card import Card, flip
from bot.pictures.chest import Chest, chest
from bot.pictures.lists import Bar, Chart, Result, Sheet, chart, sheet

__all__ = ["Bar", "Card", "Chart", "Chest", "Picture", "Result", "Sheet", "draw"]

Picture = Chest | Card | Sheet | Chart


@lru_cache(maxsize=128)
def draw(picture: Picture) -> tuple[str, bytes]:
    """A file's name and content. It takes tens of milliseconds, so keep it off the event loop."""
    match picture:
        case Chest():
            return "chest.png", chest(picture)
        case Card():
            return "card.gif", flip(picture)
        case Sheet():
            return "sheet.png", sheet(picture)
        case Chart():
            return "odds.png", chart(picture)
