"""A member's standing with a crate, in words and in a catalog's own templates."""

from collections.abc import Mapping

from bot.features.crates.progress import Standing
from bot.text.markup import Markup, escape, moment
from bot.text.templates import fill
from bot.text.voice import Voice


def placeholders(say: Voice, standing: Standing) -> Mapping[str, Markup]:
    progress = standing.progress
    numbers = {
        "openings": progress.openings,
        "keys": standing.keys,
        "keys_used": progress.openings,
        "milestone": progress.milestone,
    }
    return {name: say.value(number) for name, number in numbers.items()} | {
        "last_open": moment(standing.last_open) if standing.last_open else say("never"),
        "crate": escape(say.words(standing.crate.name) if standing.crate else standing.key),
    }


def status(say: Voice, template: str, standing: Standing) -> Markup:
    return fill(say.words(template), placeholders(say, standing))


def outlook(say: Voice, standing: Standing) -> list[Markup]:
    """How far off the next milestone and pity are."""
    crate, progress, lines = standing.crate, standing.progress, []
    if crate is None:
        return []
    if firings := [opening for each in crate.milestones if (opening := progress.next_firing(each))]:
        lines.append(say("Next milestone: {done}/{needed} openings", done=progress.openings, needed=min(firings)))
    if crate.pity:
        left = max(1, crate.pity.within - progress.misses)
        lines.append(
            say.plural(
                "Pity: {rarity} or better on your next opening",
                "Pity: {rarity} or better within {count} openings",
                left,
                rarity=standing.pity_name,
            )
        )
    return lines


def status_lines(say: Voice, standing: Standing) -> list[Markup]:
    return [status(say, line, standing) for line in (standing.crate.status_lines if standing.crate else ())]
