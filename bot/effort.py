"""Work that grows with a pack reports its effort here, so that whoever runs it can pace it or call it off.

A step is about a microsecond. The watcher may raise, so nothing half made may be kept across a call of `exert`.
"""

from collections.abc import Callable
from contextvars import ContextVar

watcher: ContextVar[Callable[[int], None] | None] = ContextVar("watcher", default=None)


def exert(steps: int) -> None:
    if watch := watcher.get():
        watch(steps)
