"""Refusals and surprises."""

from bot.catalog.problems import BrokenCatalog, Problem
from bot.errors import Refusal
from bot.text.markup import Markup, code, join
from bot.text.voice import Voice
from bot.views.pages import one_page
from bot.views.screen import RED, Screen, notice

_LISTED = 10


def refusal(say: Voice, error: Refusal) -> Screen:
    problems = error.problems if isinstance(error, BrokenCatalog) else ()
    shown = one_page(say, [problem_text(say, each) for each in problems[:_LISTED]], total=len(problems))
    return notice(say.value(error.phrase), *shown, color=RED)


def problem_text(say: Voice, problem: Problem) -> Markup:
    where = code(" ".join(filter(None, [f"{problem.file}:{problem.line}", problem.path])))
    return join(["❌" if problem.level == "error" else "⚠️", where, say.value(problem.message)], " ")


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


def no_files(say: Voice) -> Screen:
    return notice(
        say("I may not attach files here. Ask an admin to give me Attach Files, or try another channel."), color=RED
    )
