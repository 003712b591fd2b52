"""A secret roll, as its game master sees it."""

import discord

from bot.features.piles.drafts import ShownDraft
from bot.features.piles.views.roll import skipped
from bot.text import loot
from bot.text.markup import aside
from bot.text.voice import Voice
from bot.ui.controls import button, menu, option
from bot.ui.pages import page_of
from bot.ui.routes import ButtonRoute, MenuRoute, PileHandle
from bot.ui.screen import GREEN, GREY, Screen, notice

PAGE = ButtonRoute[PileHandle, int]("draft:page")
REROLL = MenuRoute[PileHandle, int, int]("draft:reroll")  # draft, revision, page
DROP = MenuRoute[PileHandle, int, int]("draft:drop")
REVEAL = ButtonRoute[PileHandle, int]("draft:reveal")
DISCARD = ButtonRoute[PileHandle]("draft:discard")


def draft(say: Voice, shown: ShownDraft, page: int = 0) -> Screen:
    pairs = [
        (at, say("{holder}: {changes}", holder=who, changes=block) if who else block)
        for at, (who, find) in enumerate(shown.lines)
        for block in loot.found(say, [find])
    ]
    cut = page_of(pairs, page, most=12)
    choices = []
    for at in cut.values:
        who, find = shown.lines[at]
        label = loot.shown_count(say, find.thing, find.amount) if find.amount else say.plain("Nothing")
        choices.append(option(label, at, say.bare(who) if who else ""))
    here = (shown.number, shown.revision, cut.number)
    rows = [
        menu(say.plain("Reroll a line…"), choices, REROLL(*here)),
        menu(say.plain("Drop a line…"), choices, DROP(*here)),
        [
            button(say.plain("Reveal"), REVEAL(*here[:2]), style=discord.ButtonStyle.success),
            button(say.plain("Discard"), DISCARD(shown.number), style=discord.ButtonStyle.danger),
        ],
        cut.turners(say, lambda to: PAGE(shown.number, to)),
    ]
    body = [
        *cut.blocks,
        skipped(say, shown.skipped),
        aside(say("Players know nothing of this. It waits in /pile list until you reveal it.")),
    ]
    return Screen(
        f"🔒 {say.words(shown.title)}", body, GREY, say.plain("Secret draft {number}", number=str(shown.number)), rows
    )


def revealed(say: Voice) -> Screen:
    return notice(say("Revealed."), color=GREEN)


def discarded(say: Voice) -> Screen:
    return notice(say("The draft was discarded, and whatever it had drawn can come up again."))
