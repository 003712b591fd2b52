"""Random sources whose numbers the test chooses."""

from collections import defaultdict
from fractions import Fraction
from math import prod


class Scripted:
    """Gives these faces, counted from 1."""

    def __init__(self, faces):
        self.left = list(faces)

    def below(self, bound):
        face = self.left.pop(0)
        assert 1 <= face <= bound
        return face - 1


class TooMany(Exception):
    pass


class _Odometer:
    def __init__(self):
        self.digits, self.at = [], 0

    def below(self, bound):
        if self.at == len(self.digits):
            self.digits.append([0, bound])
        self.at += 1
        return self.digits[self.at - 1][0]

    def advance(self):
        while self.digits and self.digits[-1][0] == self.digits[-1][1] - 1:
            self.digits.pop()
        if self.digits:
            self.digits[-1][0] += 1
        self.at = 0
        return bool(self.digits)


def every_outcome(run, most=200_000):
    """The exact chance of each result of `run(source)`, by running it on every possible sequence of numbers."""
    source, chances = _Odometer(), defaultdict(Fraction)
    for _ in range(most):
        result = run(source)
        chances[result] += Fraction(1, prod(bound for _, bound in source.digits))
        if not source.advance():
            return dict(chances)
    raise TooMany
