"""Finds a `step` that changes one dict for several outcomes, all of which then hold its last value."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from ._native import InputError

Step = Callable[[dict[str, Any], Any, Any], Any]


def _states_of(outcomes: object) -> list[Any]:
    if not isinstance(outcomes, (list, tuple)):
        return []
    return [outcome.get("state") if isinstance(outcome, dict) else None for outcome in outcomes]


def _refuse_overwritten(step: Step, *arguments: Any) -> None:
    """Runs it line by line, and notes each outcome's state when the outcome first turns up."""
    first_seen: dict[int, tuple[object, dict[str, Any]]] = {}

    def look(frame: FrameType, _event: str, _argument: object) -> Any:
        for value in [*frame.f_locals.values()]:
            for outcome in value if isinstance(value, list) else [value]:
                if isinstance(outcome, dict) and isinstance(outcome.get("state"), dict):
                    first_seen.setdefault(id(outcome), (outcome, dict(outcome["state"])))
        return look

    debugger = sys.gettrace()
    sys.settrace(look)
    try:
        outcomes = step(*arguments)
    finally:
        sys.settrace(debugger)
    held: dict[int, tuple[int, dict[str, Any]]] = {}
    for number, (outcome, state) in enumerate(zip(outcomes, _states_of(outcomes), strict=True), 1):
        if state is not None:
            then = first_seen.get(id(outcome), (outcome, state))[1]
            earlier, before = held.setdefault(id(state), (number, then))
            if before != then:
                raise InputError(
                    f"outcomes {earlier} and {number} hold one and the same dict, which step changed between them; "
                    "give each outcome its own, as in {**state, 'field': value}"
                )


def watched(step: Step) -> Step:
    """Watching is slow, so it covers only so many of the answers that hold a dict twice."""
    allowance = 2000

    def checked(state: dict[str, Any], first: Any, second: Any) -> Any:
        nonlocal allowance
        given = dict(state)
        outcomes = step(state, first, second)
        places = [id(own) for own in _states_of(outcomes) if own is not None]
        if allowance > 0 and len(set(places)) < len(places):
            allowance -= 1
            _refuse_overwritten(step, given, first, second)
        return outcomes

    return checked
