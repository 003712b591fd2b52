"""Fairness: a member's writes run one at a time, and so do their reads, so a flood from one holds up nobody else.

This guards no balance. The database does that.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.errors import Refusal

MAX_WAITING = 25


class PerUserQueue:
    def __init__(self) -> None:
        self._locks: dict[tuple[int, bool], asyncio.Lock] = {}
        self._waiting: Counter[tuple[int, bool]] = Counter()

    @asynccontextmanager
    async def of(self, user_id: int, *, writing: bool = False) -> AsyncIterator[None]:
        """The bot itself, as user 0, never waits."""
        if not user_id:
            yield
            return
        key = (user_id, writing)
        if self._waiting[key] >= MAX_WAITING:
            raise Refusal("slow_down", "You have many requests waiting, so this one was not done. Give me a moment.")
        self._waiting[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key], self._locks[key]
