"""Help, the man page, completion, and suggestions for what is misspelt."""

import os
import re
import shlex

from harness import PROGRAM, ROOT, ProgramTest
from shells import complete_in

LUA = str(ROOT / "docs/examples/games/oshi_zumo.lua")
MATRIX = str(ROOT / "docs/examples/matrix/penalty.csv")


class HelpTest(ProgramTest):
    def helps(self):
        listed = self.standoff("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        names = re.findall(r"^  (\w+)", listed, flags=re.MULTILINE)
        self.assertLessEqual({"solve", "export", "exploit", "eval", "list", "help"}, set(names))
        return {name: self.standoff(name, "--help").stdout for name in names}

    def flags(self, text):
        return re.findall(r"^  (?:-\w, )?(--[\w-]+)", text, flags=re.MULTILINE)

    def examples(self, text):
        return text.split("Examples:\n")[1].replace("\\\n", "").splitlines()


class Help(HelpTest):
    def test_each_command_has_examples_that_use_its_own_flags(self):
        for name, text in self.helps().items():
            self.assertIn(f"Usage: standoff {name}", text)
            self.assertTrue(self.examples(text), name)
            for example in self.examples(text):
                words = shlex.split(example)
                self.assertEqual(words[:2], ["standoff", name])
                self.assertLessEqual({word for word in words if word[:2] == "--"}, set(self.flags(text)))

    def test_it_fits_a_pipe_and_a_narrow_terminal(self):
        for name, text in {"": self.standoff("--help").stdout, **self.helps()}.items():
            self.assertLessEqual(max(map(len, text.splitlines())), 100, name)
            narrow = self.call("script", "-qec", f"stty cols 80; {shlex.quote(PROGRAM)} help {name}", "/dev/null").stdout
            self.assertLessEqual(max(map(len, narrow.splitlines())), 80, name)
            self.assertEqual(narrow.replace("\\", "").split(), text.replace("\\", "").split())

    def test_every_way_to_ask_gives_the_same(self):
        for arguments in ("help", "-h"):
            self.assertEqual(self.standoff(arguments).stdout, self.standoff("--help").stdout)
        text = self.standoff("exploit", "--help").stdout
        self.assertIn("Usage: standoff exploit GAME [AGENT...] [FLAG...]\n", text)
        for arguments in ("help exploit", "--help exploit", "exploit -h", "exploit --wrong --help"):
            self.assertEqual(self.standoff(*arguments.split()).stdout, text)
        self.assertRegex(self.standoff("--version").stdout, r"^standoff \d+\.\d+\.\d+\n$")

    def test_the_man_page_has_every_command_flag_and_example_and_no_warning(self):
        self.write("standoff.1", self.standoff("help", "--man").stdout)
        environment = {**os.environ, "LC_ALL": "C.UTF-8", "MANWIDTH": "80"}
        done = self.call("man", "--warnings=w", "--local-file", "standoff.1", env=environment)
        self.assertEqual(done.stderr, "")
        for name, text in self.helps().items():
            section = re.search(rf"^   {name}\n(.*?)^ {{0,3}}\S", done.stdout, flags=re.MULTILINE | re.DOTALL)[1]
            for part in [*self.flags(text)[:-1], *self.examples(text)]:
                self.assertIn(" ".join(part.split()), " ".join(section.split()))
        self.assertIn("max-ammo=none", done.stdout)
        self.assertIn("hard-monopolist", done.stdout)


class Suggestions(HelpTest):
    def suggests(self, right, *arguments):
        with self.subTest(arguments):
            self.refused(*arguments, saying=f"did you mean '{right}'?")

    def test_commands_and_flags(self):
        self.suggests("solve", "slove", "duel")
        self.suggests("tournament", "help", "turnament")
        self.suggests("--version", "--verison")
        self.suggests("--tolerance", "solve", "duel", "--tol=1e-6")
        self.suggests("--json", "solve", "duel", "-json")
        for name, text in self.helps().items():
            flag = max(self.flags(text), key=len)
            self.suggests(flag, name, flag[:3] + flag[4:])
        self.refused("--json", "solve", "duel", saying="put the command first")
        self.refused("solve", "duel", "-o", saying="-o needs a value; add FILE")
        self.refused("solve", "duel", "--json=3", saying="--json takes no value")
        self.refused("help", "duel", saying="standoff list duel")
        self.refused(saying="name a command")

    def test_games_agents_and_options(self):
        for command in ("solve", "export", "exploit", "eval", "play", "tournament", "replay", "odds", "list"):
            more = ["nash"] if command in ("exploit", "eval") else []
            self.suggests("board", command, "baord", *more)
        for game, wrong, right in [
            ("duel", "cbta", "cbeta"),
            ("duel", "stdoi:python3 bot.py", "stdio"),
            ("jokenpo", "ensmble", "ensemble"),
            ("jokenpo", "ensemble:budgte=5", "budget"),
            ("board", "hard-monopolst", "hard-monopolist"),
            ("board", "original:agression=1", "aggression"),
            (LUA, "unifrom", "uniform"),
            (MATRIX, "nahs", "nash"),
        ]:
            self.suggests(right, "exploit", game, wrong)
            self.suggests(right, "eval", game, wrong)
        for game, option, right in [
            ("duel", "turn=5", "turns"),
            ("jokenpo", "round=5", "rounds"),
            ("board", "palyers=3", "players"),
            (LUA, "coin=3", "coins"),
            (MATRIX, "lables=both", "labels"),
        ]:
            self.suggests(right, "solve", f"{game}:{option}")
        self.suggests("ammo", "solve", "duel", "--state", "amo=1,opponent_ammo=0")


class Completion(HelpTest):
    # What is typed after `standoff`, and what Tab makes of it. A trailing X shows the cursor.
    CASES = {
        "tour\tX": "tournament X",
        "--v\t": "--version ",
        "help expl\t": "help exploit ",
        "solve jo\tX": "solve jokenpo X",
        "solve duel --tol\t": "solve duel --tolerance ",
        "solve duel --solver g\t": "solve duel --solver glpk ",
        "solve duel --solver=g\t": "solve duel --solver=glpk ",
        "solve duel:t\tX": "solve duel:turns=X",
        "solve duel:turns=5,m\tX": "solve duel:turns=5,max-ammo=X",
        "eval --seed 3 duel:turns=5 cb\t": "eval --seed 3 duel:turns=5 cbeta ",
        "eval jokenpo cb\t": "eval jokenpo cb",
        "eval duel std\tX": "eval duel stdio:X",
        "eval board mixed --against easy-tu\t": "eval board mixed --against easy-turtle ",
        "exploit jokenpo ensemble:bud\t": "exploit jokenpo ensemble:budget=",
        "tournament duel nash a=mon\t": "tournament duel nash a=monte ",
        "play my_game.lua uni\t": "play my_game.lua uniform ",
        "solve my_\t": "solve my_game.lua ",
        "solve duel -o my_\t": "solve duel -o my_game.lua ",
        "solve duel --output=my_\t": "solve duel --output=my_game.lua ",
        "solve duel --seed my_\t": "solve duel --seed my_",
        "completion z\t": "completion zsh ",
    }

    def test_tab_in_each_shell(self):
        self.write("my_game.lua", "")
        for shell in ("bash", "zsh", "fish"):
            lines = complete_in(shell, self.folder, [f"standoff {typed}" for typed in self.CASES])
            for line, expected in zip(lines, self.CASES.values(), strict=True):
                with self.subTest(shell):
                    self.assertEqual(line, f"standoff {expected}")

    def offers(self, *words):
        return [line.split("\t")[0] for line in self.standoff("__complete", *words).stdout.splitlines()[1:]]

    def test_it_offers_what_help_and_list_show(self):
        helps = self.helps()
        self.assertEqual(self.offers(""), list(helps))
        for name, text in helps.items():
            self.assertEqual(self.offers(name, "--"), self.flags(text))
        self.assertEqual(self.offers("solve", ""), ["duel", "jokenpo", "board"])
        self.assertEqual(self.offers("eval", MATRIX, ""), ["nash", "uniform", "mix:", "human", "jsonl:", "policy:", 
                                                           "tit-for-tat", "grim", "pavlov", "cooperate", "defect"])
        self.assertEqual(self.offers("export", "duel", "--as", ""), ["table", "stdio", "player", "jsonl"])
        self.assertEqual(self.offers("exploit", "jokenpo", "--threat", ""), ["informed", "signals", "blind"])
        self.assertEqual(self.offers("odds", "board", "--jail", "l"), ["long", "long_reroll"])
        self.assertEqual(self.offers("tournament", "duel", "--schedule", "r"), ["round-robin"])
        self.assertEqual(self.offers("wrong", ""), [])
