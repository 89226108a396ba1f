"""Runs a request's work so that heavy ones wait for each other, and light ones for nobody."""

from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

from unawares import budget, limits
from unawares.errors import UnawaresError

T = TypeVar("T")

_MOST_WAITING = 64


class Busy(UnawaresError):
    """Too many heavy requests are waiting."""


def _within(steps: int, job: Callable[[], T]) -> T:
    with budget.allowance(steps):
        return job()


class Scheduler:
    def __init__(self) -> None:
        self._heavy = CapacityLimiter(1)

    async def run(self, job: Callable[[], T]) -> T:
        """A job proves itself heavy by outrunning a small allowance, and then starts again."""
        try:
            return await to_thread.run_sync(_within, budget.LIGHT_STEPS, job)
        except budget.Overspent:
            pass
        if self._heavy.statistics().tasks_waiting >= _MOST_WAITING:
            raise Busy("the server has too much heavy work waiting. Try again in a moment.")
        try:
            return await to_thread.run_sync(_within, limits.REQUEST_STEPS, job, limiter=self._heavy)
        except budget.Overspent:
            raise UnawaresError(
                "this is past the server's limit on work. Use fewer figures or points, or the "
                "command line, which has no such limit."
            ) from None
