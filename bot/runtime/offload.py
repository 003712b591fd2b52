"""Running long work, such as building a catalog, without holding up the event loop.

A thread alone is not enough, so two of the interpreter's settings change while such work runs:

- A full garbage collection stops every thread, and making many objects sets off one after another. They are put off.
- After each SQLite statement the loop waits for a busy thread to let it back in, and an opening has thirty. That wait
  is shortened.
"""

import asyncio
import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_SELDOM = 1_000  # middle collections to a full one, where Python has 10; an import at the limits makes about 200
_SOON = 0.0005  # seconds, where Python has 0.005


class _Interpreter:
    """There is one to a process, so the last job out puts it back as the first one found it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs = 0
        self._usual = gc.get_threshold(), sys.getswitchinterval()

    @contextmanager
    def favouring_the_loop(self) -> Iterator[None]:
        with self._lock:
            if not self._jobs:
                self._usual = gc.get_threshold(), sys.getswitchinterval()
                gc.set_threshold(*self._usual[0][:2], _SELDOM)
                sys.setswitchinterval(_SOON)
            self._jobs += 1
        try:
            yield
        finally:
            with self._lock:
                self._jobs -= 1
                if not self._jobs:
                    gc.set_threshold(*self._usual[0])
                    sys.setswitchinterval(self._usual[1])


_interpreter = _Interpreter()


async def on_a_thread(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.to_thread(_interpreter.favouring_the_loop()(work), *args, **kwargs)
