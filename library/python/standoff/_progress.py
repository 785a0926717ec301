"""Shows long work in a notebook or on a terminal, and nowhere else."""

import atexit
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

Progress = Callable[[str, float], object]
"""Hears the stage, such as "Solving", and the fraction of it that is done."""

_QUIET_SECONDS = 1
_BETWEEN_UPDATES = 0.25


def _in_notebook() -> bool:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel")


class ProgressLine:
    """It appears after a second, and `close` takes it away."""

    def __init__(self) -> None:
        self.due = time.monotonic() + _QUIET_SECONDS
        self.display: Any = None
        self.is_on_terminal = False

    def __call__(self, stage: str, fraction: float) -> None:
        if time.monotonic() < self.due:
            return
        self.due = time.monotonic() + _BETWEEN_UPDATES
        text = f"{stage} {fraction:.0%}"
        if _in_notebook():
            self.display = self.display or sys.modules["IPython.display"].display(
                {"text/plain": ""}, raw=True, display_id=True
            )
            self.display.update({"text/plain": text}, raw=True)
        elif sys.stderr is not None and sys.stderr.isatty():
            self.is_on_terminal = True
            print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self.display is not None:
            self.display.update({"text/plain": ""}, raw=True)
        if self.is_on_terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class ExitWatch:
    """Ends the work of a daemon thread before the interpreter ends, which would abort the process."""

    def __init__(self, progress: Progress | None) -> None:
        self.progress = progress
        self.must_stop = False
        self.has_stopped = threading.Event()
        atexit.register(self.stop)

    def __call__(self, stage: str, fraction: float) -> None:
        if self.must_stop:
            raise SystemExit
        if self.progress is not None:
            self.progress(stage, fraction)

    def stop(self) -> None:
        self.must_stop = True
        self.has_stopped.wait(timeout=5)

    def close(self) -> None:
        if not self.must_stop:
            atexit.unregister(self.stop)
        self.has_stopped.set()
