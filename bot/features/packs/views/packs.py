"""/catalog."""

from collections.abc import Sequence

from bot.catalog.values import fold
from bot.features.packs.installing import Installed, Stranded
from bot.features.packs.pack_admin import Changed, Contents, Listed
from bot.features.piles.views.roll import roll_button
from bot.text.markup import Markup, aside, beneath, bold, clip, code, join, stack
from bot.text.voice import Voice
from bot.ui.error_views import problem_text
from bot.ui.forms import Field, Form
from bot.ui.pages import paged
from bot.ui.routes import ButtonRoute, FormRoute, ProposalHandle
from bot.ui.screen import GREEN, Screen, notice

PASTE_FORM = FormRoute[()]("catalog:pasted")
CONFIRM = ButtonRoute[ProposalHandle]("catalog:confirm")
LIST_PAGE = ButtonRoute[int]("catalog:list")
PACK_PAGE = ButtonRoute[int, str]("catalog:show")

_LISTED = 8


def paste_form(say: Voice) -> Form:
    fields = [
        Field("name", say.plain("Name"), say.plain("Paste under the same name later to correct it."), required=True),
        Field(
            "text",
            say.plain("Table"),
            say.plain("A list, a Markdown table, or cells from a spreadsheet."),
            required=True,
            long=True,
        ),
    ]
    return Form(say.plain("Paste a table"), PASTE_FORM(), fields)


def keys_stranded(say: Voice, stranded: Sequence[Stranded]) -> Markup:
    crates = [
        say("{crate} ({count})", crate=bold(clip(say.words(each.crate), 60)), count=each.keys)
        for each in stranded
        if each.successor is None
    ]
    gone = say(
        "⚠️ This takes away crates that members hold keys for: {crates}. Those keys open nothing until it is undone.",
        crates=say.first(crates, _LISTED),
    )
    taken_over = [
        say(
            "⚠️ With this, the keys that members hold for {crate} ({count}) open {other}, which has the same key.",
            crate=bold(clip(say.words(each.crate), 60)),
            count=each.keys,
            other=bold(clip(say.words(each.successor), 60)),
        )
        for each in stranded
        if each.successor
    ]
    return stack(gone if crates else None, *say.first(taken_over, 3))


def installed(say: Voice, pack: Installed) -> Screen:
    added = say("The pack {key} is in, as version {number}.", key=code(pack.key), number=pack.version)
    first = pack.first_roll
    command = code(f"/loot box:{first.key}" if first else "/loot")
    advice = say("Roll it with {command}, see its odds with /odds, or change a row with /table edit.", command=command)
    rows = [[roll_button(say, str(first))] if first else []]
    return Screen(body=[added, advice, keys_stranded(say, pack.stranded)], color=GREEN, rows=rows)


def _line(say: Voice, pack: Listed) -> Markup:
    states = {"on": say("on"), "off": say("off"), "broken": say("⚠️ not loaded: see /catalog show")}
    if version := pack.in_use:
        origin = say("version {number} by {who}, {when}", number=version.number, who=version.who, when=version.at)
    else:
        origin = Markup() if pack.versions else say("comes with the bot")
    name = say.words(pack.name)
    state = say("removed") if pack.removed else states[pack.state]
    key = None if fold(name) == fold(pack.key) else code(pack.key)
    details = join([key, origin])
    return stack(join([bold(clip(name, 80)), state]), beneath(details) if details else None)


def listing(say: Voice, packs: Sequence[Listed], page: int = 0) -> Screen:
    shown = paged([_line(say, each) for each in packs], page)
    return Screen(
        say.plain("📚 Packs"),
        [*shown.blocks, aside(say("Add your own with /catalog add or /catalog paste."))],
        rows=[shown.turners(say, LIST_PAGE)],
    )


def changed(say: Voice, change: Changed) -> Screen:
    way_back = say("/catalog rollback brings it back.") if change.pack.removed else None
    return notice(_line(say, change.pack), keys_stranded(say, change.stranded), way_back, color=GREEN)


def contents(say: Voice, pack: Contents, page: int = 0) -> Screen:
    headings = {"boxes": say("Boxes"), "tables": say("Tables"), "crates": say("Crates"), "items": say("Items")}
    blocks = [
        say("Version {number} by {who}, {when}", number=each.number, who=each.who, when=each.at)
        for each in pack.pack.versions
        if each != pack.pack.in_use
    ]
    blocks += [problem_text(say, each) for each in pack.problems]
    for section, keys in pack.keys.items():
        blocks += [
            say("{heading}: {names}", heading=bold(headings[section]), names=list(map(code, keys[start : start + 25])))
            for start in range(0, len(keys), 25)
        ]
    shown = paged(blocks, page)
    return Screen(
        say.plain("📚 What this pack holds"),
        [_line(say, pack.pack), *shown.blocks],
        rows=[shown.turners(say, lambda to: PACK_PAGE(to, pack.pack.key))],
    )


def exported(say: Voice, name: str, data: bytes) -> Screen:
    return Screen(body=[say("Edit it if you like, and give it back with /catalog add.")], files=[(name, data)])
