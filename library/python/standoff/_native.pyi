"""The compiled part of the package, which library/python/native defines."""

from collections.abc import Callable, Sequence
from typing import Any

version: str

_Progress = Callable[[str, float], object] | None

class InputError(ValueError): ...

class Guests:
    def __init__(self) -> None: ...
    def add_text(self, name: str, extension: str, text: str, /) -> None: ...
    def add_arrays(
        self, name: str, version: str, shape: list[int], arrays: list[Sequence[Any]], labels: list[list[str]], /
    ) -> None: ...
    def add_rules(
        self,
        name: str,
        version: str,
        constants: dict[str, Any],
        functions: dict[str, Callable[..., object]],
        on_error: Callable[[BaseException, str, list[Any]], None],
        /,
    ) -> None: ...
    def add_program(self, name: str, version: str, start: Callable[[], Callable[[str], str | None]], /) -> None: ...

class Finished:
    has_passed: bool
    title: str
    finding: str
    messages: str
    inputs: list[str]
    def output(self, name: str, /) -> str: ...
    def json(self) -> str: ...
    def json_at(self, key: str, /) -> str | None: ...
    def screen(self) -> str: ...
    def file(self, name: bytes, progress: _Progress, /) -> str: ...
    def table(self, progress: _Progress, /) -> tuple[list[str], list[list[Any]]] | None: ...
    def strategy(self, seat: int | None, place: str, progress: _Progress, /) -> dict[str, Any] | None: ...

def run(
    command: str,
    values: dict[str, list[bytes]],
    guests: Guests,
    kept_outputs: list[str],
    stays_on_thread: bool,
    progress: _Progress,
    person: object,
    /,
) -> Finished: ...
def commands() -> list[dict[str, Any]]: ...
def takes_policies(game: bytes, guests: Guests, /) -> bool: ...
