"""The crate menu, statistics and the leader board."""

import discord

from bot.features.crates.browsing import Leaders, Menu, Statistics
from bot.features.crates.progress import Standing
from bot.features.crates.views import progress as words
from bot.text.markup import Markup, aside, bold, clip, escape, join, spaced, stack
from bot.text.voice import Voice
from bot.ui.controls import Control, button, in_rows, menu, option
from bot.ui.pages import page_of, paged
from bot.ui.screen import Screen

_MOST_ON_A_PAGE = 15  # three rows of buttons, beside the select menu and the pager


def crate_name(say: Voice, standing: Standing) -> str:
    return say.words(standing.crate.name) if standing.crate else standing.key


def crate_title(say: Voice, standing: Standing) -> str:
    return f"{(standing.crate and standing.crate.icon) or '📦'} {crate_name(say, standing)}"


def open_button(label: str, standing: Standing) -> Control:
    style = discord.ButtonStyle.success if standing.keys else discord.ButtonStyle.secondary
    return button(label, "open", standing.key, style=style, icon=standing.crate.icon if standing.crate else None)


def crate_menu(say: Voice, listed: Menu, page: int = 0) -> Screen:
    shown = page_of(
        [(each, _entry(say, each)) for each in listed.standings], page, min(listed.per_page, _MOST_ON_A_PAGE)
    )
    buttons = [open_button(say.plain("Open {crate}", crate=crate_name(say, each)), each) for each in shown.values]
    choices = [
        option(crate_name(say, each), each.key, icon=each.crate.icon if each.crate else None) for each in shown.values
    ]
    return Screen(
        say.words(listed.title) if listed.title else say.plain("📦 Crates"),
        shown.blocks or [say("There are no crates yet. A game master makes one with /crate create.")],
        rows=[*in_rows(buttons), menu(say.plain("See what is inside…"), choices, "peek"), shown.turners(say, "menu")],
    )


def _entry(say: Voice, standing: Standing) -> Markup:
    description = standing.crate and standing.crate.description
    head = join([bold(clip(crate_title(say, standing), 100)), say.plural("{count} key", "{count} keys", standing.keys)])
    return stack(
        head, aside(clip(say.words(description), 100)) if description else None, *words.status_lines(say, standing)
    )


def statistics(say: Voice, stats: Statistics, page: int = 0) -> Screen:
    shown = paged([_figures(say, each) for each in stats.standings], page, most=4)
    return Screen(
        say.plain("📊 Crates of {who}", who=stats.who),
        [spaced(shown.blocks) or say("No keys and no openings yet. A game master gives keys with /crate give.")],
        rows=[shown.turners(say, "stats", stats.who.user_id)],
    )


def _figures(say: Voice, standing: Standing) -> Markup:
    values = words.placeholders(say, standing)
    return stack(
        bold(crate_title(say, standing)),
        say("Openings: {openings} · Keys: {keys} · Keys used: {keys_used}", **values),
        say("Last opening: {last_open}", **values) if standing.last_open else None,
        say("Highest milestone: {milestone}", **values) if standing.progress.milestone else None,
        *words.outlook(say, standing),
        *words.status_lines(say, standing),
    )


def leaders(say: Voice, board: Leaders) -> Screen:
    counts = [count for _, count in board.openings]
    lines = [
        join(
            [
                escape(f"{counts.index(count) + 1}."),
                say.plural("{who} · {count} opening", "{who} · {count} openings", count, who=who),
            ],
            " ",
        )
        for who, count in board.openings
    ]
    title = (
        say.plain("🏆 Most opened: {crate}", crate=board.crate) if board.crate else say.plain("🏆 Most crates opened")
    )
    return Screen(title, lines or [say("Nobody has opened one yet. Be the first with /crate open.")])
