"""A bag or the stash, and what is done with one item."""

from bot.features.bags.contents import Bag
from bot.features.bags.items import Equipped, Noted, Used
from bot.storage.ledger import Stack
from bot.text import loot, numbers
from bot.text.markup import Markup, beneath, bold, join, stack
from bot.text.voice import Voice
from bot.ui.pages import one_page, paged
from bot.ui.receipts import receipt_footer, receipted
from bot.ui.routes import ButtonId, ButtonRoute, CharacterHandle
from bot.ui.screen import GREEN, Screen, notice

BAG_PAGE = ButtonRoute[int, CharacterHandle, int, str]("bag")  # member, character, page, search
STASH_PAGE = ButtonRoute[int, str]("stash")  # page, search

_MOST_APART = 100  # Past this many, the copies of an item that does not stack share a line.


def _blocks(say: Voice, held: Stack, *, worn: bool) -> list[Markup]:
    apart = 0 if held.thing.stackable else min(held.amount - 1, _MOST_APART)
    note = beneath(held.thing.note) if held.thing.note else None
    return [
        stack(join([loot.described(say, held.thing, amount), say("equipped") if worn and not position else None]), note)
        for position, amount in enumerate([*[1] * apart, held.amount - apart])
    ]


def _page_id(contents: Bag, page: int) -> ButtonId:
    if contents.who and contents.character is not None:
        return BAG_PAGE(contents.who.user_id or 0, contents.character, page, contents.search)
    return STASH_PAGE(page, contents.search)


def bag(say: Voice, contents: Bag, page: int = 0) -> Screen:
    stacks = sorted(contents.stacks, key=lambda each: (each.thing.kind != "coins", each.id not in contents.worn))
    shown = paged([block for each in stacks for block in _blocks(say, each, worn=each.id in contents.worn)], page, 20)
    if contents.who:
        title = say.plain("🎒 Bag of {who}", who=contents.who)
        empty = say("Nothing here yet. Loot from /loot and /crate open lands in this bag.")
    else:
        title = say.plain("📦 The party's stash")
        empty = say("Nothing here yet. Add to it with /stash put.")
    worth = numbers.money(say, contents.worth, contents.coin)
    footer = say.plain("Total worth: {worth}", worth=worth)
    if contents.search:
        empty = say("Nothing here matches “{search}”. Leave out the search to see it all.", search=contents.search)
        footer = say.plain("Worth of what matches “{search}”: {worth}", search=contents.search, worth=worth)
    turners = shown.turners(say, lambda to: _page_id(contents, to))
    return Screen(title, shown.blocks or [empty], footer=footer if contents.worth else "", rows=[turners])


def noted(say: Voice, change: Noted) -> Screen:
    head = say("{who} now carries {item}", who=change.who, item=loot.described(say, change.thing, 1))
    note = beneath(change.thing.note) if change.thing.note else None
    return receipted(say, change.number, head, note)


def equipped(say: Voice, change: Equipped) -> Screen:
    on, off = (bold(loot.name_of(say, each)) if each else None for each in (change.on, change.off))
    if on and off:
        return notice(say("{who} equips {item} in place of {other}.", who=change.who, item=on, other=off), color=GREEN)
    if on:
        return notice(say("{who} equips {item}.", who=change.who, item=on), color=GREEN)
    return notice(say("{who} takes off {item}.", who=change.who, item=off), color=GREEN)


def used(say: Voice, use: Used) -> Screen:
    title = say.plain("{who} uses {item}", who=use.who, item=loot.name_of(say, use.thing))
    return Screen(title, one_page(say, loot.found(say, use.finds)), GREEN, receipt_footer(say, use.number))
