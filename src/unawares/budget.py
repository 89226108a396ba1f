"""Does nothing: the server bounds work by stopping its workers. To go with its last caller."""

from contextlib import AbstractContextManager, nullcontext

LIGHT_STEPS = 0


def spend(steps: float) -> None:
    pass


def sample_of(times: int) -> AbstractContextManager[None]:
    return nullcontext()
