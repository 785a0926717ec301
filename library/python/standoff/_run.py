"""Turns a function's arguments into those of a command, and runs it."""

import dataclasses
import numbers
import os
import re
import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import IO, Any, SupportsFloat, TypeAlias

from . import _native
from ._agents import Bot, Policy, PolicyProgram, ReadsTurn, bot_starter
from ._callbacks import fingerprint
from ._games import Action, Game, add_payoffs, add_rules, snapshot
from ._native import InputError
from ._progress import ExitWatch, Progress, ProgressLine
from ._results import EXPORTED_TABLE, KeptFile, PathLike, Result, as_options

GameLike: TypeAlias = PathLike | Game | Sequence[Any] | Any
"""A name such as "duel:turns=20", a path, a Game, an array, a DataFrame, or a tuple of an array for each player."""
Agent: TypeAlias = PathLike | Result | Policy | Bot | Sequence[SupportsFloat] | Mapping[Any, SupportsFloat]
"""A name, a path, a command such as "jsonl:./bot", an export or a solution, a function, an object with `act`, or a mix."""
Agents: TypeAlias = Agent | Iterable[Agent] | Mapping[str, Agent]
"""One agent or several. A dict gives them labels."""
File: TypeAlias = PathLike | Result

_AGENT_PARAMETERS = ("AGENT", "--against", "--agent", "--add")
_JOURNAL = "journal"
_EXPORTED_NAMES = {"table": EXPORTED_TABLE, "player": "Bot.hpp"}
# A thread would cost more than solving an array of so many cells.
_FEW_CELLS = 64


class _Person:
    """The agent `human`."""

    @staticmethod
    def tell(text: str) -> None:
        print(text, end="", flush=True)

    @staticmethod
    def listen() -> str | None:
        try:
            return input()
        except EOFError:
            return None


@dataclasses.dataclass
class Call:
    command: str
    values: dict[str, Any]
    """By the command's own names, such as GAME and --seed."""
    options: Mapping[str, object] | str | None = None
    progress: Progress | bool = True

    def again(self, changes: dict[str, Any]) -> Result:
        return dataclasses.replace(self, values={**self.values, **changes}).run()

    def run(self) -> Result:
        turn_readers: list[object] = []
        while True:
            attempt = _Attempt(self, turn_readers)
            try:
                return attempt.run()
            except ReadsTurn as found:
                turn_readers.append(found.args[0])
            finally:
                for thing in attempt.to_close:
                    thing.close()


def _is_one(value: object) -> bool:
    return (
        isinstance(value, str | Result) or not isinstance(value, Iterable) or callable(value) or hasattr(value, "act")
    )


def _as_mix(value: Any) -> str | None:
    """The agent `mix:` for a list of probabilities, or for a dict from actions to probabilities."""
    if _is_one(value) or not isinstance(value, Collection):
        return None
    chances = [*value.values()] if isinstance(value, Mapping) else [*value]
    if not chances or not all(isinstance(chance, numbers.Real) for chance in chances):
        return None
    return "mix:" + (as_options(value) if isinstance(value, Mapping) else ",".join(map(str, chances)))


def _listed_agents(value: Any) -> list[Any]:
    """Flattens lists. Each item of a dict of labels becomes a dict of its own."""
    if (mix := _as_mix(value)) or _is_one(value):
        return [mix or value]
    if isinstance(value, Mapping):
        return [{label: _as_mix(item) or item} for label, item in value.items()]
    return [item for part in value for item in _listed_agents(part)]


def _listed(value: Any) -> list[Any]:
    return [value] if _is_one(value) else [*value]


class _Attempt:
    def __init__(self, call: Call, turn_readers: list[object]) -> None:
        self.call, self.turn_readers = call, turn_readers
        self.to_close: list[ProgressLine | ExitWatch | IO[bytes]] = []
        self.guests = _native.Guests()
        self.words: dict[str, list[bytes]] = {}
        self.symbols: dict[str, Action] = {}
        self.needs_versions = "--journal" in call.values or "--shard" in call.values
        self.calls_agents = False
        self.stays_on_thread = False
        self.has_person = False
        self.journal: int | None = None
        self.count = 0

    def run(self) -> Result:
        command, values = self.call.command, self.call.values
        for name, value in values.items():
            if value is not None and value is not False:
                self.words[name] = [os.fsencode(word) for word in self.spell(name, value)]
        if values.get("--shard") is not None and not self.words.get("--journal"):
            self.words["--journal"] = [os.fsencode(path) for path in self.spell_journals([])]
        kept = [str(values["--output"])] if isinstance(values.get("--output"), KeptFile) else []
        if command == "export" and not self.words.get("--output"):
            kept = [_EXPORTED_NAMES.get(values.get("--as") or "table", "bot.py")]
            self.words["--output"] = [kept[0].encode()]
        if command == "report":
            self.words["--json"] = [b""]
        # More threads would only wait for the interpreter's lock, and agents need not be safe on them.
        if self.calls_agents:
            self.words["--threads"] = [b"1"]
        progress = self.call.progress or None
        if progress is True:
            progress = ProgressLine()
            self.to_close.append(progress)
        if threading.current_thread().daemon:
            progress = ExitWatch(progress)
            self.to_close.append(progress)
        finished = _native.run(
            command,
            self.words,
            self.guests,
            kept,
            self.stays_on_thread or self.calls_agents or self.has_person,
            None if self.has_person else progress,
            _Person if self.has_person else None,
        )
        files = {name: finished.output(name) for name in kept}
        if self.journal is not None:
            files[_JOURNAL] = os.pread(self.journal, os.fstat(self.journal).st_size, 0).decode()
        # The caller's function for progress is not kept.
        return Result(finished, Call(command, values, self.call.options, self.call.progress is not False), files)

    def spell(self, name: str, value: Any) -> list[str]:
        if name == "GAME":
            return [self.spell_game(value)]
        if name in _AGENT_PARAMETERS:
            return [self.spell_agent(agent) for agent in _listed_agents(value)]
        if name == "--journal":
            return self.spell_journals(_listed(value))
        if name == "--state" and isinstance(value, Mapping):
            return [as_options(value)]
        return [self.spell_word(item) for item in _listed(value)]

    def spell_word(self, value: object) -> str:
        if isinstance(value, Result):
            extension, text = value._as_file()
            # The name follows the contents, so that all shards of a run agree on it.
            name = f"{value.kind}-{fingerprint(text)}{extension}"
            self.guests.add_text(name, extension, text)
            return name
        return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)

    def spell_game(self, game: Any) -> str:
        if isinstance(game, str) or hasattr(game, "__fspath__"):
            name: str = os.fspath(game)
        elif isinstance(game, Game):
            name = add_rules(self.guests, game, self.symbols, self.needs_versions)
            self.stays_on_thread = True
        else:
            name, cells = add_payoffs(self.guests, game, self.needs_versions)
            self.stays_on_thread = cells <= _FEW_CELLS and self.call.command == "solve"
        options = self.call.options
        if not options:
            return name
        has_options = ":" in name and not os.path.exists(name)
        return f"{name}{',' if has_options else ':'}{options if isinstance(options, str) else as_options(options)}"

    def spell_agent(self, agent: Any, label: str | None = None) -> str:
        if isinstance(agent, Mapping) and not _is_one(agent):
            ((label, agent),) = agent.items()
            if not isinstance(label, str) or not re.fullmatch(r"[A-Za-z0-9_-]+", label):
                raise InputError(f"the label {label!r} may have only letters, digits, _ and -")
        if isinstance(agent, str | os.PathLike | Result):
            word = self.spell_word(agent)
            if isinstance(agent, Result) and (twin := agent._for_other_seat()) is not None:
                word += f":other-seat={self.spell_word(twin)}"
            self.has_person |= word.rpartition("=")[2] == "human"
            label = label or (
                {"export": "table", "solve": "solution"}.get(agent.kind) if isinstance(agent, Result) else None
            )
            return f"{label}={word}" if label else word
        if isinstance(agent, type) or not (callable(agent) or hasattr(agent, "act")):
            raise InputError(
                f"{agent!r:.60} is no agent; give a name, a function of a view, or an object with act(view)"
            )
        label = label or re.sub(r"[^A-Za-z0-9_-]", "", getattr(agent, "__name__", type(agent).__name__)) or "agent"
        self.count += 1
        name, version = f"python-{self.count}", fingerprint(agent) if self.needs_versions else ""
        self.calls_agents = True
        if not hasattr(agent, "act") and _native.takes_policies(self.words.get("GAME", [b"duel"])[0], self.guests):
            program = PolicyProgram(
                agent, label, self.symbols, ignores_turn=all(agent is not other for other in self.turn_readers)
            )
            self.guests.add_program(name, version, lambda: program)
            return f"{label}=policy:{name}"
        is_alone = sum(other is agent for other in _listed_agents(self.call.values.get("AGENT"))) <= 1
        self.guests.add_program(
            name, version, bot_starter(agent, label, self.symbols, self.call.command == "play" and is_alone)
        )
        return f"{label}=jsonl:{name}"

    def spell_journals(self, journals: list[Any]) -> list[str]:
        """The first is the one that is written. Unless it is a file, that is a new one in memory."""
        paths = [
            self.in_memory(_journal_of(journal))[1] if isinstance(journal, Result) else os.fspath(journal)
            for journal in journals
        ]
        if journals and not isinstance(journals[0], Result):
            return paths
        self.journal, own = self.in_memory("")
        return [own, *paths]

    def in_memory(self, text: str) -> tuple[int, str]:
        file = os.fdopen(os.memfd_create("journal"), "wb")
        self.to_close.append(file)
        file.write(text.encode())
        file.flush()
        return file.fileno(), f"/proc/self/fd/{file.fileno()}"


def _journal_of(result: Result) -> str:
    if _JOURNAL not in result._files:
        raise InputError("this result has no journal; give those of runs with shard= and without a journal's file")
    return result._files[_JOURNAL]


def run(
    command: str, values: dict[str, Any], options: Mapping[str, object] | str | None, progress: Progress | bool
) -> Result:
    # A result may run its command again, so no iterator is left half used.
    given = {
        name: _listed(value) if hasattr(value, "__next__") and name != "GAME" else value
        for name, value in values.items()
        if value is not None and value is not False
    }
    if "GAME" in given:
        given["GAME"] = snapshot(given["GAME"])
    return Call(command, given, options, progress).run()


def merge(shards: Iterable[Result]) -> Result:
    """Joins the results of `eval` or `tournament` with `shard="I/N"` into that of the whole run.

    It is exactly what the run would have given unsplit. Units that no shard has played are played now.
    """
    shards = [*shards]
    if not shards:
        raise InputError("merge needs at least one shard")
    try:
        return shards[0]._repeat({"--shard": None, "--journal": shards})
    except InputError as error:
        _, is_foreign, difference = str(error).partition("is the journal of another run: ")
        if not is_foreign:
            raise
        raise InputError(
            f"a shard is of another run: {difference.partition(';')[0]}. "
            "An agent counts as another once any data that it uses has changed"
        ) from None
