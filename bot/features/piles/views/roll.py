"""The receipt of a roll for members."""

from collections.abc import Sequence

from bot.features.piles.results import Rolled
from bot.runtime.people import Who
from bot.text import loot
from bot.text.markup import Markup, aside, clip, join, stack
from bot.text.voice import Voice
from bot.ui import pictures
from bot.ui.controls import Control, button
from bot.ui.pages import paged
from bot.ui.receipts import receipt_footer
from bot.ui.routes import ButtonRoute, ReceiptHandle
from bot.ui.screen import Screen

PAGE = ButtonRoute[ReceiptHandle, int]("roll")
ROLL = ButtonRoute[str]("try")


def roll_button(say: Voice, target: str) -> Control:
    """A button that rolls a box or a table as a secret draft, which can then be revealed or discarded."""
    return button(say.plain("Roll it"), ROLL(target), icon="🎲")


def revised(say: Voice, count: int) -> Markup | None:
    text = say.plural(
        "The game master rerolled or dropped {count} line.", "The game master rerolled or dropped {count} lines.", count
    )
    return aside(text) if count else None


def skipped(say: Voice, members: Sequence[Who]) -> Markup | None:
    return Markup(clip(say("Skipped, already paid: {names}", names=list(members)), 700)) if members else None


def rolled(say: Voice, roll: Rolled, page: int = 0) -> Screen:
    blocks: list[Markup] = []
    for share in roll.shares:
        first, *rest = loot.found(say, share.finds) or [aside(say("Nothing of their own"))]
        head = join([say("For {who}:", who=share.who), loot.facts_used(say, share.facts, roll.tested)], " ")
        blocks += [stack(Markup("\u200b") if blocks else None, head, first), *rest]
    shown = paged(blocks, page, most=18)
    body = [*shown.blocks, skipped(say, roll.skipped), revised(say, roll.changed)]
    alone = roll.shares[0].finds if len(roll.shares) == 1 and shown.count == 1 else ()
    return Screen(
        say.words(roll.title),
        body,
        footer=receipt_footer(say, roll.number),
        rows=[shown.turners(say, lambda to: PAGE(roll.number, to))],
        drawing=pictures.sheet(say, [(find.thing, [find]) for find in alone if find.thing.kind != "nothing"]),
    )
