"""Writes standoff/_commands.py, a typed and documented function for each command.

The build runs it on the commands' own definitions, so the two cannot drift apart.
Usage: write_commands.py FOLDER_OF_THE_COMPILED_MODULE OUTPUT
"""

import importlib
import keyword
import sys
import textwrap
from pathlib import Path
from typing import Any

HEAD = '''"""A function for each command. The build writes this file from the commands' definitions."""

from collections.abc import Iterable, Mapping
from typing import Literal

from ._progress import Progress
from ._results import PathLike, Result
from ._run import Agent, Agents, File, GameLike, run

__all__ = {names!r}
'''
TYPES = {
    "": "bool",
    "GAME": "GameLike",
    "AGENT": "Agent",
    "FILE": "File",
    "STATE": "str | Mapping[str, object]",
    "N": "int",
    "M": "int",
    "MB": "int",
    "1|2": "int",
    "X": "float",
    "SECONDS": "float | str",
    **dict.fromkeys(("KEY", "I/N", "X,Y", "FIELD=HEADING,..."), "str"),
}
OWN_KEYWORDS = {
    "options": ("Mapping[str, object] | str | None = None", "the game's options, such as {'rounds': 200}"),
    "progress": ("Progress | bool = True", "False to show none, or a function of the stage and the fraction done"),
}


def python_name(parameter: dict[str, Any]) -> str:
    if parameter["name"] == "--game":  # The first argument has that name.
        return "game_number"
    name: str = parameter["name"].lstrip("-").replace("-", "_").lower()
    return name + "_" if keyword.iskeyword(name) else name


def type_of(parameter: dict[str, Any]) -> str:
    value = parameter["value"] if parameter["name"].startswith("-") else parameter["name"]
    kind = "PathLike" if parameter["name"] in ("--output", "--save-response") else TYPES.get(value, "str | float")
    if value not in TYPES and "|" in value:
        kind = f"Literal[{', '.join(map(repr, value.split('|')))}]"
    if parameter["repeats"]:
        return "Agents" if kind == "Agent" else f"{kind} | Iterable[{kind}]"
    return kind


def function_of(command: dict[str, Any]) -> str:
    positional: list[str] = []
    keywords: list[str] = []
    values, notes = [], []
    for parameter in command["parameters"]:
        name, kind = python_name(parameter), type_of(parameter)
        is_flag = parameter["name"].startswith("-")
        if name == "json":
            continue
        default = "" if parameter["is_required"] else " = False" if kind == "bool" else " | None = None"
        (keywords if is_flag else positional).append(f"{name}: {kind}{default}")
        if parameter["repeats"] and not is_flag:
            positional.append(f"*more: {kind}")
            values.append(f"{parameter['name']!r}: None if {name} is None else [{name}, *more]")
        else:
            values.append(f"{parameter['name']!r}: {f'bool({name})' if kind == 'bool' else name}")
        notes.append((name, parameter["help"].replace("\n", "; ")))
    if not any(word.startswith("*") for word in positional):
        positional.append("*")
    keywords += [f"{name}: {declaration}" for name, (declaration, _) in OWN_KEYWORDS.items()]
    notes += [(name, meaning) for name, (_, meaning) in OWN_KEYWORDS.items()]
    arguments = "\n".join(
        textwrap.fill(f"{name}: {meaning}", 110, initial_indent=" " * 8, subsequent_indent=" " * 12)
        for name, meaning in notes
    )
    signature = "".join(f"    {word},\n" for word in positional + keywords)
    items = "".join(f"        {item},\n" for item in values)
    return (
        f'\n\ndef {command["name"]}(\n{signature}) -> Result:\n    r"""{command["summary"]}.\n\n    Args:\n{arguments}\n    """\n'
        f"    return run({command['name']!r}, {{\n{items}    }}, options, progress)\n"
    )


def main(folder: str, output: str) -> None:
    sys.path.insert(0, folder)
    commands = importlib.import_module("_native").commands()
    text = HEAD.format(names=[command["name"] for command in commands]) + "".join(map(function_of, commands))
    Path(output).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
