"""Refusals and surprises."""

from bot.errors import Refusal
from bot.text.markup import code
from bot.text.voice import Voice
from bot.views.screen import RED, Screen, notice


def refusal(say: Voice, error: Refusal) -> Screen:
    return notice(say.value(error.phrase), color=RED)


def surprise(say: Voice, error_id: str) -> Screen:
    return notice(
        say("Something went wrong. /bag show and /crate keys have what you really hold."),
        say("If it happens again, give this id to whoever hosts the bot: {id}", id=code(error_id)),
        color=RED,
    )


def undelivered(say: Voice) -> Screen:
    return notice(
        say("Discord did not take my answer, but what you asked may have been done."),
        say("Look in /bag show and /crate keys before trying again. /crate open brings back a waiting board."),
        color=RED,
    )
