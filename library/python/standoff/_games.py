"""Games that are Python objects: rules, arrays and DataFrames."""

import dataclasses
import inspect
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from . import _native
from ._callbacks import add_note, fingerprint
from ._native import InputError
from ._shared_states import watched

State = dict[str, Any]
Action = str | int
Outcome = Mapping[str, Any]


@dataclasses.dataclass(frozen=True, kw_only=True)
class Game:
    """Rules for two players with opposite payoffs. They mean what they mean in a Lua file.

    Args:
        start: The first state. Its fields are whole numbers, strings or booleans.
        actions: From a state and a player, 1 or 2, to the list of that player's actions.
        step: From a state and both actions to an outcome, or a list of them. An outcome is a dict
            that may have `state` (without it the game ends), `reward` (for player 1) and `chance`.
            The function may change the state that it is given.
        observe: For hidden information. From the new state, a player, the opponent's action and the
            player's own to one word that the player learns, or None. At the start the actions are None.
        turns: The most turns in a game.
        discount: What a reward counts for with each turn that passes.
        title: What reports call the game.
    """

    start: Mapping[str, Any]
    actions: Callable[[State, int], Iterable[Action]]
    step: Callable[[State, Any, Any], Outcome | Sequence[Outcome]]
    observe: Callable[..., str | int | None] | None = None
    turns: int | None = None
    discount: float = 1
    title: str = "Your game"


def _note_call(error: BaseException, role: str, arguments: list[Any]) -> None:
    add_note(error, f"standoff had called {role}({', '.join(map(repr, arguments))})")


def add_rules(guests: _native.Guests, game: Game, symbols: dict[str, Action], needs_version: bool) -> str:
    """Returns the game's name. `symbols` learns the actions that are numbers, by their texts."""

    def actions(state: State, player: int) -> object:
        found = game.actions(state, player)
        if isinstance(found, Iterable) and not isinstance(found, str | set | frozenset | Mapping):
            found = list(found)
            symbols.update((str(action), action) for action in found if not isinstance(action, str))
        return found

    functions: dict[str, Callable[..., object]] = {"actions": actions, "step": watched(game.step)}
    if game.observe is not None:
        observe = game.observe
        # As in Lua, it need not take the arguments that it has no use for.
        kinds = [parameter.kind for parameter in inspect.signature(observe).parameters.values()]
        takes_any = inspect.Parameter.VAR_POSITIONAL in kinds
        count = 4 if takes_any else sum(kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD for kind in kinds)
        functions["observe"] = lambda *given: observe(*(*given, None, None)[: min(count, 4)])
    if empty := [name for name, value in game.start.items() if value is None]:
        raise InputError(f"start[{empty[0]!r}] is None; a field is a whole number, a string or a boolean")
    constants = {"start": dict(game.start), "turns": game.turns, "discount": game.discount, "title": game.title}
    guests.add_rules("rules", fingerprint(game) if needs_version else "", constants, functions, _note_call)
    return "rules"


def _is_frame(thing: object) -> bool:
    return hasattr(thing, "to_csv") and hasattr(thing, "columns")


def _flatten(array: Any) -> tuple[list[int], Sequence[Any]]:
    """The shape, and the cells with the last index changing fastest."""
    if _is_frame(array):
        array = array.to_numpy()
    if type(array).__name__ == "ndarray":
        return list(array.shape), array.ravel().data if array.dtype == "float64" else array.ravel().tolist()
    cells = [array.tolist() if hasattr(array, "tolist") else array]
    shape = []
    while cells and hasattr(cells[0], "__len__") and not isinstance(cells[0], (str, dict)):
        shape.append(len(cells[0]))
        if any(not hasattr(row, "__len__") or len(row) != shape[-1] for row in cells):
            raise InputError("the rows of the array differ in length; give every cell a payoff")
        cells = list(itertools.chain.from_iterable(cells))
    return shape, cells


def snapshot(game: Any) -> Any:
    """A game that later changes to the caller's arrays leave alone."""
    if isinstance(game, (list, tuple)):
        rows = [*game] if not game or isinstance(game[0], (int, float)) else [*map(snapshot, game)]
        return tuple(rows) if isinstance(game, tuple) else rows
    return game.copy() if hasattr(game, "shape") and hasattr(game, "copy") else game


def _labels_of(frame: Any) -> list[list[str]]:
    return [[str(label) for label in axis] for axis in (frame.index, frame.columns)]


def _is_chart(frame: Any) -> bool:
    """Whether it needs the reader of sheets: for cells such as '55% (200)', gaps or matchups."""
    rows, columns = _labels_of(frame)
    has_names = all(isinstance(label, str) for label in frame.index)
    has_text = any(isinstance(cell, str) for cell in _flatten(frame)[1])
    return has_text or (has_names and sorted(rows) == sorted(columns))


def add_payoffs(guests: _native.Guests, game: Any, needs_version: bool) -> tuple[str, int]:
    """Returns the game's name with any options, and its number of cells."""
    if _is_frame(game) and _is_chart(game):
        guests.add_text("chart", ".csv", game.to_csv())
        return "chart:layout=grid,labels=both,margins=keep", game.size
    arrays = game if isinstance(game, tuple) and game and len(_flatten(game[0])[0]) > 1 else (game,)
    shapes, cells, labels = [], [], []
    for array in arrays:
        shape, own = _flatten(array)
        shapes.append(shape)
        cells.append(own)
        if _is_frame(array):
            labels.append(_labels_of(array))
    if labels and labels.count(labels[0]) < len(labels):
        raise InputError("the DataFrames have different labels; give them the same ones, in the same order")
    if not shapes[0]:
        raise InputError(
            f"{game!r:.60} is no game; give a name, a path, an array, a tuple of arrays or a standoff.Game"
        )
    if shapes.count(shapes[0]) < len(shapes):
        raise InputError(f"the arrays have different shapes: {', '.join(str(tuple(shape)) for shape in shapes)}")
    version = fingerprint((shapes, cells, labels)) if needs_version else ""
    guests.add_arrays("array", version, shapes[0], cells, labels[0] if labels else [])
    return "array", len(cells[0])
