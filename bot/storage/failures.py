"""What people are told when the database fails, whichever kind it is."""

from bot.errors import Refusal


def busy() -> Refusal:
    return Refusal("database_busy", "The database is busy, so nothing changed. Try again in a moment.")


def full() -> Refusal:
    return Refusal(
        "database_full", "The database is full or cannot be written, so nothing changed. Tell whoever hosts this bot."
    )


def unreachable() -> Refusal:
    return Refusal("database_busy", "The database cannot be reached, so nothing changed. Try again in a moment.")


def unconfirmed() -> Refusal:
    """Report a connection that broke during the commit, which the server may or may not have finished."""
    return Refusal(
        "database_unconfirmed",
        "The database stopped answering, so this happened either in full or not at all. "
        "Check /history before you try again.",
    )
