"""The types of the options that several commands share."""

from discord import app_commands

from bot.bookkeeping.inventory import MAX_AMOUNT

Amount = app_commands.Range[int, 1, MAX_AMOUNT]
Name = app_commands.Range[str, 1, 100]
Words = app_commands.Range[str, 1, 2_000]  # a parcel
Short = app_commands.Range[str, 1, 50]
Reason = app_commands.Range[str, 1, 200]
Mentions = app_commands.Range[str, 1, 3_000]
Search = app_commands.Range[str, 1, 30]  # It has to fit in the id of a page button.
Level = app_commands.Range[int, 0, 1000]
Wave = app_commands.Range[int, 1, 1000]
