"""Shows long work in a notebook or on a terminal, and nowhere else."""

import sys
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
