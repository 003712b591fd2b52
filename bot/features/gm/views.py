"""A game master's direct changes."""

from bot.features.gm.awards import Awarded
from bot.features.gm.identification import Identified
from bot.features.gm.resets import Reset
from bot.phrases import shorten
from bot.text import loot
from bot.text.markup import aside, beneath, escape
from bot.text.records import holder_name
from bot.text.voice import Voice
from bot.ui.receipts import receipt_footer, receipted
from bot.ui.screen import Screen

_NAMED = 15


def awarded(say: Voice, award: Awarded) -> Screen:
    names = say.first(award.to, _NAMED)
    what = loot.listed(say, award.lots)
    return receipted(
        say,
        award.number,
        say.plural("{who} receives {things}.", "{who} each receive {things}.", len(award.to), who=names, things=what),
        aside(award.reason) if award.reason else None,
        beneath(say("That name is not in the catalog, so this is a one-off item.")) if award.one_off else None,
        *(beneath(say("If you meant {name}, /undo this receipt.", name=shorten(name))) for name in award.close),
    )


def identified(say: Voice, found: Identified) -> Screen:
    holder = found.holder.who or holder_name(say, found.holder)
    title = say.plain("🔍 Identified: {name}", name=found.before.name)
    body = [
        loot.described(say, found.after, found.amount),
        escape(shorten(say.words(found.after.description), 1_000), lines=True),
        beneath(say("Held by: {holder}", holder=holder)),
    ]
    return Screen(title, body, found.after.color, receipt_footer(say, found.number), image=found.after.image)


def unlocked(say: Voice, reset: Reset) -> Screen:
    line = say.plural(
        "{count} member can win {name} again.", "{count} members can win {name} again.", reset.members, name=reset.name
    )
    return receipted(say, reset.number, line)


def reshuffled(say: Voice, reset: Reset) -> Screen:
    return receipted(say, reset.number, say("Every card is back in {name}.", name=reset.name))
