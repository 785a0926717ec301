"""Agents that are Python objects. They speak the protocols of docs/bots.md, within this process."""

import copy
import json
import numbers
import random
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from ._callbacks import add_note
from ._games import Action
from ._native import InputError


class View(dict[str, Any]):
    """All that a seat knows when it chooses. Its items are also attributes.

    Attributes:
        seat: From 1.
        legal: The actions that are open.
        turn: From 0. A game with hidden information has none.
        state: The state's fields. A game with hidden information has none.
        key: With hidden information, all that the seat has seen and chosen.
        random: For an object with `act`, a `random.Random` that the command's seed fixes.
    """

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"this view has {', '.join(self)}, but no {name}")
        return self[name]


class Bot(Protocol):
    """An agent that may remember. Each match gets a deep copy of it.

    It may also have `start(message)`, `observe(message)` and `end(message)`, which get the `start`,
    `turn` and `end` messages of the `jsonl:` protocol as views.
    """

    def act(self, view: View, /) -> Action | Mapping[Any, float]:
        """Returns an action, or a dict from actions to their probabilities."""


Policy = Callable[[View], Action | Mapping[Any, float]]


class ReadsTurn(Exception):
    """A function looked at the turn, after it had been taken for one that does not."""


class _WatchedView(View):
    """Notes whether the turn may have been read."""

    has_shown_turn = False

    def _show(self, name: object = "turn") -> None:
        self.has_shown_turn |= name == "turn"

    def __getitem__(self, name: str) -> Any:
        self._show(name)
        return super().__getitem__(name)

    def get(self, name: str, default: Any = None, /) -> Any:
        self._show(name)
        return super().get(name, default)

    # Copies and `**view` come through here.
    def __iter__(self) -> Any:
        self._show()
        return super().__iter__()

    def items(self) -> Any:
        self._show()
        return super().items()

    def values(self) -> Any:
        self._show()
        return super().values()


def _ask(function: Callable[[View], Any], view: View, label: str, line: str) -> Any:
    try:
        return function(view)
    except BaseException as error:
        add_note(error, f"standoff had shown {label} {line.strip()}")
        raise


def _probabilities(answer: object, label: str) -> dict[str, float]:
    chances = (
        answer if isinstance(answer, Mapping) else {answer: 1} if isinstance(answer, str | numbers.Integral) else None
    )
    if chances is None or not all(isinstance(chance, numbers.Real) and chance == chance for chance in chances.values()):
        raise InputError(f"{label} returned {answer!r:.80}; return an action, or a dict from actions to probabilities")
    # An enumeration of strings would print its own name.
    return {
        (str.__str__(action) if isinstance(action, str) else str(action)): float(chance)
        for action, chance in chances.items()
    }


class PolicyProgram:
    """A function as a `policy:` program.

    In a game without a turn limit, only an agent that ignores the turn can be judged exactly. So each
    function is taken for such a one until it looks.
    """

    def __init__(self, function: Policy, label: str, symbols: dict[str, Action], ignores_turn: bool) -> None:
        self.function, self.label, self.symbols, self.ignores_turn = function, label, symbols, ignores_turn

    def __call__(self, line: str) -> str:
        view = _WatchedView(json.loads(line))
        view["legal"] = [self.symbols.get(action, action) for action in view["legal"]]
        answer = _ask(self.function, view, self.label, line)
        if self.ignores_turn and view.has_shown_turn and "turn" in view:
            raise ReadsTurn(self.function)
        return json.dumps({"probabilities": _probabilities(answer, self.label), "every_turn": self.ignores_turn})


class BotProgram:
    """An object with `act` as a `jsonl:` program, for one match."""

    def __init__(self, bot: Bot, label: str, symbols: dict[str, Action]) -> None:
        self.bot, self.label, self.symbols = bot, label, symbols
        self.seat = 0
        self.random = random.Random()

    def __call__(self, line: str) -> str | None:
        view = View(json.loads(line))
        kind = view.pop("type")
        if kind == "start":
            self.seat = view.seat
            self.random.seed(view.seed)
        view.update(seat=self.seat, random=self.random)
        for name in {"legal", "actions"} & view.keys():
            view[name] = [self.symbols.get(action, action) for action in view[name]]
        if kind != "move":
            if callable(hook := getattr(self.bot, "observe" if kind == "turn" else kind, None)):
                _ask(hook, view, self.label, line)
            return None
        answer = _ask(self.bot.act, view, self.label, line)
        # Some moves on the board say more than an action, as the protocol's answers do.
        if isinstance(answer, Mapping) and isinstance(answer.get("action"), str):
            return json.dumps(dict(answer))
        chances = _probabilities(answer, self.label)
        if min(chances.values(), default=-1) < 0 or abs(sum(chances.values()) - 1) > 0.011:
            raise InputError(f"{self.label} returned {answer!r:.80}; probabilities must sum to 1")
        return json.dumps({"action": self.random.choices(list(chances), list(chances.values()))[0]})


class _Memoryless:
    def __init__(self, function: Policy) -> None:
        self.act = function


def bot_starter(
    agent: Bot | Policy, label: str, symbols: dict[str, Action], lends_original: bool
) -> Callable[[], BotProgram]:
    """With `lends_original` the first to start is the object itself, so that it can be looked at afterwards."""
    bot: Any = agent if hasattr(agent, "act") else _Memoryless(agent)
    fresh = bot if lends_original else copy.deepcopy(bot)
    originals = [bot] if lends_original else []
    return lambda: BotProgram(originals.pop() if originals else copy.deepcopy(fresh), label, symbols)
