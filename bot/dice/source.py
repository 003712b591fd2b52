"""Where randomness comes from."""

import hashlib
import random
import secrets
from typing import Protocol


class RandomSource(Protocol):
    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1, each as likely as the others."""


class SeededSource:
    """The same seed gives the same numbers on every Python.

    Only the Mersenne Twister's raw bits are used, since `randrange` and `choice` may change between versions.
    """

    __slots__ = ("_bits",)

    def __init__(self, seed: int) -> None:
        self._bits = random.Random(seed).getrandbits  # noqa: S311 - replayable on purpose; seeds are from `secrets`

    def below(self, bound: int) -> int:
        width = (bound - 1).bit_length()
        value = self._bits(width)
        while value >= bound:
            value = self._bits(width)
        return value


def new_seed() -> int:
    return secrets.randbits(128)


def seed_from(text: str) -> int:
    """A number is its own seed, and any other text is hashed."""
    if text.isascii() and text.isdigit() and len(text) < 200:
        return int(text)
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest())
