"""The receipt of a roll."""

from bot.services.receipts import Rolled
from bot.text import loot
from bot.text.markup import Markup, stack
from bot.text.voice import Voice
from bot.views.screen import Screen, paged


def receipt_footer(say: Voice, number: int) -> str:
    return say.plain("Receipt #{number}", number=str(number))


def rolled(say: Voice, roll: Rolled, page: int = 0) -> Screen:
    blocks: list[Markup] = []
    for share in roll.shares:
        found = loot.found(say, share.finds)
        found[0] = stack(loot.facts_used(say, share.facts, roll.tested), found[0])
        if share.who:
            found[0] = stack(Markup("\u200b") if blocks else None, say("For {who}:", who=share.who), found[0])
        blocks += found
    shown = paged(blocks, page, most=18)
    return Screen(
        say.words(roll.title),
        shown.blocks,
        footer=receipt_footer(say, roll.number),
        rows=[shown.turners(say, "roll", roll.number)],
    )
