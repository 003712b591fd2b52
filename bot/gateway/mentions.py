"""The three main commands as messages that start by mentioning the bot."""

import re

import discord

from bot.bookkeeping.parcels import Asked
from bot.errors import Refusal
from bot.features.crates.crate_cog import give_keys, open_crate
from bot.features.piles.posting import roll_loot
from bot.runtime.unit_of_work import Services
from bot.ui.errors import report
from bot.ui.reply import MessageReply

_COMMAND = re.compile(r"(?is)/?(loot|crate open|crate give)\b ?(.*?) ?((?:<@|@|\b[0-9]{15}).*)?")
_COUNTED = re.compile(r"(.+) (-?[0-9]{1,14})")


async def answer_mention(services: Services, message: discord.Message, bot_id: int) -> None:
    addressed = re.match(rf"<@!?{bot_id}>", message.content)
    if message.author.bot or not addressed:
        return
    reply = MessageReply(services, message)
    try:
        await _carry_out(reply, " ".join(message.content[addressed.end() :].split()))
    except Exception as error:  # noqa: BLE001 - this is the handler of last resort
        await report(reply, error)


async def _carry_out(reply: MessageReply, text: str) -> None:
    match = _COMMAND.fullmatch(text)
    command, name, to = (match[1].lower(), match[2], match[3]) if match else ("", "", None)
    if to and (late := _COUNTED.fullmatch(to)):  # The count may come after the mentions, as well as before them.
        name = f"{name} {late[2]}"
        to = late[1]
    counted = _COUNTED.fullmatch(name)
    name = (counted[1] if counted else name).strip('"“”')
    count = int(counted[2]) if counted else 1
    if command == "crate open":
        await open_crate(reply, name or None, count)
    elif command == "crate give" and name:
        await give_keys(reply, name, count, to)
    elif name:
        await roll_loot(reply, name, Asked({"to": to, "count": count}))
    else:
        raise Refusal(
            "usage",
            "After my name, try “loot starter”, “crate open bronze” or “crate give bronze 3 @member”. "
            "Type / for all the rest.",
        )
