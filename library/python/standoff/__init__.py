"""Proven equilibria, exploitability and probability tables for bots.

Each command of the program is a function here, and each flag is a keyword:

    >>> import standoff
    >>> standoff.solve([[3, -1], [-2, 1]], exact=True).value
    Fraction(1, 7)

The manual's page for this package is docs/python.md.
"""

from . import _native
from ._agents import Bot, View
from ._commands import *  # noqa: F403
from ._commands import __all__ as _command_names
from ._games import Game
from ._native import InputError
from ._results import Record, Result
from ._run import merge

__version__ = _native.version
__all__ = ["Bot", "Game", "InputError", "Record", "Result", "View", "merge"]
__all__ += _command_names
