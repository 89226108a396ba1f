"""An allowance of work, so that the server can turn a request away before it costs much.

The costly loops say what they spend, in steps of very roughly ten microseconds. Outside an
`allowance` there is no limit.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

LIGHT_STEPS = 8_000  # a request that needs more waits its turn

_left: ContextVar[list[float] | None] = ContextVar("steps left", default=None)


class Overspent(Exception):
    """The allowance has run out, or is bound to."""


@contextmanager
def allowance(steps: float) -> Iterator[None]:
    token = _left.set([steps])
    try:
        yield
    finally:
        _left.reset(token)


def spend(steps: float) -> None:
    if left := _left.get():
        left[0] -= steps
        if left[0] < 0:
            raise Overspent


@contextmanager
def sample_of(times: int) -> Iterator[None]:
    """Give up at once if this block, done so many more times, would overspend."""
    left = _left.get() or [0]
    before = left[0]
    yield
    if (before - left[0]) * times > left[0]:
        raise Overspent
