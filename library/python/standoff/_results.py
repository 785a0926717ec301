"""What a command returns."""

import contextlib
import html
import importlib
import json
import os
import pickle
import re
import textwrap
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from . import _native
from ._games import Game
from ._native import InputError
from ._progress import ProgressLine

PathLike = str | os.PathLike[str]

EXPORTED_TABLE = "table.json"
_PAGES = (".html", ".md", ".svg")
_PICKLE_FORMAT = 1
# With `exact`, what is under these keys is numbers in text.
_EXACT_KEYS = {
    "value",
    "lower",
    "upper",
    "gap",
    "constant_sum",
    "payoffs",
    "row",
    "column",
    "strategy",
    "strategies",
    "opponent_strategy",
    "regret",
    "probability",
    "payoff",
    "win_rates",
}


class KeptFile(str):
    """The name of an output that stays in memory."""


class Record(dict[str, Any]):
    """A JSON object whose keys are also attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _as_records(data: Any, is_exact: bool, holds_numbers: bool = False) -> Any:
    if isinstance(data, dict):
        return Record(
            {key: _as_records(item, is_exact, holds_numbers or key in _EXACT_KEYS) for key, item in data.items()}
        )
    if isinstance(data, list):
        return [_as_records(item, is_exact, holds_numbers) for item in data]
    return Fraction(data) if is_exact and holds_numbers and isinstance(data, str) else data


def as_options(fields: Mapping[str, object]) -> str:
    """As the command line writes options and states."""

    def spell(value: object) -> str:
        text = str(value).lower() if isinstance(value, bool) else str(value)
        return f'"{text}"' if "," in text else text

    return ",".join(f"{name}={spell(value)}" for name, value in fields.items())


class Strategy(Record):
    """The probabilities that JSON has under `strategy`. Call it for those of any state or key."""

    def __init__(self, result: "Result", shown: Mapping[str, Any]) -> None:
        super().__init__(shown)
        self._result = result

    def __call__(
        self, place: str | int | Mapping[str, object] | None = None, /, *, seat: int | None = None, **fields: object
    ) -> Record:
        """From each action to its probability.

        Args:
            place: A key, a state as a dict, or a view. Without it, it is the start of the game.
            seat: Whose strategy it is. By default it is the view's seat, or the one that was solved for.
            fields: More of the state, or `turn`, or `key`.
        """
        if isinstance(place, Mapping) and "legal" in place and "seat" in place:
            view: Any = place
            seat = seat or view["seat"]
            has_turns = self._result._data.get("turn") is not None or "turn" in self._result._data.get("state", {})
            place = view["key"] if "key" in view else {**view["state"], **({"turn": view["turn"]} if has_turns else {})}
        if isinstance(place, Mapping):
            fields = {**place, **fields}
            place = None
        if place is not None:
            text = str(place)
        elif "key" in fields and "information_sets" in self._result._data:
            text = str(fields["key"])
        else:
            text = as_options(fields)
        return self._result._strategy_at(text, seat)

    def __reduce__(self) -> tuple[Any, ...]:
        return Strategy, (self._result, dict(self))


class Call(Protocol):
    """A command with its arguments."""

    @property
    def command(self) -> str: ...
    @property
    def values(self) -> dict[str, Any]: ...
    def again(self, changes: dict[str, Any]) -> "Result": ...


class Result:
    """The answer of a command. The keys of its JSON are attributes, and `print` shows its screen.

    Attributes:
        has_passed: False where the program's exit status would be 1, as for a tolerance that was missed.
        messages: What the program would have written beside its result, such as a Lua game's prints.
    """

    def __init__(self, finished: _native.Finished, call: Call, files: dict[str, str]) -> None:
        self._finished: _native.Finished | None = finished
        self._call: Call | None = call
        # By extension, or by the name of what it was written as.
        self._files = files
        self._is_exact = call.command == "solve" and bool(call.values.get("--exact"))
        self.has_passed = finished.has_passed
        self.messages = finished.messages

    def to_dict(self) -> dict[str, Any]:
        """What the program prints with `--json`."""
        data: dict[str, Any] = json.loads(self._file(".json", lambda: self._native().json()))
        return data

    def save(self, path: PathLike) -> None:
        """Writes what `-o` would: a .html or .md page, the first chart as .svg, .json, or the main table as .csv.

        An export writes its table, also as .py, .js, .ts or .hpp. A solution writes its game as .nfg or .efg.
        """
        path = Path(path)
        extension = path.suffix.lower()
        if path.exists() and any(os.path.exists(source) and path.samefile(source) for source in self._inputs):
            raise InputError(f"cannot write '{path}': the command read it; give another name")
        if extension not in _PAGES and (self.kind == "export" or extension not in (".json", ".csv")):
            text = self._redo({"--output": KeptFile(path.name)})._files[path.name]
        else:
            text = self._files.get(extension) or self._render(path.name)
        path.write_text(text, encoding="utf-8", errors="surrogateescape", newline="")

    @cached_property
    def table(self) -> Any:
        """The main table, as a DataFrame if pandas is installed, and else as a list of dicts. It may be None."""
        if self._rows is None:
            return None
        names, rows = self._rows
        rows = (
            [
                [_as_records(cell, self._is_exact, name in _EXACT_KEYS) for name, cell in zip(names, row, strict=True)]
                for row in rows
            ]
            if self._is_exact
            else rows
        )
        try:
            return importlib.import_module("pandas").DataFrame(rows, columns=names)
        except ImportError:
            return [Record(zip(names, row, strict=True)) for row in rows]

    @property
    def strategy(self) -> Strategy:
        """A dict of the strategy that the screen shows. For a solution, `strategy(...)` gives any other."""
        if self.kind != "solve" and "strategy" not in self._data:
            raise AttributeError("strategy")
        return Strategy(self, self._data.get("strategy") or {})

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        # One key is much quicker to get than all of them.
        if self._finished is not None and (text := self._finished.json_at(name)) is not None:
            vars(self)[name] = _as_records(json.loads(text), self._is_exact, name in _EXACT_KEYS)
            return vars(self)[name]
        if name not in self._data:
            raise AttributeError(f"this result has no {name}; it has {', '.join(self._data)}")
        return self._data[name]

    def __getitem__(self, key: str) -> Any:
        return self._data[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._data]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return NotImplemented
        return bool(self._data == other._data)

    def __hash__(self) -> int:
        return hash(self._headline)

    def __repr__(self) -> str:
        return f"<standoff.{self.kind}: {textwrap.shorten(self._headline, 140, placeholder=' ...')}>"

    def __str__(self) -> str:
        return self._file("screen", lambda: self._native().screen()).rstrip()

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles and the notebook's apart.
        page = html.escape(self._files.get(".html") or self._render("page.html"))
        fit = "this.style.height = this.contentDocument.documentElement.scrollHeight + 'px'"
        return f'<iframe srcdoc="{page}" onload="{fit}" style="width: 100%; height: 600px; border: 0"></iframe>'

    def __deepcopy__(self, _copies: object) -> "Result":
        """It never changes, so the bots of all matches can share it."""
        return self

    def __getstate__(self) -> dict[str, Any]:
        """It keeps the pages. What else is asked of a copy runs the command again."""
        most_rows = 100_000
        if self._finished is not None:
            _ = str(self), self._inputs, self._headline
            for extension in (".json", *_PAGES):
                with contextlib.suppress(InputError):  # Some results have no chart.
                    self._files[extension] = self._files.get(extension) or self._render("page" + extension)
            if self._data.get("states", 0) <= most_rows and self._rows is not None:
                self._files[".csv"] = self._render("table.csv")
        state = {**vars(self), "_format": _PICKLE_FORMAT, "_finished": None, "_call": _dumps(self._call)}
        return {name: value for name, value in state.items() if name not in ("table", "_data")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state.get("_format", 1) != _PICKLE_FORMAT:
            raise InputError(f"this pickled result has format {state['_format']}; upgrade standoff to read it")
        vars(self).update(state, _call=state["_call"] and pickle.loads(state["_call"]))

    @cached_property
    def _inputs(self) -> list[str]:
        return self._native().inputs

    @cached_property
    def _headline(self) -> str:
        return self._native().finding or self._native().title

    @cached_property
    def _data(self) -> Record:
        data: Record = _as_records(self.to_dict(), self._is_exact)
        return data

    @cached_property
    def _rows(self) -> tuple[list[str], list[list[Any]]] | None:
        with ProgressLine() as progress:
            return self._native().table(progress)

    def _file(self, name: str, make: Callable[[], str]) -> str:
        if name not in self._files:
            self._files[name] = make()
        return self._files[name]

    def _render(self, name: str) -> str:
        with ProgressLine() as progress:
            return self._native().file(os.fsencode(name), progress)

    def _repeat(self, changes: dict[str, Any]) -> "Result":
        if self._call is None:
            raise InputError(
                "this result was pickled without its game or agents, which pickle cannot copy; install cloudpickle"
            )
        return self._call.again({"--output": None, "--save-response": None, **changes})

    def _redo(self, changes: dict[str, Any]) -> "Result":
        """Runs the command again for something that it did not keep."""
        again = self._repeat(changes)
        ours, theirs = self.to_dict(), again.to_dict()
        if any(ours[key] != theirs[key] for key in ours.keys() & theirs.keys() - {"files", "saved_response"}):
            raise InputError("the game or an agent has changed since this result was made; run the command again")
        return again

    def _native(self) -> _native.Finished:
        if self._finished is None:
            self._finished = self._redo({})._native()
        return self._finished

    def _strategy_at(self, place: str, seat: int | None) -> Record:
        with ProgressLine() as progress:
            found = self._native().strategy(seat, place, progress) if self.kind == "solve" else None
        if found is not None:
            record: Record = _as_records(found, self._is_exact, holds_numbers=True)
            return record
        data = self._data
        solved_for = data.get("seat", 1)
        by_seat = dict(enumerate(data.get("strategies", []), 1)) or {
            solved_for: data.get("strategy"),
            3 - solved_for: data.get("opponent_strategy"),
        }
        if place or by_seat.get(seat or solved_for) is None:
            raise InputError(
                f"this result has no strategy for seat {seat or solved_for}" + (f" at {place}" if place else "")
            )
        return Record(by_seat[seat or solved_for])

    def _for_other_seat(self) -> "Result | None":
        """The solution of a user's game with states or keys has a table for one seat only."""
        game = self._call.values.get("GAME") if self._call is not None and self.kind == "solve" else None
        is_file = isinstance(game, str | os.PathLike) and re.search(r"(?i)\.(lua|efg)(:|$)", os.fsdecode(game))
        if not (is_file or isinstance(game, Game)) or self._data.get("constant_sum", 0) is None:
            return None
        if "_other_seat" not in vars(self):
            self._other_seat = self._repeat({"--seat": 3 - self.seat, "--state": None, "--key": None})
        return self._other_seat

    def _as_file(self) -> tuple[str, str]:
        """The extension and the text of what stands for this result where a command wants a file."""
        if self.kind == "export":
            if not self.has_passed:
                raise InputError("this export has no table, since none was within its limit")
            return ".json", self._file(EXPORTED_TABLE, lambda: self._redo({"--as": None})._files[EXPORTED_TABLE])
        if self.kind == "solve":
            return ".csv", self._file(".csv", lambda: self._render("table.csv"))
        return ".json", json.dumps(self.to_dict())


def _dumps(call: Call | None) -> bytes | None:
    """None if it holds what cannot be pickled, such as a lambda without cloudpickle."""
    try:
        pickler = importlib.import_module("cloudpickle")
    except ImportError:
        pickler = pickle
    try:
        return bytes(pickler.dumps(call))
    except (pickle.PicklingError, AttributeError, TypeError):
        return None
