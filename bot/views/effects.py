"""What the bot says unasked: the log, announcements, and word of effects that failed."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.services.effects import REDRAWS
from bot.services.history import Record
from bot.services.openings import Revealed
from bot.services.people import Who
from bot.text import loot, records
from bot.text.markup import Markup, channel, code, join
from bot.text.voice import Voice
from bot.views.pages import one_page
from bot.views.screen import RED, Screen, notice


def logged(say: Voice, record: Record) -> Screen:
    return notice(records.summary(say, record, most=25))


def command(say: Voice, line: str, who: Who, times: int, receipt: int) -> Screen:
    head = say(
        "📜 A command reward for {who}, from receipt #{number}. The bot does not run it.", who=who, number=str(receipt)
    )
    return notice(head, join([code(line), f"× {times}" if times > 1 else None], " "))


def announcement(say: Voice, result: Revealed) -> Screen:
    prizes = [prize for prize in result.prizes if prize.announced]
    lines = [loot.described(say, find.thing, find.amount) for prize in prizes for find in prize.finds if find.amount]
    head = say("{who} found this in {crate}:", who=result.who, crate=result.key.name)
    return Screen(say.plain("🎉 {rarity}!", rarity=prizes[0].rarity), [head, *one_page(say, lines)], prizes[0].color)


def failure_text(say: Voice, kind: str, failure: str, data: Mapping[str, Any]) -> Markup:
    what = {
        "role": say("The role “{role}” was not given", role=data.get("text", "")),
        "command": say("A command reward was not logged"),
        "announce": say("A rare win was not announced"),
    }
    why = {
        "not_allowed": say("it is not among the roles allowed in /settings reward-role"),
        "unsafe": say("it has moderation or game master rights"),
        "forbidden": say("I need Manage Roles, and a role above it")
        if kind == "role"
        else say("I may not write in that channel"),
        "gone": say("the member, role or channel is gone"),
        "no_log": say("there is no log channel; set one with /settings log"),
        "rejected": say("Discord rejected it"),
        "not_invited": say("this server has my commands, but I am not a member of it"),
        "unseen": say("I cannot view that channel; add me to it, with View Channel and Send Messages"),
        "archived": say("that thread is archived or locked, and I may not reopen it; reopen it for me"),
    }
    if kind in REDRAWS:
        place = channel(data["channel"], {})
        stale = (
            say("Pile #{number} in {channel} is out of date", number=str(data["pile"]), channel=place)
            if kind == "pile"
            else say("A need or greed in {channel} is out of date", channel=place)
        )
        return say("{what}: {why}.", what=stale, why=why[failure])
    number = str(data.get("receipt", ""))
    return say(
        "{what} (receipt #{number}): {why}.",
        what=what.get(kind, say("A line was not logged")),
        number=number,
        why=why[failure],
    )


def failure(say: Voice, data: Mapping[str, Any], who: Who | None, extra: Sequence[Screen]) -> Screen:
    lines = [
        failure_text(say, data["of"], data["failure"], data),
        say("It was for {who}.", who=who) if who else None,
        say("Once that is mended, an admin can try it again from /settings show."),
    ]
    return Screen(say.plain("⚠️ For the game masters"), lines, RED, extra=extra)
