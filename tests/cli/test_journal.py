"""Resuming and splitting runs."""

import json
import shutil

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
