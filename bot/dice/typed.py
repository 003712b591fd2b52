"""Dice as they are typed at the table: several rolls, advantage, and a label after each."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.dice.expression import Dice
from bot.dice.tree import Keep, Node, Operation, Pool, pools
from bot.errors import Refusal
from bot.phrases import shorten

MAX_ROLLS = 20
_STARTS_WITH_DICE = r"(?:[0-9]{1,3} ?# ?)?\(*[0-9]*[dD](?:[0-9%]|[fF]\b)"
_BETWEEN_ROLLS = re.compile(rf"(?: ?[,;] ?| (?:and|et|then|puis) )(?={_STARTS_WITH_DICE})")
_REPEATED = re.compile(r"([0-9]{1,3})(?: ?# ?| (?=[0-9]+[dD][0-9]))(.+)")
_EDGE = re.compile(r"(?i)(?:with |avec )?(?:(adv|advantage|avantage)|(dis|disadv|disadvantage|d[ée]savantage))(?: |$)")
_LIKE_A_MODIFIER = re.compile(r"(?i)(?:[kdp][hl]|k|m[ia]n?x?|r[ro]?|e|!)[<>=]*[0-9]+")
_TOO_LATE = re.compile(r"(?i)(?<= )(?:(?:adv|dis|disadv)$|[0-9]*d[0-9]+(?:[-+][0-9]+)?\b)")
_BARE_MODIFIER = re.compile(r"(?i)[kdp][hl]|e|!")


class TypedRoll(NamedTuple):
    dice: Dice
    label: str = ""


def read_rolls(text: str) -> list[TypedRoll]:
    """Read one roll or several. Whatever is plain notation is one roll with no label. Refuses what has no dice."""
    if dice := _notation(text):
        return [TypedRoll(dice)]
    rolls = [roll for piece in _BETWEEN_ROLLS.split(" ".join(text.split())) for roll in _rolls_in(piece)]
    if len(rolls) > MAX_ROLLS:
        raise Refusal("dice_limit", "That is too many rolls: at most {limit} at once.", limit=MAX_ROLLS)
    return rolls


def _notation(text: str) -> Dice | None:
    try:
        return Dice.parse(text)
    except Refusal as refusal:
        if refusal.code != "dice_syntax":
            raise
        return None


def _rolls_in(text: str) -> list[TypedRoll]:
    """Read dice, then any word for advantage, and then either more dice or a label."""
    times, text = (int(match[1]), match[2]) if (match := _REPEATED.fullmatch(text)) else (1, text)
    dice, rest = _leading_dice(text)
    if edge := _EDGE.match(rest):
        dice = _twice(dice, highest=bool(edge[1]))
        rest = rest[edge.end() :]
    if re.match(_STARTS_WITH_DICE, rest):
        return [TypedRoll(dice)] * max(1, times) + _rolls_in(rest)
    if _LIKE_A_MODIFIER.fullmatch(word := rest.partition(" ")[0]):
        raise _unclear(word)
    if not rest.startswith("#") and (late := _TOO_LATE.search(rest)):
        raise Refusal(
            "dice_syntax",
            "“{text}” is inside a label, where it does nothing. Put adv right after the dice, a comma before another "
            "roll, or # before the label.",
            text=shorten(late[0]),
        )
    if re.match(r"[-+*/×÷()] ?[0-9(d]|[-+*/×÷()]$|[0-9]+$", rest):
        Dice.parse(text)  # It is a slip in the notation, which this refuses.
    return [TypedRoll(dice, rest.lstrip("#:-–— "))] * max(1, times)


def _leading_dice(text: str) -> tuple[Dice, str]:
    """Take the most words that are notation. Before a label, a word that stands apart is never a modifier."""
    words = re.sub(r"(?<=[0-9)])(?=[#:])", " ", text, count=1).split(" ")
    apart = next((at for at, word in enumerate(words) if at and _is_modifier(word)), len(words))
    if apart < len(words) and (whole := _notation(text)):
        return whole, ""
    for end in range(min(apart, 60), 0, -1):
        if dice := _notation(" ".join(words[:end])):
            return dice, " ".join(words[end:])
    return Dice.parse(text), ""


def _is_modifier(word: str) -> bool:
    return bool(_BARE_MODIFIER.fullmatch(word) or _LIKE_A_MODIFIER.fullmatch(word))


def _unclear(word: str) -> Refusal:
    return Refusal(
        "dice_syntax",
        "“{text}” could be a modifier or a label. Join it to the dice, or put # before it.",
        text=shorten(word),
    )


def _twice(dice: Dice, *, highest: bool) -> Dice:
    """Throw the d20, or else the first lone die, twice, and keep one."""
    single = [pool for pool in pools(dice.tree) if pool.count == 1 and not pool.modifiers]
    if not single:
        raise Refusal("dice_syntax", "Advantage and disadvantage need a single die, as in 1d20+5 adv.")
    die = next((pool for pool in single if len(pool.faces) == 20), single[0])
    notation = f"2{die.notation.removeprefix('1')}{'kh1' if highest else 'kl1'}"
    return Dice(_swapped(dice.tree, die, Pool(notation, 2, die.faces, (Keep(1, highest, drop=False),))))


def _swapped(node: Node, old: Pool, new: Pool) -> Node:
    if isinstance(node, Operation):
        return replace(node, left=_swapped(node.left, old, new), right=_swapped(node.right, old, new))
    return new if node is old else node
