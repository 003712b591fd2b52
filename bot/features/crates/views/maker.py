"""/crate create: its form, and the crate that it would make."""

from dataclasses import replace

from bot.features.crates.crate_maker import Drafted
from bot.features.crates.views.preview import crate_of, laid_out, part_name
from bot.features.packs.installing import Installed
from bot.features.packs.views import keys_stranded
from bot.storage.handles import Handle
from bot.text.markup import bold
from bot.text.voice import Voice
from bot.ui.confirm import confirmation
from bot.ui.forms import Field, Form
from bot.ui.routes import ButtonRoute, FormRoute, ProposalHandle
from bot.ui.screen import GREEN, Screen, notice

FORM = FormRoute[ProposalHandle]("maker")
CONFIRM = ButtonRoute[ProposalHandle]("maker:confirm")


def maker_form(say: Voice, started: Handle) -> Form:
    fields = [
        Field("cards", say.plain("Cards"), say.plain("Columns × rows, up to 10x10. Empty for none."), "3x2"),
        Field("milestone", say.plain("Milestone"), say.plain("After how many openings: 10, or every 10.")),
        Field(
            "reward", say.plain("Milestone reward"), say.plain("50 gp, 2 keys, or an item's name. Empty for one key.")
        ),
        Field("pity", say.plain("Pity"), say.plain("A rarity that is certain to come, like rare within 10.")),
    ]
    return Form(say.plain("New crate"), FORM(started), fields)


def drafted(say: Voice, draft: Drafted) -> Screen:
    design = draft.design
    crate = crate_of(design.shown).model_copy(update={"layout": "simple"})
    screen, cut = laid_out(say, design.shown, crate, 0)
    more = design.rewards - len(cut.values)
    notes = [
        *say.more(more),
        say("Cards: {count}", count=crate.minigame.cards.shape[1])
        if crate.minigame
        else say("No cards: it pays at once."),
        say("The milestone pays {reward}.", reward=[part_name(say, part) for part in design.milestone])
        if design.milestone
        else None,
        say("This replaces the crate of the same name.") if design.replaces else None,
    ]
    footer = say.plain("Nothing is stored until you confirm")
    return replace(
        screen, body=[*screen.body, *notes], footer=footer, rows=[confirmation(say, CONFIRM, draft.proposal)]
    )


def made(say: Voice, pack: Installed) -> Screen:
    return notice(
        say("The crate is ready, stored as the pack {pack}. Hand out its keys with /crate give.", pack=bold(pack.key)),
        keys_stranded(say, pack.stranded),
        color=GREEN,
    )
