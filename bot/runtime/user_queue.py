"""Fairness: a member's requests run one at a time, so a flood from one only ever holds one place in the queue.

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
        self._locks: dict[int, asyncio.Lock] = {}
        self._waiting: Counter[int] = Counter()

    @asynccontextmanager
    async def of(self, user_id: int) -> AsyncIterator[None]:
        """The bot itself, as user 0, never waits."""
        if not user_id:
            yield
            return
        if self._waiting[user_id] >= MAX_WAITING:
            raise Refusal("slow_down", "You have many requests waiting, so this one was not done. Give me a moment.")
        self._waiting[user_id] += 1
        try:
            async with self._locks.setdefault(user_id, asyncio.Lock()):
                yield
        finally:
            self._waiting[user_id] -= 1
            if not self._waiting[user_id]:
                del self._waiting[user_id], self._locks[user_id]
