"""Shows on a terminal that slow work is going on, whatever the work is.

A clock runs beside every command, and is wiped when the command first has something to say.
"""

import sys
from contextlib import suppress
from time import monotonic
from typing import TextIO

PATIENCE = 1.5  # seconds before anything is shown
_TICK = 0.2


class _Clock:
    def __init__(self, stream: TextIO) -> None:
        from threading import Event, Thread

        self.how_far = ""
        self._stream, self._stopped = stream, Event()
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self) -> None:
        started, widest, wait = monotonic(), 0, PATIENCE
        while not self._stopped.wait(wait):
            line = f"Working{self.how_far}... {monotonic() - started:.0f} s"
            widest, wait = max(widest, len(line)), _TICK
            self._draw(line.ljust(widest))
        if widest:
            self._draw(" " * widest + "\r")

    def _draw(self, line: str) -> None:
        with suppress(OSError):
            self._stream.write(f"\r{line}")
            self._stream.flush()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()


_running: list[_Clock] = []


def start() -> None:
    if not _running and sys.stderr and sys.stderr.isatty():
        _running.append(_Clock(sys.stderr))


def tell(done: int, total: int) -> None:
    """For work that knows how far it has got."""
    for clock in _running:
        clock.how_far = f", {done:,} of {total:,}"


def stop() -> None:
    while _running:
        _running.pop().stop()
