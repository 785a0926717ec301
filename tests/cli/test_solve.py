import json
import os
import pty
import resource
import signal
import subprocess
import time

import duel_oracle
from harness import ACTIONS, PROGRAM, ProgramTest


class Solve(ProgramTest):
    def test_the_screen_shows_value_gap_and_corner(self):
        done = self.standoff("solve", "duel")
        self.assertEqual(done.stderr, "")
        self.assertRegex(done.stdout, r"worth 0\.0+ to seat 1 \(proven")
        self.assertRegex(done.stdout, r"Gap .* 338,350 states")
        self.assertRegex(done.stdout, r"1 +0 +0\.6087 +73\.8% +26\.2%")
        self.assertLess(len(done.stdout.splitlines()), 40)

    def test_a_state_can_be_checked_from_its_matrix(self):
        result = self.json("solve", "duel", "--state", "turn=64,ammo=2,opponent_ammo=63")
        self.assertEqual((result["kind"], result["format"]), ("solve", 1))
        self.assertAlmostEqual(result["value"], -0.941420271349, delta=1e-11)
        self.assertTrue(result["lower"] <= result["value"] <= result["upper"])
        mine = [result["strategy"][action] for action in ACTIONS]
        theirs = [result["opponent_strategy"][action] for action in ACTIONS]
        columns = [sum(p * x for p, x in zip(mine, column)) for column in zip(*result["payoffs"])]
        rows = [sum(p * x for p, x in zip(theirs, row)) for row in result["payoffs"]]
        self.assertAlmostEqual(min(columns), result["value"], delta=1e-10)
        self.assertAlmostEqual(max(rows), result["value"], delta=1e-10)

    def test_the_table_as_written_secures_the_value_for_either_seat(self):
        for seat, draw in (("1", -0.5), ("2", 0.5)):
            game = "duel:turns=12,max-ammo=5,draw-value=-0.5"
            result = self.json("solve", game, "--seat", seat, "-o", "t.csv")
            table = {
                (int(row["turn"]), int(row["ammo"]), int(row["opponent_ammo"])): row
                for row in self.rows("t.csv")
            }
            self.assertEqual(len(table), result["states"])
            self.assertEqual(table[0, 0, 0].get("seat", "1"), seat)
            secured = duel_oracle.secured(
                lambda *state: [float(table[state][action]) for action in ACTIONS], 12, draw, 5
            )
            self.assertAlmostEqual(secured, result["value"], delta=1e-10)

    def test_files_follow_their_extensions(self):
        files = ["-o", "a.json", "-o", "a.md", "-o", "a.CSV", "--decimal-comma"]
        printed = self.json("solve", "duel:turns=unlimited", "--up-to", "2", *files)
        self.assertEqual(json.loads(self.read("a.json")), printed)
        self.assertTrue(self.read("a.md").startswith("# Gun duel, unlimited turns\n"))
        rows = self.rows("a.CSV", delimiter=";")
        self.assertEqual(list(rows[0]), ["ammo", "opponent_ammo", "value", *ACTIONS])
        self.assertEqual(len(rows), 9)
        self.assertTrue(rows[3]["value"].startswith("0,60870541406"))

    def test_a_state_beyond_up_to_is_still_solved(self):
        result = self.json("solve", "duel:turns=unlimited", "--state", "ammo=30,opponent_ammo=30")
        self.assertTrue(-1e-9 < result["lower"] <= 0 <= result["upper"] < 1e-9)

    def test_a_missed_tolerance_gives_the_bracket_and_status_1(self):
        for game in ("duel", "duel:turns=unlimited,max-ammo=4"):
            result = self.json("solve", game, "--tolerance", "1e-18", status=1)
            self.assertTrue(1e-18 < result["gap"] < 1e-11)
            self.assertTrue(result["lower"] <= 0 <= result["upper"])
        screen = self.standoff("solve", "duel", "--tolerance", "1e-18", status=1).stdout
        self.assertIn("not reached", screen)

    def test_bad_usage_is_named(self):
        for line, saying in [
            ("", "name a command"),
            ("slove duel", "did you mean 'solve'"),
            ("solve", "needs GAME"),
            ("solve dual", "did you mean 'duel'"),
            ("solve duel extra", "unexpected argument 'extra'"),
            ("solve duel --treads 2", "did you mean '--threads'"),
            ("solve duel --threads 0", "--threads must be"),
            ("solve duel --seat 1 --seat 2", "given twice"),
            ("solve duel --tolerance -1", "--tolerance must be"),
            ("solve duel --tolerance", "--tolerance"),
            ("solve duel --solver cplex", "fast or glpk"),
            ("solve duel --fit-cbeta", "duel:turns=unlimited"),
            ("solve duel:turns=0", "turns must be"),
            ("solve duel:max-ammo=-1", "max-ammo must be"),
            ("solve duel:draw-value=nan", "draw-value must be"),
            ("solve duel:turns=1000000", "of memory"),
            ("solve duel --state turn=1,ammo=1", "opponent_ammo is missing"),
            ("solve duel --state turn=1,ammo=3,opponent_ammo=0", "on turn 3"),
            ("solve duel --state turn=100,ammo=0,opponent_ammo=0", "0 to 99"),
            ("solve duel:max-ammo=2 --state ammo=3,opponent_ammo=0", "never occurs"),
            ("solve duel:turns=unlimited --state turn=1,ammo=0,opponent_ammo=0", "leave out turn"),
            ("solve duel -o a.txt", "use .json, .csv, .nfg, .html, .md or .svg"),
            ("solve duel -o no/a.csv", "folder does not exist"),
            ("solve duel -o a.csv -o ./a.csv", "given twice"),
        ]:
            with self.subTest(line):
                self.refused(*line.split(), saying=saying)
        self.assertEqual(self.files(), [])

    def test_an_interrupted_run_keeps_the_earlier_file(self):
        self.write("t.csv", "earlier")
        for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            command = [PROGRAM, "solve", "duel:turns=200", "--solver", "glpk", "-o", "t.csv"]
            process = subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL)
            time.sleep(0.2)
            process.send_signal(stop)
            self.assertEqual(process.wait(timeout=30), -stop)
            self.assertEqual(self.read("t.csv"), "earlier")
            if stop != signal.SIGKILL:  # Not every file system has nameless files.
                self.assertEqual(self.files(), ["t.csv"])

    def test_a_failed_write_keeps_the_earlier_file(self):
        self.write("t.csv", "earlier")
        self.refused(
            *"solve duel:turns=30 -o t.csv".split(),
            saying="cannot write 't.csv'",
            status=3,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        )
        self.assertEqual((self.files(), self.read("t.csv")), (["t.csv"], "earlier"))

    def test_colour_needs_a_terminal_and_yields_to_no_color(self):
        for no_color, coloured in (("", True), ("1", False)):
            reader, writer = pty.openpty()
            environment = {**os.environ, "NO_COLOR": no_color, "TERM": "xterm"}
            subprocess.run([PROGRAM, "list"], stdout=writer, env=environment, check=True)
            self.assertEqual(b"\x1b[" in os.read(reader, 4096), coloured)
            os.close(reader)
            os.close(writer)
        self.assertNotIn("\x1b", self.standoff("list", "duel").stdout)
