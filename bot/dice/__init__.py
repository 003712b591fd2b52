"""Dice notation: parse it once, then roll it or ask for its odds."""

from bot.dice.distribution import Distribution
from bot.dice.expression import Dice, Rolled
from bot.dice.roller import Face, Throw
from bot.dice.source import RandomSource, SeededSource, new_seed, seed_from

__all__ = ["Dice", "Distribution", "Face", "RandomSource", "Rolled", "SeededSource", "Throw", "new_seed", "seed_from"]
