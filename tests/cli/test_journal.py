"""Resuming and splitting runs."""

import json
import os
import shutil
import sys
from pathlib import Path

from harness import PROGRAM, ROOT, ProgramTest

FIELD = ["studious", "cbeta", "hansolo", "turtle"]
RUNS = [
    ["eval", "duel", "studious", "--against=fated", "--against=specific", "--matches=5"],
    ["tournament", "duel", *FIELD, "--repeat=7"],
    ["tournament", "duel", *FIELD, "--repeat=2", "--schedule=round-robin"],
]


class Journal(ProgramTest):
    def units(self, name):
        return sorted(json.loads(line)["unit"] for line in self.read(name).splitlines()[1:])

    def test_a_run_cut_off_anywhere_resumes_to_the_same_result(self):
        for run in RUNS:
            whole = self.json(*run, "--journal=j")
            self.assertEqual(whole, self.json(*run))
            text, units = self.read("j"), self.units("j")
            for length in (0, 10, text.index("\n"), len(text) // 2, len(text) - 1, len(text)):
                self.write("j", text[:length])
                self.assertEqual(self.json(*run, "--journal=j"), whole)
                self.assertEqual(self.units("j"), units)
            (self.folder / "j").unlink()

    def test_recorded_units_are_not_played_again(self):
        shutil.copy(ROOT / "docs/examples/bots/stdio_bot.py", self.folder)
        self.write("bot.sh", "echo >> starts; exec python3 stdio_bot.py")
        for matches in (2, 2, 3):
            self.json("eval", "duel", "stdio:sh bot.sh", "--against=cbeta", f"--matches={matches}", "--journal=j")
            self.assertEqual(len(self.read("starts")), matches)

    def test_shards_under_gnu_parallel_give_the_unsplit_result(self):
        for number, run in enumerate(RUNS):
            shard = ["--shard", "{}/3", "--journal", f"{number}-{{}}"]
            self.call("parallel", "--will-cite", "-q", PROGRAM, *run, *shard, ":::", "1", "2", "3")
            names = [f"{number}-{part}" for part in "123"]
            units = sorted(unit for name in names for unit in self.units(name))
            self.assertEqual(units, list(range([10, 7, 12][number])))
            self.write("joined", "".join(map(self.read, names + names[:1])))
            whole = self.json(*run)
            self.assertEqual(self.json(*run, *(f"--journal={name}" for name in names)), whole)
            self.assertEqual(self.json(*run, "--journal=joined"), whole)

    def test_a_file_of_anything_else_is_refused_and_left_alone(self):
        self.standoff(*RUNS[0], "--journal=j")
        text = self.read("j")
        self.refused(*RUNS[0], "--journal=j", "--seed=2", saying="its seed is")
        self.refused(*RUNS[1], "--journal=j", saying="another run")
        self.refused(*RUNS[0], "--journal=j.json", "-o", "j.json", saying="reads it")
        self.refused(*RUNS[0], "--journal", self.write("notes", "milk"), saying="not a journal")
        self.assertEqual((self.read("j"), self.read("notes")), (text, "milk"))
        self.write("j", text.replace('"wins"', "", 1))
        self.refused(*RUNS[0], "--journal=j", saying="j:2:")
        self.refused(*RUNS[0], "--shard=1/2", saying="needs --journal")
        self.refused(*RUNS[0], "--shard=0/2", "--journal=k", saying="from 1 to N")

    def test_the_screen_says_how_much_came_from_the_journal(self):
        run = ["eval", "duel", "cbeta", "--against=fated", "--journal=j"]
        self.assertIn("0 of 3 units came from the journal", self.standoff(*run, "--matches=3").stdout)
        self.assertIn("3 of 5 units came from the journal", self.standoff(*run, "--matches=5").stdout)
        self.assertIn("5 of 6 units came from the journal", self.standoff(*run, "--matches=6", "--sprt").stdout)

    def test_the_manuals_recipe_for_shards_runs_in_bash_and_zsh(self):
        recipe = (ROOT / "docs/arena.md").read_text().split("```sh\n")[-1].split("```")[0]
        recipe = "\n".join(line for line in recipe.splitlines() if not line.startswith("sbatch"))
        recipe = recipe.replace("400", "8").replace("duel", "duel:turns=3").replace("parallel", "parallel --will-cite")
        environment = {**os.environ, "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
        for shell in ("bash", "zsh"):
            self.assertIn("8 of 8 units came from", self.call(shell, "-ec", recipe, env=environment).stdout)
            for journal in self.files():
                (self.folder / journal).unlink()


MAIN = """#!/usr/bin/env python3
import sys
import policy
DATA = ["data", "more.txt"]
from lib import more
print("started", file=open("bots/bot.log", "a"))
for flag, name in zip(sys.argv, sys.argv[1:]):
    if flag == "--log": print("started", file=open(name, "a"))
for line in sys.stdin:
    if line[0] == "F": print(policy.MOVE, flush=True)
"""


class JournalOfBots(ProgramTest):
    def setUp(self):
        super().setUp()
        for folder in ("bots/lib", "bots/data", "bots/bots", "venv/bin", "models"):
            (self.folder / folder).mkdir(parents=True)
        (self.folder / self.write("bots/main.py", MAIN)).chmod(0o755)
        (self.folder / "venv/bin/python").symlink_to(sys.executable)
        self.write("bots/policy.py", "MOVE = '-'\n")
        self.write("setup.json", '{"weights": "weights.txt"}')
        self.write("run.sh", "cd bots; exec python3 main.py")
        for name in ("bots/lib/more.py", "bots/unrelated.py", "bots/data/more.txt", "weights.txt", "models/a.bin"):
            self.write(name, "")

    def run_of(self, command, *flags):
        return ["eval", "duel:turns=2", f"stdio:{command}", "--against=cbeta", "--games=2", "--journal=j", *flags]

    def test_a_change_to_any_file_of_the_bot_is_refused(self):
        for command, name in [
            ("python3 bots/main.py", "bots/policy.py"),
            ("python3 bots/main.py", "bots/lib/more.py"),
            ("python3 bots/main.py weights.txt", "weights.txt"),
            ("python3 bots/main.py --weights=weights.txt", "weights.txt"),
            ("python3 bots/main.py --from models", "models/a.bin"),
            ("python3 bots/main.py", "bots/data/more.txt"),
            ("python3 bots/main.py setup.json", "weights.txt"),
            ("sh run.sh", "bots/policy.py"),
            ("venv/bin/python bots/main.py", "bots/main.py"),
            (f"{self.folder}/bots/main.py --fast", "bots/main.py"),
            ("sh -c 'exec python3 bots/main.py'", "bots/policy.py"),
            ("env PYTHONPATH=bots python3 -m main", "bots/policy.py"),
        ]:
            with self.subTest(command=command, name=name):
                (self.folder / "j").unlink(missing_ok=True)
                result = self.json(*self.run_of(command))
                self.assertEqual(self.json(*self.run_of(command)), result)
                journal = self.read("j")
                self.write(name, self.read(name) + "# changed\n")
                self.refused(*self.run_of(command), saying=f"{name}' has changed")
                self.assertEqual(self.read("j"), journal)

    def test_other_deadlines_are_refused(self):
        self.standoff(*self.run_of("python3 bots/main.py", "--move-time=20ms"))
        self.refused(*self.run_of("python3 bots/main.py", "--move-time=5"), saying="0.02 s for a move")

    def test_logs_and_other_bots_do_not_spoil_a_resume(self):
        self.write("old.txt", "")
        for matches in (1, 2, 3):
            self.write("bots/unrelated.py", f"# {matches}")
            run = self.run_of("python3 bots/main.py --log old.txt --log new.txt --log models/run.txt", f"--matches={matches}")
            self.assertIn(f"{matches - 1} of {matches} unit", self.standoff(*run).stdout)

    def test_a_bot_that_never_answered_may_be_mended(self):
        self.write("bots/policy.py", "oops")
        self.standoff(*self.run_of("python3 bots/main.py"), status=2)
        self.write("bots/policy.py", "MOVE = '0'")
        self.standoff(*self.run_of("python3 bots/main.py"))
        self.standoff(*self.run_of("python3 bots/main.py"))

    def test_code_that_changes_during_a_run_stops_it(self):
        self.write("bot.sh", "echo '#' >> bots/policy.py; exec python3 bots/main.py")
        self.refused(*self.run_of("sh bot.sh"), saying="changed during the run")

    def test_a_journal_of_the_first_release_goes_on_at_its_own_length(self):
        for protocol, games, matches in [("stdio", 100, 10), ("exitcode", 20, 1)]:
            for name in (f"{protocol}.sh", f"{protocol}_journal.jsonl"):
                shutil.copy(ROOT / "tests/data/journals" / name, self.folder)
            run = ["eval", "duel:turns=2", f"{protocol}:sh {protocol}.sh", "--against=gunclub", f"--journal={name}"]
            for _ in range(2):
                result = self.json(*run)
                self.assertEqual((result["games_per_match"], result["matches"]), (games, matches))
            self.write(f"{protocol}.sh", "exit 49")
            self.refused(*run, saying="another run")
