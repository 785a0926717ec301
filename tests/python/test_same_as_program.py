"""The conformance suite through Python, where each answer must be the program's."""

import inspect
import re

import module_harness
import standoff
import test_conformance


def call_of(command, *words):
    """The function for a command line, with its arguments."""
    function = getattr(standoff, command)
    parameters = inspect.signature(function).parameters
    arguments, keywords, words = [], {}, iter(words)
    for word in words:
        if not word.startswith("-"):
            arguments.append(word)
            continue
        name = "output" if word == "-o" else word[2:].replace("-", "_")
        name = {"game": "game_number", "as": "as_"}.get(name, name)
        keywords[name] = parameters[name].annotation is bool or next(words)
    return lambda: function(*arguments, **keywords)


class ThroughPython(module_harness.ModuleTest, test_conformance.Conformance):
    def json(self, *arguments):
        expected = super().json(*arguments)
        self.assertEqual(call_of(*arguments)().to_dict(), expected)
        return expected

    def refused(self, *arguments, saying):
        with self.assertRaisesRegex(standoff.InputError, re.escape(saying)):
            call_of(*arguments)()

    def test_the_other_commands(self):
        for line in (
            "list",
            "list duel",
            "solve duel:turns=6 --state turn=2,ammo=1,opponent_ammo=0",
            "balance rock_paper_scissors.nfg",
            "tournament duel:turns=6 fated champion nash --games 20",
            "export duel:turns=6 -o table.csv",
            "report duel:turns=6",
            "solve dilemma.csv --all",
        ):
            with self.subTest(line):
                self.json(*line.split())

    def test_every_flag_is_a_documented_keyword(self):
        commands = re.findall(r"^  ([a-z]+)  ", self.standoff("help").stdout, re.MULTILINE)
        self.assertGreater(len(commands), 8)
        for command in set(commands) - {"help", "completion"}:
            function = getattr(standoff, command)
            flags = re.findall(r"^ +(?:-\w, *)?--([a-z-]+)", self.standoff("help", command).stdout, re.MULTILINE)
            for flag in set(flags) - {"json", "help"}:
                with self.subTest(command=command, flag=flag):
                    self.assertRegex(function.__doc__, rf"\n +{flag.replace('-', '_')}(_|_number)?: \S")
