"""Refusals and surprises."""

from bot.catalog.problems import BrokenCatalog, Problem
from bot.errors import Refusal
from bot.text.markup import Markup, code, join
from bot.text.voice import Voice
from bot.views.pages import paged
from bot.views.screen import RED, Screen, notice


def refusal(say: Voice, error: Refusal) -> Screen:
    problems = error.problems if isinstance(error, BrokenCatalog) else ()
    shown = paged([problem_text(say, problem) for problem in problems], 0, most=10).blocks
    more = say("and {count} more", count=len(problems) - len(shown)) if len(problems) > len(shown) else None
    return notice(say.value(error.phrase), *shown, more, color=RED)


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
