import asyncio
import gc
import sys
import threading
import weakref

import pytest

from bot.catalog.catalog import Target
from bot.loot.tree import Tree
from bot.runtime import offload
from bot.runtime.catalog_cache import load


def settings():
    return gc.get_threshold(), sys.getswitchinterval()


async def test_the_interpreter_is_put_back_when_the_last_job_ends_even_by_failing():
    usual, started, release = settings(), threading.Event(), threading.Event()

    def slow():
        started.set()
        release.wait()
        raise LookupError

    job = asyncio.ensure_future(offload.on_a_thread(slow))
    await asyncio.to_thread(started.wait)
    try:
        assert await offload.on_a_thread(settings) == settings() != usual
    finally:
        release.set()
    with pytest.raises(LookupError):
        await job
    assert settings() == usual


def test_a_catalog_that_has_been_rolled_is_freed_without_a_collection():
    catalog = load((), shipped=True).catalog
    assert len(list(Tree.of(catalog).pool(Target("box", "starter")).reachable())) == 7
    alive = weakref.ref(catalog)
    del catalog
    assert alive() is None
