"""The receipt of a roll, and of any other action."""

from collections.abc import Sequence

from bot.services.history import Record
from bot.services.people import Who
from bot.services.receipts import Rolled
from bot.text import loot, records
from bot.text.markup import Markup, aside, clip, join, stack
from bot.text.voice import Voice
from bot.views import pictures
from bot.views.pages import one_page, paged
from bot.views.screen import GREEN, Screen


def receipt_footer(say: Voice, number: int) -> str:
    return say.plain("Receipt #{number}", number=str(number))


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
        rows=[shown.turners(say, "roll", roll.number)],
        drawing=pictures.sheet(say, [(find.thing, [find]) for find in alone if find.thing.kind != "nothing"]),
    )


def done(say: Voice, record: Record) -> Screen:
    """What an action moved."""
    changes = records.changes(
        say, [change for part in record.parts for change in part.changes if change.holder.kind not in {"pile", "place"}]
    )
    for part in record.parts:
        changes += [*records.alterations(say, part.altered), *records.actions(say, part)]
    return Screen(
        records.deed(say, record),
        one_page(say, changes) or [say("Nothing was kept.")],
        GREEN,
        receipt_footer(say, record.number),
    )


def receipted(say: Voice, number: int, *body: str | None) -> Screen:
    return Screen(body=body, color=GREEN, footer=receipt_footer(say, number))
