"""What games and agents that are written in Python have in common."""

import collections
import functools
import hashlib
import inspect
import types
from collections.abc import Mapping

_HOLDERS_OF_DATA = ("standoff", "pandas", "numpy", "torch", "array", "builtins")


def add_note(error: BaseException, note: str) -> None:
    """Tracebacks show it from Python 3.11 on. The exception stays the one that was raised."""
    vars(error).setdefault("__notes__", []).append(note)


def fingerprint(thing: object) -> str:
    """A short text that changes with the code and its data, and is the same in every process.

    It lets a journal notice that a game or an agent is no longer the one that it was begun with.
    """
    return hashlib.sha256(_describe(thing, set()).encode(errors="replace")).hexdigest()[:12]


def _parts_of_function(function: types.FunctionType) -> list[object]:
    codes = [function.__code__]
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, types.CodeType)]
    named = {name: function.__globals__.get(name) for code in codes for name in code.co_names}
    # What other modules define is taken not to change.
    own = {
        name: value
        for name, value in named.items()
        if not callable(value) or getattr(value, "__module__", None) == function.__module__
    }
    cells = []
    for cell in function.__closure__ or ():
        try:
            cells.append(cell.cell_contents)
        except ValueError:  # It has no value yet.
            cells.append(None)
    return [function.__code__, function.__defaults__, function.__kwdefaults__, cells, own]


def _parts_of(thing: object) -> list[object]:
    if isinstance(thing, types.FunctionType):
        return _parts_of_function(thing)
    if isinstance(thing, types.CodeType):
        return [thing.co_code, thing.co_consts, thing.co_names]
    if isinstance(thing, types.MethodType):
        return [thing.__func__, thing.__self__]
    if isinstance(thing, functools.partial):
        return [thing.func, thing.args, thing.keywords]
    if isinstance(thing, type):
        return [
            {
                name: value
                for name, value in vars(kind).items()
                if not name.startswith("__") or name in ("__init__", "__call__")
            }
            for kind in thing.__mro__
            if kind.__module__ == thing.__module__
        ]
    if isinstance(thing, staticmethod | classmethod | property):
        return [thing.fget if isinstance(thing, property) else thing.__func__]
    if isinstance(thing, Mapping):
        return [*thing.items(), *getattr(thing, "__dict__", {}).items()]
    if isinstance(thing, list | tuple | collections.deque):
        return [*thing]
    # Results, DataFrames and arrays say what they hold, without their caches.
    for name in ("to_dict", "tolist"):
        if hasattr(type(thing), name) and type(thing).__module__.partition(".")[0] in _HOLDERS_OF_DATA:
            return [getattr(thing, name)()]
    if isinstance(thing, types.ModuleType):
        return []
    slots = [name for name, kind in inspect.getmembers(type(thing)) if isinstance(kind, types.MemberDescriptorType)]
    own_slots = {name: getattr(thing, name, None) for name in slots if not name.startswith("__")}
    return [type(thing), getattr(thing, "__dict__", None), own_slots, getattr(thing, "__wrapped__", None)]


def _describe(thing: object, open_ids: set[int]) -> str:
    if thing is None or isinstance(thing, str | bytes | int | float | range) or hasattr(thing, "as_integer_ratio"):
        return thing.__name__ if isinstance(thing, type) else repr(thing)
    deepest = 30
    if id(thing) in open_ids or len(open_ids) > deepest:
        return "..."
    open_ids.add(id(thing))
    if isinstance(thing, set | frozenset):
        parts = sorted(_describe(item, open_ids) for item in thing)
    else:
        parts = [_describe(part, open_ids) for part in _parts_of(thing)]
    open_ids.remove(id(thing))
    # The order of a class's members and of a dict's keys does not last through every pickler.
    return f"({','.join(sorted(parts) if isinstance(thing, Mapping) else parts)})"
