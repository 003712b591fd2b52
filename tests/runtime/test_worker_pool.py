"""The pool of worker processes: its limits, its fairness, and when its workers end."""

import asyncio
import os
import sys
from pathlib import Path

import psutil
import pytest

from bot.errors import Refusal
from bot.phrases import Words
from bot.runtime.worker_pool import LOW_PRIORITY, Limits, WorkerPool
from tests.support import jobs
from tests.support.jobs import started, until


@pytest.fixture
def _shared_workers():
    """These tests end their workers, so they have their own."""


@pytest.fixture
async def pool_with():
    pools = []

    def make(**limits):
        pools.append(WorkerPool(Limits(**limits)))
        return pools[-1]

    yield make
    for pool in pools:
        await pool.close()


def has_ended(process_id):
    try:
        return psutil.Process(process_id).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def refusal_code(job):
    with pytest.raises(Refusal) as refused:
        await job
    return refused.value.code


async def test_jobs_share_a_worker_of_low_priority_that_ends_with_the_pool(pool_with):
    pool = pool_with()
    worker = await pool.run(1, os.getpid)
    assert await pool.run(2, os.getpid) == worker != os.getpid()
    assert psutil.Process(worker).nice() >= LOW_PRIORITY
    await pool.close()
    assert has_ended(worker)
    assert await refusal_code(pool.run(1, os.getpid)) == "worker_stopped"


async def test_a_refusal_arrives_whole_and_a_bug_stays_a_bug(pool_with):
    pool = pool_with()
    name = Words.of({"en": "Sword", "fr": "Épée"})
    with pytest.raises(Refusal, match="No Sword") as refused:
        await pool.run(1, jobs.fail_with, Refusal("missing", "No {name}.", name=name))
    assert refused.value.code == "missing"
    assert refused.value.phrase.params["name"].translations["fr"] == "Épée"
    with pytest.raises(ZeroDivisionError):
        await pool.run(1, divmod, 1, 0)


@pytest.mark.parametrize(
    ("limits", "job", "code"),
    [
        ({"processor_seconds": 0.2}, (jobs.spin,), "too_slow"),
        ({"memory_bytes": 150 * 2**20}, (jobs.hoard, 200), "too_large"),
        ({}, (jobs.fail_with, MemoryError()), "too_large"),
        ({}, (os._exit, 1), "worker_stopped"),
    ],
)
async def test_a_job_that_overruns_or_dies_is_refused_and_harms_no_other(pool_with, tmp_path, limits, job, code):
    pool = pool_with(**limits)
    other = asyncio.create_task(pool.run(2, jobs.wait_for, tmp_path / "gate"))
    worker = await started(tmp_path / "gate")
    assert await refusal_code(pool.run(1, *job)) == code
    assert await pool.run(1, abs, -1) == 1
    (tmp_path / "gate").touch()
    assert await other == worker


async def test_a_job_that_hangs_without_working_is_refused(pool_with, tmp_path):
    assert await refusal_code(pool_with(elapsed_seconds=0.5).run(1, jobs.wait_for, tmp_path / "gate")) == "too_slow"


async def test_a_worker_that_ended_between_jobs_is_replaced(pool_with):
    pool = pool_with(idle_seconds=1)
    idle = await pool.run(1, os.getpid)
    await until(lambda: has_ended(idle))
    killed = await pool.run(1, os.getpid)
    psutil.Process(killed).kill()
    await until(lambda: has_ended(killed))
    assert await pool.run(1, os.getpid) not in (idle, killed)


async def test_one_servers_jobs_keep_no_other_waiting_and_its_queue_is_bounded(pool_with, tmp_path):
    pool = pool_with(workers=2, jobs_per_server=6)
    slow = [asyncio.create_task(pool.run(1, jobs.wait_for, tmp_path / "gate")) for _ in range(6)]
    await started(tmp_path / "gate")
    assert await refusal_code(pool.run(1, abs, -1)) == "busy"
    assert await pool.run(2, abs, -1) == 1
    (tmp_path / "gate").touch()
    await asyncio.gather(*slow)
    assert await pool.run(1, abs, -1) == 1


async def test_servers_take_turns_when_every_worker_is_busy(pool_with):
    pool = pool_with(workers=1)
    order = []

    async def ask(server):
        order.append(await pool.run(server, abs, server))

    await asyncio.gather(*map(ask, [1, 1, 1, 2, 2, 3]))
    assert order == [1, 2, 3, 1, 2, 1]


async def test_a_job_stops_when_its_caller_is_cancelled_or_the_pool_closes(pool_with, tmp_path):
    pool = pool_with()
    cancelled = asyncio.create_task(pool.run(1, jobs.wait_for, tmp_path / "first"))
    worker = await started(tmp_path / "first")
    cancelled.cancel()
    await until(lambda: has_ended(worker))

    running = [asyncio.create_task(refusal_code(pool.run(1, jobs.wait_for, tmp_path / "second"))) for _ in range(2)]
    worker = await started(tmp_path / "second")
    await pool.close()
    assert await asyncio.gather(*running) == ["worker_stopped"] * 2
    assert has_ended(worker)


UNGUARDED_SCRIPT = """
import asyncio
from pathlib import Path
from bot.app import create_bot
from bot.settings import Settings
from tests.support import jobs

with open("runs.txt", "a") as runs:
    runs.write("ran ")
bot = create_bot(Settings(_env_file=None))
asyncio.run(bot.services.workers.run(1, jobs.wait_for, Path("gate")))
"""


async def test_a_script_needs_no_main_guard_and_its_worker_ends_when_it_is_killed(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED_SCRIPT)
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
    script = await asyncio.create_subprocess_exec(sys.executable, "script.py", env=environment)
    try:
        worker = await started(tmp_path / "gate")
    finally:
        script.kill()
        await script.wait()
    await until(lambda: has_ended(worker))
    assert (tmp_path / "runs.txt").read_text() == "ran "
