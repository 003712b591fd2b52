"""A pile, and the ways of taking from it."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.errors import Refusal
from bot.features.piles.pile_admin import Listed
from bot.features.piles.pile_state import ShownLine, ShownPile
from bot.features.piles.taking import WhoShares
from bot.features.piles.views.roll import revised
from bot.loot.things import Thing
from bot.text import loot
from bot.text.markup import Markup, aside, beneath, bold, clip, join, moment, stack, struck
from bot.text.voice import Voice
from bot.ui import pictures
from bot.ui.controls import Control, button, menu, option, route
from bot.ui.forms import Field, Form
from bot.ui.pages import Page, page_of
from bot.ui.receipts import receipt_footer
from bot.ui.screen import GOLD, GREEN, GREY, Screen, notice

_NAMED = 8


def _line(say: Voice, line: ShownLine) -> Markup:
    began = sum(find.amount for find in line.finds)
    head = (
        loot.described(say, line.thing, line.left)
        if line.left
        else struck(clip(loot.shown_count(say, line.thing, began), 1_050))
    )
    only_for = [name for gate in line.gates for name in (*gate.classes, *gate.roles)]
    marks = [
        say("only for {names}", names=say.first(only_for, 3 if len(only_for) <= 3 else 2)) if only_for else None,
        say("🎲 need or greed") if line.voting else None,
    ]
    claims = [
        join([say.value(who) if who else say("the stash"), say.value(amount) if amount != began else None], " ")
        for who, amount in line.claims
    ]
    went = say("→ {names}", names=say.first(claims, _NAMED)) if claims else None
    return stack(
        join([join([head, *marks]), went], " "), *(map(beneath, loot.paths(say, line.finds)) if line.left else ())
    )


def _page(say: Voice, shown: ShownPile, number: int) -> Page[ShownLine | None]:
    pairs: list[tuple[ShownLine | None, Markup]] = [(line, _line(say, line)) for line in shown.lines]
    return page_of([*pairs, *((None, block) for block in loot.found(say, shown.notes))], number, most=12)


def line_option(say: Voice, line: int, thing: Thing, amount: int) -> discord.SelectOption:
    return option(loot.shown_count(say, thing, amount), line, " · ".join(loot.traits(say, thing)), loot.icon_of(thing))


def _choices(say: Voice, page: Page[ShownLine | None]) -> list[discord.SelectOption]:
    return [
        line_option(say, each.line, each.thing, each.left)
        for each in page.values
        if each and each.left and not each.voting
    ]


def pile(say: Voice, shown: ShownPile, page: int = 0) -> Screen:
    cut, live = _page(say, shown, page), any(line.left for line in shown.lines)
    party = say("For {names}", names=say.first(shown.party, _NAMED)) if shown.party else say("Anyone may take")
    body = [
        party if shown.lines else None,
        loot.facts_used(say, shown.facts, shown.tested) if shown.facts else None,
        *cut.blocks,
        None if cut.blocks else say("There is nothing here."),
        revised(say, shown.changed),
        aside(say("A game master closed this pile.")) if shown.closed else None,
        aside(say("A game master undid this roll.")) if shown.undone else None,
    ]
    rows = [] if shown.closed or not shown.lines else _controls(say, shown, cut)
    footer = f"{say.plain('Pile {number}', number=str(shown.number))} · {receipt_footer(say, shown.receipt)}"
    return Screen(
        say.words(shown.title),
        body,
        GOLD if live or not shown.lines else GREY,
        footer,
        [*rows, cut.turners(say, "pile:page", shown.number)],
        drawing=pictures.sheet(
            say, [(line.thing, line.finds) for line in cut.values if line and line.left and line.finds]
        ),
    )


def _controls(say: Voice, shown: ShownPile, cut: Page[ShownLine | None]) -> list[list[Control]]:
    here, left, choices = (shown.number, cut.number), [line for line in shown.lines if line.left], _choices(say, cut)
    first, last = (
        min((each.line for each in cut.values if each), default=0),
        max((each.line for each in cut.values if each), default=0),
    )
    return [
        menu(say.plain("Take…"), choices, "pile:take", *here, most=25),
        [
            button(say.plain("Take all"), "pile:all", *here, style=discord.ButtonStyle.success, disabled=not left),
            button(
                say.plain("Split coins"),
                "pile:split",
                *here,
                disabled=not any(line.thing.kind == "coins" for line in left),
            ),
            button(say.plain("To stash"), "pile:stash", *here, disabled=not left),
            button(
                say.plain("Need or greed"),
                "vote:start",
                shown.number,
                first,
                last,
                disabled=all(line.thing.kind == "coins" for line in left),
            ),
        ],
        [
            button(say.plain("Take part…"), "pile:part", *here, disabled=not choices),
            button(
                say.plain("Put back…"),
                "pile:return",
                *here,
                disabled=not any(who for line in shown.lines for who, _ in line.claims),
            ),
        ],
    ]


def part_form(say: Voice, shown: ShownPile, page: int) -> Form:
    places = [option(say.plain("My bag"), "bag", chosen=True), option(say.plain("The stash"), "stash")]
    choices = _choices(say, _page(say, shown, page))
    if not choices:
        raise Refusal("already_taken", "Too late: there is nothing left here that you can take.")
    fields = [
        Field("line", say.plain("What"), choices=choices),
        Field("amount", say.plain("How many"), say.plain("Empty for all of it")),
        Field("place", say.plain("Where to"), choices=places),
    ]
    return Form(say.plain("Take part"), ("pile:parted", shown.number, page), fields)


def return_form(say: Voice, taken: Sequence[tuple[int, Thing, int]], number: int, page: int) -> Form:
    fields = [
        Field("line", say.plain("What"), choices=[line_option(say, *each) for each in taken[-25:]]),
        Field("amount", say.plain("How many"), say.plain("Empty for all of it")),
    ]
    return Form(say.plain("Put back"), ("pile:returned", number, page), fields)


def who_shares(say: Voice, asked: WhoShares) -> Screen:
    picker = discord.ui.UserSelect[Any](
        custom_id=route("pile:among", asked.pile), placeholder=say.plain("Choose who shares"), max_values=25
    )
    return Screen(
        say.plain("🪙 Who shares the coins?"),
        [say("This pile has no party. /game start or /settings party saves asking.")],
        rows=[[picker]],
    )


def shared(say: Voice) -> Screen:
    return notice(say("The coins were split. The pile shows who got what."), color=GREEN)


def _numbered(say: Voice, pile: Listed) -> str:
    return say.plain("{number}: {title}", number=str(pile.number), title=clip(say.words(pile.title), 80))


def listing(say: Voice, piles: Sequence[Listed], page: int = 0) -> Screen:
    lines = [
        join(
            [
                bold(_numbered(say, each)),
                say("🔒 secret draft")
                if each.draft
                else say.plural("{count} line left", "{count} lines left", each.lines),
                say.value(say.first(each.party, _NAMED)),
                moment(each.at),
            ]
        )
        for each in piles
    ]
    cut = page_of(list(zip(piles, lines, strict=True)), page)
    choices = [option(_numbered(say, each), each.number, icon="🔒" if each.draft else None) for each in cut.values]
    empty = say("Nothing is on the table. A game master drops a pile with /loot.")
    return Screen(
        say.plain("💰 Open piles"),
        cut.blocks or [empty],
        rows=[menu(say.plain("Bring one up…"), choices, "pile:show"), cut.turners(say, "pile:list")],
    )


def more_to_see(say: Voice) -> Screen:
    return notice(say("There are more piles and votes than fit here: /pile list has them all."))
