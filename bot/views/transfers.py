"""Things that changed hands, and a game master's direct changes."""

from bot.phrases import shorten
from bot.services.awards import Awarded
from bot.services.identifying import Identified
from bot.services.purses import Lots
from bot.services.resets import Reset
from bot.services.transfers import Moved
from bot.text import loot
from bot.text.markup import Markup, aside, beneath, bold, escape
from bot.text.records import holder_name
from bot.text.voice import Voice
from bot.views.receipts import receipt_footer
from bot.views.screen import GREEN, Screen

_NAMED = 15


def _listed(say: Voice, lots: Lots) -> Markup:
    return bold(shorten(", ".join(loot.counted(say, thing, amount) for thing, amount in lots), 300))


def _receipt(say: Voice, number: int, *body: str | None) -> Screen:
    return Screen(body=body, color=GREEN, footer=receipt_footer(say, number))


def moved(say: Voice, move: Moved) -> Screen:
    who, what, handed = move.who, _listed(say, move.handed.lots), move.handed
    heads = {
        "gift": say("{who} gives {things} to {other}.", who=who, things=what, other=move.to),
        "pay": say("{who} pays {things} to {other}.", who=who, things=what, other=move.to)
        if move.to
        else say("{who} spends {things}.", who=who, things=what),
        "drop": say("{who} drops {things}.", who=who, things=what),
        "stash_put": say("{who} puts {things} into the stash.", who=who, things=what),
        "stash_take": say("{who} takes {things} from the stash.", who=who, things=what),
        "confiscate": say(
            "{who} parts with {things} for {price}.", who=who, things=what, price=_listed(say, move.price)
        )
        if move.price
        else say("{who} loses {things}.", who=who, things=what),
    }
    change = say(
        "Changed {coins} into {change}.", coins=_listed(say, handed.broken), change=_listed(say, handed.change)
    )
    return _receipt(
        say,
        move.number,
        heads[move.kind],
        beneath(change) if handed.broken else None,
        aside(move.reason) if move.reason else None,
    )


def awarded(say: Voice, award: Awarded) -> Screen:
    rest = len(award.to) - _NAMED
    names = [*award.to[:_NAMED], *([say("and {count} more", count=rest)] if rest > 0 else [])]
    what = _listed(say, award.lots)
    return _receipt(
        say,
        award.number,
        say.plural("{who} receives {things}.", "{who} each receive {things}.", len(award.to), who=names, things=what),
        aside(award.reason) if award.reason else None,
        beneath(say("That name is not in the catalog, so this is a one-off item.")) if award.one_off else None,
        *(beneath(say("If you meant {name}, /undo this receipt.", name=shorten(name))) for name in award.close),
    )


def identified(say: Voice, found: Identified) -> Screen:
    holder = found.holder.who or holder_name(say, found.holder)
    return Screen(
        say.plain("🔍 Identified: {name}", name=found.before.name),
        [
            loot.described(say, found.after, found.amount),
            escape(shorten(say.words(found.after.description), 1_000), lines=True),
            beneath(say("Held by: {holder}", holder=holder)),
        ],
        found.after.color,
        receipt_footer(say, found.number),
        image=found.after.image,
    )


def unlocked(say: Voice, reset: Reset) -> Screen:
    line = say.plural(
        "{count} member can win {name} again.", "{count} members can win {name} again.", reset.members, name=reset.name
    )
    return _receipt(say, reset.number, line)


def reshuffled(say: Voice, reset: Reset) -> Screen:
    return _receipt(say, reset.number, say("Every card is back in {name}.", name=reset.name))
