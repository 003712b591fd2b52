"""A member's own data: the file, and deleting it."""

import gzip
import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from bot.storage.handles import Handle
from bot.text.voice import Voice
from bot.ui.confirm import confirmation
from bot.ui.routes import ButtonRoute, ProposalHandle
from bot.ui.screen import GREEN, RED, Screen, notice

CONFIRM = ButtonRoute[ProposalHandle]("forget")

LARGEST_PLAIN = 8_000_000  # bytes, within Discord's limit on an attachment


def as_file(data: Mapping[str, Any]) -> tuple[str, bytes]:
    content = json.dumps(data, indent=1, ensure_ascii=False, default=datetime.isoformat).encode(errors="replace")
    return ("mydata.json", content) if len(content) <= LARGEST_PLAIN else ("mydata.json.gz", gzip.compress(content))


def export(say: Voice, file: tuple[str, bytes]) -> Screen:
    text = say("This is what is stored about you on this server, apart from the game's secrets.")
    return Screen(say.plain("🗂️ Your data"), [text], files=[file])


def warning(say: Voice, proposal: Handle) -> Screen:
    body = [
        say("In every campaign of this server you lose your characters, items, coins and keys, for good."),
        say("Your name, your id and the names, notes and reasons that you typed are erased."),
        say("Receipts stay without your name. A hash of your id is kept, so that one-time rewards stay used."),
        say("To keep a copy, run /mydata export first."),
    ]
    buttons = confirmation(say, CONFIRM, proposal, for_good=True)
    return Screen(say.plain("⚠️ Delete your data?"), body, RED, rows=[buttons])


def deleted(say: Voice) -> Screen:
    return notice(say("Your data is deleted. If you play here again, you start afresh."), color=GREEN)
