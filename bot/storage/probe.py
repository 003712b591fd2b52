"""The cheapest read that shows the database to be working."""

from bot.storage.database import Database
from bot.storage.models import Campaign


async def probe(database: Database) -> None:
    """Raise whatever a real read would."""
    await database.read(Campaign.exists)
