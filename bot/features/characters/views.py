"""Characters."""

from collections.abc import Sequence

from bot.features.characters.characters import Sheet
from bot.text.markup import Markup, aside, beneath, bold, join
from bot.text.voice import Voice
from bot.ui.pages import paged
from bot.ui.routes import ButtonRoute
from bot.ui.screen import GREEN, Screen, notice

PAGE = ButtonRoute[int, int]("characters")  # member, page


def _facts(say: Voice, sheet: Sheet) -> Markup:
    return join([sheet.character_class, None if sheet.level is None else say("level {level}", level=sheet.level)])


def _line(say: Voice, sheet: Sheet) -> Markup:
    marks = [say("active") if sheet.active else None, say("retired") if sheet.retired else None]
    return join([bold(say.bare(sheet.who)), _facts(say, sheet), *marks])


def playing(say: Voice, sheet: Sheet) -> Screen:
    facts = _facts(say, sheet)
    return notice(say("New loot now goes to {who}.", who=sheet.who), beneath(facts) if facts else None, color=GREEN)


def changed(say: Voice, sheet: Sheet) -> Screen:
    facts = _facts(say, sheet)
    return notice(say("Updated {who}.", who=sheet.who), beneath(facts) if facts else None, color=GREEN)


def retired(say: Voice, gone: Sheet, active: Sheet) -> Screen:
    hint = aside(say("Their things stay in their bag: name them in the character option of /bag show."))
    return notice(say("{who} retires. New loot goes to {other}.", who=gone.who, other=active.who), hint, color=GREEN)


def roster(say: Voice, sheets: Sequence[Sheet], page: int = 0) -> Screen:
    shown = paged([_line(say, each) for each in sheets], page, most=25)
    member = sheets[0].who
    has_names = member.character or len(sheets) > 1
    hint = None if has_names else aside(say("Name them with /character set, or start another with /character new."))
    turners = shown.turners(say, lambda to: PAGE(member.user_id or 0, to))
    return Screen(say.plain("🎭 Characters of {member}", member=member.name), [*shown.blocks, hint], rows=[turners])
