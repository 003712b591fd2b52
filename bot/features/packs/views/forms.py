"""The forms of `/catalog coins` and `/catalog rarities`."""

from bot.features.packs.editing import Stored
from bot.features.packs.editor import Subject
from bot.features.packs.views.edits import stored
from bot.text.markup import bold, code
from bot.text.voice import Voice
from bot.ui.forms import Field
from bot.ui.screen import Screen


def coins(say: Voice, _: Subject) -> tuple[str, list[Field]]:
    hint = say.plain("One on each line, like cr: credits = 1. The first is the default.")
    return say.plain("Coins"), [Field("rows", say.plain("Coins"), hint, required=True, long=True)]


def coins_set(say: Voice, edit: Stored) -> Screen:
    packs = [bold(say.words(name)) for _, name in edit.outcome.turned_off]
    return stored(
        say,
        edit,
        say(
            "The coins are set. Try {command}, or write a table with /table new.",
            command=code(f"/loot box:50 {edit.outcome.result}"),
        ),
        say(
            "Turned off: {packs}. /catalog enable turns one on again if its coins come back.", packs=say.first(packs, 8)
        )
        if packs
        else None,
    )


def rarities(say: Voice, _: Subject) -> tuple[str, list[Field]]:
    hint = say.plain("One on each line, commonest first, like Rare = 10 blue. The number is its weight in a crate.")
    return say.plain("Rarities"), [Field("rows", say.plain("Rarities"), hint, required=True, long=True)]


def rarities_set(say: Voice, edit: Stored) -> Screen:
    example = code(f"{say.plain('Gold frog')} ({edit.outcome.result})")
    return stored(
        say, edit, say("The rarities are set. Give an item one in brackets, like {example}.", example=example)
    )
