"""/roll."""

from collections.abc import Sequence

from bot.dice import Face, Rolled
from bot.text.markup import Markup, aside, beneath, bold, clip, code, join, stack, struck
from bot.text.voice import Voice
from bot.ui.pages import PAGE_LENGTH, one_page
from bot.ui.screen import Screen


def rolled(say: Voice, rolls: Sequence[tuple[Rolled, str]]) -> Screen:
    """Show some rolls, each with its label."""
    if len(rolls) == 1:
        [(roll, label)] = rolls
        total = say("Total: {total}", total=bold(say.bare(roll.total)))
        return Screen(
            f"🎲 {roll.notation}", [label and aside(clip(label, 200)), *_throws(say, roll, PAGE_LENGTH), total]
        )
    room = PAGE_LENGTH // len(rolls)
    blocks = []
    for roll, label in rolls:
        head = join(
            [bold(say.bare(roll.total)), code(clip(roll.notation, 40)), label and aside(clip(label, room // 4))]
        )
        faces = one_page(say, _throws(say, roll, room // 2), room=room // 2)
        blocks.append(stack(head, beneath(join(faces)) if faces else None))
    return Screen(say.plain("🎲 {count} rolls", count=len(rolls)), blocks)


def _throws(say: Voice, roll: Rolled, room: int) -> list[Markup]:
    """A line for each pool of dice, with as many of its faces as fit."""
    lines = []
    share = room // max(1, len(roll.throws))
    for throw in roll.throws:
        shown = []
        used = 0
        for face in throw.faces:
            shown.append(_face(face))
            used += len(shown[-1]) + 2
            if used > max(share - 40, 30) and len(shown) < len(throw.values):
                shown += say.more(len(throw.values) - len(shown))
                break
        lines.append(join([code(throw.notation), join(shown, ", ")], " "))
    return lines


def _face(face: Face) -> Markup:
    text = Markup(f"{face.value}!" if face.fate == "exploded" else str(face.value))
    return text if face.counts else struck(text)
