"""/settings."""

from collections.abc import Sequence

from bot.services.settings import Settings
from bot.text import markup
from bot.text.markup import Markup, join
from bot.text.translations import LANGUAGES
from bot.text.voice import Voice
from bot.views.controls import button
from bot.views.effects import failure_text
from bot.views.screen import Screen

_LISTED = 5


def settings(say: Voice, current: Settings, names: dict[int, str]) -> Screen:
    """`names` has the server's roles and channels by id."""
    rules = current.rules

    def roles(ids: Sequence[int], otherwise: Markup) -> Markup:
        return join((f"@{names.get(each, each)}"[:30] for each in ids), ", ") or otherwise

    grants = [
        say("{action}: {roles}", action=str(guard), roles=roles(ids, Markup()))
        for guard, ids in rules.grants.items()
        if ids
    ]
    fields = [
        (say.plain("Game masters"), roles(rules.gm_roles, say("Only admins"))),
        (say.plain("Granted actions"), markup.stack(*grants) or say("None")),
        (say.plain("Reward roles"), roles(rules.reward_roles, say("None"))),
        (say.plain("Party"), say.value(list(current.party)) or say("Anyone")),
        (
            say.plain("Log channel"),
            markup.escape(f"#{names.get(rules.log_channel, '?')}") if rules.log_channel else say("None"),
        ),
        (say.plain("Delivery"), say("Straight to bags") if rules.delivery == "bags" else say("Into personal piles")),
        (
            say.plain("Crate menu"),
            join(
                [rules.menu_title, say("{count} a page", count=rules.menu_page_size) if rules.menu_page_size else None]
            )
            or say("As the catalog has it"),
        ),
        (say.plain("Language"), say.value(LANGUAGES[rules.language]) if rules.language else say("The server's own")),
        (say.plain("Pictures"), say("Shown") if rules.pictures else say("Not shown")),
        (say.plain("Need or greed"), say.plural("{count} minute", "{count} minutes", rules.vote_seconds // 60)),
        (
            say.plain("Class and level"),
            say("Set by game masters") if rules.gms_set_characters else say("Set by players"),
        ),
    ]
    failed = [failure_text(say, each.kind, each.failure or "", each.data) for each in current.failures[:_LISTED]]
    rows = (
        [[button(say.plain("Try again"), "failures", "again"), button(say.plain("Dismiss"), "failures", "dismiss")]]
        if failed
        else []
    )
    title = (
        say.plain("Settings of {campaign}", campaign=current.campaign) if current.campaign else say.plain("Settings")
    )
    return Screen(
        title, [say("⚠️ These are waiting for you:"), *failed] if failed else [], fields=fields, grid=True, rows=rows
    )
