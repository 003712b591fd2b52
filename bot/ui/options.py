"""The types of the options that several commands share, and of the rows that controls name."""

from typing import Annotated

from discord import app_commands

from bot.bookkeeping.inventory import MAX_AMOUNT
from bot.storage.handles import Handle

Amount = app_commands.Range[int, 1, MAX_AMOUNT]
Name = app_commands.Range[str, 1, 100]
Short = app_commands.Range[str, 1, 50]
Reason = app_commands.Range[str, 1, 200]
Mentions = app_commands.Range[str, 1, 3_000]
Search = app_commands.Range[str, 1, 30]  # it has to fit in the id of a page button


Level = app_commands.Range[int, 0, 1000]
Wave = app_commands.Range[int, 1, 1000]


CharacterHandle = Annotated[Handle, "character"]
NightHandle = Annotated[Handle, "night"]
OpeningHandle = Annotated[Handle, "opening"]
PileHandle = Annotated[Handle, "pile"]
ProposalHandle = Annotated[Handle, "proposal"]
ReceiptHandle = Annotated[Handle, "receipt"]
VoteHandle = Annotated[Handle, "vote"]
