"""Things that changed hands."""

from bot.features.bags.transfers import Moved
from bot.text import loot
from bot.text.markup import aside, beneath
from bot.text.voice import Voice
from bot.ui.receipts import receipted
from bot.ui.screen import Screen


def moved(say: Voice, move: Moved) -> Screen:
    who, what, handed = move.who, loot.listed(say, move.handed.lots), move.handed
    heads = {
        "gift": say("{who} gives {things} to {other}.", who=who, things=what, other=move.to),
        "pay": say("{who} pays {things} to {other}.", who=who, things=what, other=move.to)
        if move.to
        else say("{who} spends {things}.", who=who, things=what),
        "drop": say("{who} drops {things}.", who=who, things=what),
        "stash_put": say("{who} puts {things} into the stash.", who=who, things=what),
        "stash_take": say("{who} takes {things} from the stash.", who=who, things=what),
        "confiscate": say(
            "{who} parts with {things} for {price}.", who=who, things=what, price=loot.listed(say, move.price)
        )
        if move.price
        else say("{who} loses {things}.", who=who, things=what),
    }
    change = say(
        "Changed {coins} into {change}.", coins=loot.listed(say, handed.broken), change=loot.listed(say, handed.change)
    )
    return receipted(
        say,
        move.number,
        heads[move.kind],
        beneath(change) if handed.broken else None,
        aside(move.reason) if move.reason else None,
    )
