"""What all screens have in common."""

import os
import pty
import struct
import subprocess
import termios
from fcntl import ioctl

from harness import PROGRAM, ROOT, ProgramTest


class Screens(ProgramTest):
    def test_a_wide_table_is_cut_to_the_window_but_not_in_a_pipe(self):
        command = "tournament", "duel:turns=5", "--games", "2"
        reader, writer = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        ioctl(writer, termios.TIOCSWINSZ, struct.pack("4H", 24, 70, 0, 0))
        subprocess.run([PROGRAM, *command], stdout=writer, env={"NO_COLOR": "1"}, check=True, timeout=60)
        shown = ""
        while "chances of the title" not in " ".join(shown.split()):
            shown += os.read(reader, 10_000).decode()
        self.assertLessEqual(max(map(len, shown.splitlines())), 70)
        self.assertIn("no room for", shown)
        self.assertRegex(self.standoff(*command).stdout, r"15 +16\n")

    def test_an_empty_column_is_left_out(self):
        self.assertNotIn("exact mean", self.standoff("eval", "duel:turns=5", "studious", "--against", "monte", "--games", "2").stdout)

    def test_an_unknown_flag_gets_the_nearest_one(self):
        self.refused("solve", "duel", "--precision-tolerance", saying="the nearest is '--tolerance', and --help")

    def test_seats_count_from_one(self):
        shown = self.standoff("auction", "--list-price", "200", "--aggression", "0.5,0.25").stdout
        self.assertRegex(shown, r"1 +0\.500 +240 +240\n +2 +0\.250")

    def test_each_screen_opens_with_its_answer_and_no_page_speaks_of_flags(self):
        (self.folder / "docs").symlink_to(ROOT / "docs")
        games, sheets = "docs/examples/games/", "docs/examples/matrix/"
        openings = {
            "solve duel:turns=5": "With best play",
            "export duel:turns=5 -o table.py": "A best response to this table gains",
            "eval duel:turns=5 uniform --games 4": "uniform can be beaten by",
            "eval duel:turns=5 studious --against nash --games 4": "studious gets",
            "exploit duel:turns=20 studious --games 2000": "The best response found",
            "play duel:turns=3 turtle turtle": "A draw",
            "tournament duel:turns=5 --games 2 --repeat 3": "the most titles",
            "tournament duel:turns=5 nash uniform --schedule round-robin": "nash takes the title",
            "solve jokenpo": "With best play",
            "export jokenpo -o guard.js": "No player can expect more than 5",
            "exploit jokenpo:rounds=6 ensemble:budget=1 --effort 0.01": "an informed player gains",
            "play jokenpo:rounds=5 constant:move=paper constant:move=rock": "paper wins, 5 to 0",
            "solve board:players=2 --games 500": "With this table",
            "exploit board:players=2 original --games 50": "bids",
            "auction docs/examples/board/auction.json": "Ann wins at 250",
            f"solve {games}kuhn.lua": "With best play",
            f"report {games}soccer.lua": "With best play",
            f"solve {sheets}penalty.csv": "who picks right 48%",
            f"solve {sheets}decks.csv": "Pick Wall 42%",
            f"solve {sheets}stag_hunt.csv --all": "3 extreme equilibria",
            f"solve {sheets}three_pennies.csv": "Ann gets",
            f"exploit {sheets}penalty.csv uniform": "uniform falls short",
            f"balance {sheets}penalty.csv": "should pick",
            f"balance {sheets}decks.csv": "are not sure to be worth a pick",
            f"balance {sheets}decks.csv --sweep Mill=0..12:2": "Mill comes into use",
        }
        for command, opening in openings.items():
            with self.subTest(command):
                first, *rest = self.standoff(*command.split(), "-o", "page.md").stdout.split("\n\n")[1:]
                self.assertIn(opening, " ".join(first.split()))
                self.assertNotIn(first, rest)
                body, footer = self.read("page.md").replace("\\", "").rsplit("\n---\n", 1)
                self.assertNotRegex(body, r"--[a-z]{3}| -o |standoff (play|exploit|balance)")
                self.assertIn("standoff " + command.split()[0], footer)

    def test_a_small_leak_shows_how_the_mixes_differ(self):
        rules = """return {start = {}, actions = function() return {"heads", "tails"} end,
                           step = function(_, one, other) return {reward = one == other and 1 or -1} end}"""
        table = self.standoff("exploit", self.write("pennies.lua", rules), "mix:0.501,0.499").stdout
        self.assertRegex(table, r"0\.00200 +it plays: +heads 50\.1%, tails 49\.9%\n +equilibrium: +heads 50\.0%")

    def test_an_agent_of_another_game_says_what_to_do(self):
        self.refused("eval", str(ROOT / "docs/examples/matrix/dilemma.csv"), "grim", saying=":rounds=200")
        self.refused("exploit", "board", "policy:python3 bot.py", saying="connect a program with jsonl:")
