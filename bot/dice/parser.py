"""Notation to a tree."""

import re
from functools import cache
from itertools import accumulate
from typing import Literal, cast

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from bot.dice.limits import MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_MODIFIERS, MAX_SIDES, MAX_TOTAL
from bot.dice.tree import Clamp, Explode, Keep, Modifier, Node, Number, Operation, Pool, Reroll
from bot.errors import Refusal
from bot.phrases import shorten

_GRAMMAR = r"""
?start: sum
?sum: product | sum ADD product -> operation
?product: signed | product MULTIPLY signed -> operation
?signed: atom | ADD atom -> sign
?atom: NUMBER -> number | DICE MODIFIER* -> pool | "(" sum ")"

ADD: "+" | "-"
MULTIPLY: "*" | "//" | "/"
DICE.2: /([0-9]+ ?)?d([0-9]{1,3}(,[0-9]{3})+(?![0-9])|[0-9]+|%|f)/
MODIFIER.3: /[kdp][hl][0-9]*|m[ia]-?[0-9]+|r[ro]([<>]=?|=)?[0-9]+|[e!](([<>]=?|=)?[0-9]+)?/
    | /(?<! )([kd][0-9]+|r([<>]=?|=)?[0-9]+|m(in|a\*)-?[0-9]+)/
NUMBER: /[1-9][0-9]{0,2}([, ][0-9]{3})+(?![0-9])|[0-9]+/
%ignore " "
%ignore /\[[^\[\]]*\]/
"""
_SPELLINGS = str.maketrans({"x": "*", "×": "*", "÷": "/", "−": "-", "–": "-"})
# These other spellings count only when joined to their dice. The x of “max” has become a * by the time it is read.
_SHORTHANDS = {"k": "kh", "d": "dl", "r": "rr", "min": "mi", "ma*": "ma"}
_MODIFIER = re.compile(r"([a-z]+|!)([<>]?=?)(-?[0-9]*)")
_TENS_AND_UNITS = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise Refusal("dice_limit", "Dice notation can be at most {limit} characters long.", limit=MAX_LENGTH)
    if max(accumulate((char == "(") - (char == ")") for char in text), default=0) > MAX_DEPTH:
        raise Refusal("dice_limit", "Brackets can nest at most {limit} deep.", limit=MAX_DEPTH)
    try:
        return cast("Node", _parser().parse(" ".join(text.lower().translate(_SPELLINGS).split())))
    except UnexpectedInput:
        raise Refusal(
            "dice_syntax", "“{text}” is not dice notation. Try 2d6+3, 4d6kh3 or d%.", text=shorten(text)
        ) from None


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_Builder())


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def number(self, token: Token) -> Node:
        return Number(_whole(token))

    def sign(self, operator: Token, operand: Node) -> Node:
        return operand if operator == "+" else Operation("-", Number(0), operand)

    def operation(self, left: Node, operator: Token, right: Node) -> Node:
        return Operation(cast("Literal['+', '-', '*', '/']", operator[0]), left, right)

    def pool(self, dice: Token, *modifiers: Token) -> Node:
        if len(modifiers) > MAX_MODIFIERS:
            raise Refusal("dice_limit", "Dice can take at most {limit} modifiers.", limit=MAX_MODIFIERS)
        written, _, sides = dice.partition("d")
        count = _whole(written or "1")
        if count > MAX_DICE:
            raise too_many_dice()
        name, faces = ("d66", _TENS_AND_UNITS) if dice == "d66" else _die(count, sides)
        spelt = [re.sub(r"^[a-z*]+", lambda word: _SHORTHANDS.get(word[0], word[0]), each) for each in modifiers]
        return Pool(name + "".join(spelt), count, faces, tuple(_modifier(each, faces[-1]) for each in spelt))


def too_many_dice() -> Refusal:
    return Refusal("dice_limit", "That is too many dice: at most {limit} in one roll.", limit=MAX_DICE)


def _whole(digits: str) -> int:
    return int(digits.replace(",", "").replace(" ", ""))


def _die(count: int, sides: str) -> tuple[str, range | tuple[int, ...]]:
    if sides == "f":
        return f"{count}dF", range(-1, 2)
    size = 100 if sides == "%" else _whole(sides)
    if not 1 <= size <= MAX_SIDES:
        raise Refusal("dice_limit", "A die has from 1 to {limit} sides.", limit=MAX_SIDES)
    return f"{count}d{size}", range(1, size + 1)


def _modifier(text: str, top: int) -> Modifier:
    [(name, comparison, digits)] = _MODIFIER.findall(text)
    if name in {"mi", "ma"}:
        return Clamp(int(digits), minimum=name == "mi")
    if name[0] in "kdp":
        return Keep(int(digits or 1), highest=name[1] == "h", drop=name[0] != "k")
    face = int(digits or top)
    on = {
        "<": range(-MAX_TOTAL, face),
        "<=": range(-MAX_TOTAL, face + 1),
        ">": range(face + 1, MAX_TOTAL),
        ">=": range(face, MAX_TOTAL),
    }.get(comparison, range(face, face + 1))
    return Explode(on) if name in {"e", "!"} else Reroll(on, once=name == "ro")
