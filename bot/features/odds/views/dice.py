"""/roll."""

from bot.dice import Face, Rolled
from bot.text.markup import Markup, bold, code, join, struck
from bot.text.voice import Voice
from bot.ui.pages import PAGE_LENGTH
from bot.ui.screen import Screen


def rolled(say: Voice, roll: Rolled) -> Screen:
    lines = []
    share = PAGE_LENGTH // max(1, len(roll.throws))
    for throw in roll.throws:
        shown = []
        used = 0
        for face in throw.faces:
            shown.append(_face(face))
            used += len(shown[-1]) + 2
            if used > share - 40 and len(shown) < len(throw.values):
                shown += say.more(len(throw.values) - len(shown))
                break
        lines.append(join([code(throw.notation), join(shown, ", ")], " "))
    return Screen(f"🎲 {roll.notation}", [*lines, say("Total: {total}", total=bold(say.bare(roll.total)))])


def _face(face: Face) -> Markup:
    text = Markup(f"{face.value}!" if face.fate == "exploded" else str(face.value))
    return text if face.counts else struck(text)
