"""A page holds nothing of an outside bot but its name."""

import os

from harness import ROOT, ProgramTest

CRASH = """
import json, os, sys
print("token=" + os.environ["MY_TOKEN"], file=sys.stderr, flush=True)
moves = 0
for line in sys.stdin:
    if line[0] != "F" and '"move"' not in line: continue
    moves += 1
    answer = "0" if line[0] == "F" else json.dumps({"action": json.loads(line)["legal"][0]})
    print(os.environ["MY_TOKEN"] if moves == 40 else answer, flush=True)
"""


class Sharing(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "private").mkdir()
        self.command = f"python3 {self.folder / self.write('private/crash.py', CRASH)} --api-key 'x<y>&zzy'"

    def pages(self, *arguments, names=("p.html", "p.md", "p.svg")):
        done = self.standoff(*arguments, *(f"--output={name}" for name in names), env={**os.environ, "MY_TOKEN": "plugh"})
        pages = [self.read(name) for name in names]
        for page in pages:
            for secret in ("zzy", "api-key", "plugh", "private", self.folder.name):
                self.assertNotIn(secret, page, arguments)
        return done.stdout, pages

    def test_a_page_names_a_bot_by_its_label_and_the_screen_tells_all(self):
        run = ["eval", "duel", f"mine=stdio:{self.command}", "--against=gunclub", "--games=30"]
        screen, pages = self.pages(*run)
        self.assertTrue(all("mine" in page and "crash" not in page for page in pages))
        self.assertIn("mine forfeited", pages[1])
        for text in (screen, self.pages(*run, "--json")[0]):
            self.assertIn("token=plugh", text)
            self.assertIn("--api-key", text)

    def test_every_command_names_a_bot_without_a_label_by_its_file(self):
        bot = f"jsonl:{self.command}"
        matrix = str(ROOT / "docs/examples/matrix/penalty.csv")
        for run in (
            ["eval", "duel", "cbeta", f"--against={bot}", "--games=4"],
            ["tournament", "duel", bot, bot, bot + " 2", "cbeta", "--games=4"],
            ["tournament", "jokenpo:rounds=5", bot, "uniform", "--schedule=round-robin", "--games=4"],
            ["exploit", "duel:turns=3", bot, "--games=20"],
            ["exploit", "jokenpo:rounds=3", bot, "--games=2"],
            ["exploit", matrix, bot, "--games=10"],
            ["play", "jokenpo", bot, "uniform"],
            ["report", "duel:turns=3", "--agent", bot, "--against=cbeta", "--effort=0.001"],
        ):
            with self.subTest(run[:2]):
                self.assertIn("crash.py", self.pages(*run, names=["p.html", "p.md"])[1][0])

    def test_a_saved_game_is_replayed_without_its_commands(self):
        self.standoff("play", "duel", f"stdio:{self.command}", "gunclub", "-o", "g.json", env={**os.environ, "MY_TOKEN": ""})
        self.assertIn("crash.py", self.pages("replay", "duel", "g.json", names=["p.html", "p.md"])[1][0])
