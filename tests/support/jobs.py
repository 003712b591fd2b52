"""Jobs for the worker pool's tests. A worker imports this module, so it stays light."""

import asyncio
import importlib
import os
import pkgutil
import sys
import time
from pathlib import Path


def fail_with(error):
    raise error


def spin():
    while True:
        pass


def hoard(megabytes):
    held = b"x" * (megabytes * 2**20)
    time.sleep(60)
    return len(held)


def wait_for(gate: Path):
    """Write the worker's process id beside the gate, then wait until the gate exists."""
    gate.with_suffix(".new").write_text(str(os.getpid()))
    gate.with_suffix(".new").replace(gate.with_suffix(".pid"))
    while not gate.exists():
        time.sleep(0.01)
    return os.getpid()


def modules_after_importing(names):
    for name in names:
        importlib.import_module(name)
    return set(sys.modules)


def after(gate, job_name, *arguments):
    """Run the job of this name once the gate exists."""
    wait_for(gate)
    return pkgutil.resolve_name(job_name)(*arguments)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def started(gate):
    """Wait until a job is at the gate, and return its worker's process id."""
    await until(gate.with_suffix(".pid").exists)
    return int(gate.with_suffix(".pid").read_text())
