"""Need or greed: need beats greed, then the highest d100, with ties rolled again."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from bot.dice import RandomSource

Answer = Literal["need", "greed", "pass"]


class Decision(NamedTuple):
    """The winner, if anyone contended. `rounds` has each round's rolls, as pairs of a contender and a roll."""

    winner: int | None
    rounds: list[list[tuple[int, int]]]


def decide(answers: Mapping[int, str], source: RandomSource) -> Decision:
    best = "need" if "need" in answers.values() else "greed"
    contenders = [who for who, answer in answers.items() if answer == best]
    rounds: list[list[tuple[int, int]]] = []
    while len(contenders) > 1 or (contenders and not rounds):
        rounds.append([(who, source.below(100) + 1) for who in contenders])
        highest = max(roll for _, roll in rounds[-1])
        contenders = [who for who, roll in rounds[-1] if roll == highest]
    return Decision(contenders[0] if contenders else None, rounds)
