"""Real processes killed with SIGKILL, and a database with no room left."""

import contextlib
import json
import os
import random
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from bot.bookkeeping.audit import audit
from bot.bookkeeping.holdings import holdings
from bot.errors import Refusal, Repeated
from bot.features.crates import keys, openings
from bot.runtime.unit_of_work import Request
from bot.storage.models import Campaign, HandledRequest, Line, Movement, Opening, Pile, Proposal, Receipt, StockUse
from tests.support import crashing
from tests.support.crashing import ALICE, BOB, GM, SERVERS, STEPS, connection_of, play

KILLS = int(os.environ.get("LOOT_TEST_KILLS") or (10_000 if os.environ.get("LOOT_TEST_LONG") == "1" else 10))
WON = {"keys": {"bronze": 1}, "openings": {"bronze": 1}, "milestones": {"bronze": 1}, "items": {"crown": 1, "gem": 1}}
ALICE_AFTER = {
    "begin": {"keys": {"bronze": 1}},
    "flip": WON | {"coins": {"gp": 50}},
    "split": WON | {"coins": {"gp": 53, "sp": 2}},
    "undo": {"keys": {"bronze": 2}, "coins": {"gp": 3, "sp": 2}},
}


@pytest.fixture(scope="module")
def killer():
    """Have a child do a job and be killed. Returns what it had said by then."""
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, "-m", "tests.support.crashing"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as parent:

        def kill(url, **job):
            job |= {"url": url, "pack": str(Path("pack.yaml").absolute())}
            print(json.dumps(job), file=parent.stdin, flush=True)
            answer = json.loads(parent.stdout.readline())
            assert answer["status"] == -signal.SIGKILL
            return answer["said"]

        yield kill


@pytest.fixture(autouse=True)
def _pack(tmp_path):
    (tmp_path / "pack.yaml").write_text(crashing.CATALOG)


@contextlib.asynccontextmanager
async def opened(url):
    services = crashing.services_at(url, "pack.yaml")
    await services.catalogs.open()
    async with services.database:
        await services.database.write(Campaign.exists)  # PostgreSQL may still be finishing a killed process's commit
        yield services


async def state(services, server=1):
    """Who holds what, and the rows that half an action could leave without changing that."""

    async def rows():
        campaign = await Campaign.filter(guild_id=server).first()
        ours = {"campaign_id": campaign.id if campaign else 0}
        return (
            [await model.filter(**ours).count() for model in (Movement, StockUse, Pile, Proposal)],
            await Opening.filter(**ours).order_by("id").values_list("state"),
            await Line.filter(**ours).order_by("id").values_list("undone_by"),
            await Receipt.filter(**ours).order_by("id").values_list("kind", "visibility"),
            await HandledRequest.filter(id__gte=server * 100, id__lt=server * 100 + 100).count(),
        )

    found = {"rows": await services.database.read(rows)}
    for name, user in (("alice", ALICE.id), ("bob", BOB.id), ("stash", None)):
        held = await holdings(services.database, server, None, user)
        found[name] = {kind: amounts for kind, amounts in held.items() if amounts}
    return found


async def check_sound(services):
    if services.database.address.file:
        verdict = await connection_of(services).execute_fetchall("PRAGMA integrity_check")
        assert [tuple(row) for row in verdict] == [("ok",)]
    assert await audit(services.database) == []


@pytest.mark.parametrize("step", ALICE_AFTER)
async def test_a_kill_at_any_write_leaves_the_action_whole_or_absent(killer, copy_of, step):
    start = copy_of("start")
    async with opened(start) as services:
        for earlier in STEPS[: STEPS.index(step)]:
            await play(services, 1, earlier)
        before = await state(services)
    async with opened(copy_of("whole", start)) as services:
        await play(services, 1, step)
        after = await state(services)
    assert before["alice"] != after["alice"] == ALICE_AFTER[step]

    moments, outcomes = [], []
    while "after" not in moments:
        assert len(moments) < 100
        url = copy_of("killed", start)
        moments += killer(url, step=step, write=len(moments) + 1)
        async with opened(url) as services:
            await check_sound(services)
            outcomes.append(await state(services))
            if moments[-1] in {"COMMIT", "after"}:  # delivered again, it happens once in all
                with contextlib.suppress(Repeated):
                    await play(services, 1, step)
                assert await state(services) == after
    assert {"INSERT", "UPDATE"} <= set(moments)
    assert moments.index("COMMIT") == len(moments) - 2
    assert outcomes == [before] * (len(moments) - 1) + [after]
    print(f"{step}: {len(moments)} kills")


@pytest.mark.parametrize("seed", [8, 9])  # half of the kills each, so that two cores can share a long run
async def test_a_kill_under_load_loses_nothing_that_was_answered_and_leaves_nothing_half_done(killer, copy_of, seed):
    async with opened(copy_of("whole")) as services:
        states = [await state(services)]
        for step in STEPS:
            await play(services, 1, step)
            states.append(await state(services))
    chance, reached = random.Random(seed), Counter()
    for kill in range(KILLS // 2):
        url = copy_of("killed")
        said = killer(url, answers=chance.randrange((len(STEPS) - 1) * len(SERVERS)), delay=chance.uniform(0, 0.02))
        async with opened(url) as services:
            await check_sound(services)
            for server in SERVERS:
                answered, found = said.count(str(server)), await state(services, server)
                assert found in states[answered : answered + 2], f"kill {kill}, server {server}"
                reached[states.index(found)] += 1
    assert len(reached) > 1
    print(f"{KILLS // 2} kills; games by the steps that they had stored: {sorted(reached.items())}")


@pytest.mark.sqlite
async def test_a_full_database_is_refused_clearly_and_changes_nothing(copy_of):
    async with opened(copy_of("full")) as services:
        await keys.give(Request(services, 1, GM, admin=True), "plain", 500, [ALICE])
        await connection_of(services).execute_fetchall("PRAGMA max_page_count = 1")  # it stops at the present size
        refusal, won = None, 0
        while refusal is None and won < 400:
            before = await state(services)
            try:
                await openings.begin(Request(services, 1, ALICE, id=1000 + won), "plain")
                won += 1
            except Refusal as error:
                refusal = error
        assert refusal.code == "database_full"
        assert "The database is full or cannot be written, so nothing changed." in str(refusal)
        assert await state(services) == before
        await check_sound(services)

        await connection_of(services).execute_fetchall("PRAGMA max_page_count = 100000")
        await openings.begin(Request(services, 1, ALICE, id=1000 + won), "plain")
        alice = (await state(services))["alice"]
        assert (alice["keys"], alice["items"]) == ({"plain": 499 - won}, {"gem": won + 1})
        await check_sound(services)
