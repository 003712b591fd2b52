"""A bag."""

from bot.services.bags import Bag
from bot.text import loot
from bot.text.voice import Voice
from bot.views.screen import Screen, paged


def bag(say: Voice, contents: Bag, page: int = 0) -> Screen:
    stacks = sorted(contents.stacks, key=lambda stack: stack.thing.kind != "coins")
    shown = paged([loot.described(say, stack.thing, stack.amount) for stack in stacks], page, most=20)
    empty = say("Nothing here yet. Loot from /loot and /crate open lands in this bag.")
    return Screen(
        say.plain("🎒 Bag of {who}", who=contents.who),
        shown.blocks or [empty],
        rows=[shown.turners(say, "bag", contents.who.user_id)],
    )
