"""Bounds on work that reports nothing, and the order in which requests are seen to."""

import asyncio
import operator
import os
from contextlib import closing

import psutil
import pytest

from unawares import limits
from unawares.errors import UnawaresError
from unawares.web import workers
from unawares.web.scheduler import Busy, Scheduler

# One call into C, which no signal handler and no other thread can interrupt.
ENDLESS = (eval, "sum(range(10**15))")
GREEDY = (exec, "import time; held = b'x' * 200_000_000; time.sleep(60)")


@pytest.fixture
def scheduler():
    workers.prepare()
    with closing(Scheduler(operator.call)) as scheduler:
        yield scheduler


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, 30))


async def ended(pid):
    while psutil.pid_exists(pid):
        await asyncio.sleep(0.01)
    return True


@pytest.mark.parametrize(
    ("job", "limit", "value"),
    [(ENDLESS, "REQUEST_SECONDS", 0.2), (GREEDY, "WORKER_BYTES", 150_000_000)],
)
def test_work_past_a_limit_is_stopped_and_the_next_is_answered(
    scheduler, monkeypatch, job, limit, value
):
    async def main():
        pid = await scheduler.run(os.getpid)
        with monkeypatch.context() as patch, pytest.raises(UnawaresError, match="limit on work"):
            patch.setattr(limits, "REQUEST_SECONDS", 60)
            patch.setattr(limits, limit, value)
            await scheduler.run(*job)
        return await ended(pid), await scheduler.run(pow, 2, 5)

    assert run(main()) == (True, 32)


@pytest.mark.parametrize("known_to_be_heavy", [True, False])
def test_heavy_requests_do_not_hold_up_a_light_one(scheduler, monkeypatch, known_to_be_heavy):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 60)

    async def main():
        jobs = [scheduler.run(*ENDLESS, heavy=known_to_be_heavy) for _ in range(50)]
        waiting = [*map(asyncio.create_task, jobs)]
        await asyncio.sleep(0.05)
        return await scheduler.run(pow, 2, 5), any(task.done() for task in waiting)

    assert run(main()) == (32, False)


def test_work_that_made_way_for_a_light_request_is_still_done(scheduler):
    slow = "from time import process_time as now\nend = now() + 0.25\nwhile now() < end: pass"

    async def main():
        jobs = [(exec, slow, {}), (exec, slow, {}), (pow, 2, 5)]
        return await asyncio.gather(*(scheduler.run(*job) for job in jobs))

    assert run(main()) == [None, None, 32]


def test_too_many_heavy_requests_are_turned_away(scheduler, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_WAITING", 2)

    async def main():
        jobs = [scheduler.run(pow, 2, n, heavy=True) for n in range(4)]
        return await asyncio.gather(*jobs, return_exceptions=True)

    *answered, last = run(main())
    assert (answered, type(last)) == ([1, 2, 4], Busy)


def test_unwanted_work_is_stopped_or_never_begun(scheduler, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 60)

    async def main():
        pid = await scheduler.run(os.getpid)
        jobs = [scheduler.run(*ENDLESS), scheduler.run(os.mkdir, tmp_path / "begun", heavy=True)]
        tasks = [*map(asyncio.create_task, jobs)]
        await asyncio.sleep(0.05)
        for task in tasks:
            task.cancel()
        return await ended(pid), await scheduler.run(os.listdir, tmp_path, heavy=True)

    assert run(main()) == (True, [])


def test_a_worker_that_fails_or_dies_costs_at_most_its_own_request(scheduler):
    async def main():
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            await scheduler.run(divmod, 1, 0)
        with pytest.raises(Busy, match="has ended"):
            await scheduler.run(os._exit, 1)
        idle = await scheduler.run(os.getpid)
        psutil.Process(idle).kill()
        await ended(idle)
        await asyncio.sleep(0.05)
        return await scheduler.run(pow, 2, 5)

    assert run(main()) == 32
