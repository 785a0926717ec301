"""Whatever an outside bot does wrong costs it a game, and nothing of it outlives the run."""

import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

from harness import PROGRAM, ProgramTest

SCRIPT = Path(__file__).with_name("scripted_bot.py")
# Two games of two turns pass before each process's third question, so every second game is lost.
MATCH = ["--against", "opportunist", "--games", "4"]


def scripted(fault):
    return "bot=stdio:" + shlex.join([sys.executable, str(SCRIPT), fault])


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")")[-1].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


class Misbehaving(ProgramTest):
    def test_each_fault_forfeits_one_game_and_the_bot_is_restarted(self):
        for fault, cause, limit in [
            ("raise", "exited with code 1", "30"),
            ("signal", "killed by signal KILL", "30"),
            ("stall", "no answer within 0.3 s", "300ms"),
            ("trickle", "no answer within 0.3 s", "0.3"),
            ("late", "no answer within 0.3 s", "0.3s"),
            ("close-stdin", "no answer within 0.3 s", "0.3"),
            ("flood-stdout", "flooded its standard output", "30"),
            ("flood-stderr", "flooded its standard error", "30"),
            ("close-stdout", "closed its standard output", "30"),
            ("nonsense", "fire!", "30"),
            ("twice", "more than one line", "30"),
        ]:
            with self.subTest(fault):
                report = self.json(
                    "eval", "duel:turns=2", scripted(fault), *MATCH, "--move-time", limit
                )
                result = report["results"][0]
                self.assertEqual([result[key] for key in ("draws", "losses", "forfeits")], [2] * 3)
                self.assertIn(cause, report["first_forfeits"][0]["cause"])

    def test_the_screen_shows_the_cause_and_keeps_the_bots_text_as_text(self):
        self.assertIn(
            "ZeroDivisionError", self.standoff("eval", "duel:turns=2", scripted("raise"), *MATCH).stdout
        )
        screen = self.standoff("eval", "duel:turns=2", scripted("nonsense"), *MATCH).stdout
        self.assertIn(r"\xff\x1b[2Jfire!", screen)

    def test_an_opponents_forfeits_count_as_wins(self):
        report = self.json("eval", "duel:turns=2", "opportunist", "--against", scripted("raise"), "--games=4")
        result = report["results"][0]
        self.assertEqual((result["wins"], result["opponent_forfeits"], result["forfeits"]), (2, 2, 0))

    def test_a_bot_that_keeps_stalling_is_not_waited_for_in_every_game(self):
        report = self.json(
            "eval", "duel", scripted("stall"), "--against=opportunist", "--games=100000", "--move-time=0.1"
        )
        self.assertEqual(report["results"][0]["forfeits"], 100_000)

    def test_a_bot_that_cannot_play_stops_the_run(self):
        self.refused("eval", "duel", "stdio:./absent", saying="cannot start './absent'")
        self.write("quiet.py", "import sys\nout = open(1, 'w')\nfor line in sys.stdin: out.write('0\\n')")
        self.refused(
            "eval", "duel", "stdio:python3 quiet.py", "--start-time=0.5", "--move-time=0.1", saying="flush"
        )
        self.write("broken.py", "def (")
        for protocol in ("stdio", "exitcode", "jsonl"):
            said = self.standoff("tournament", "duel", f"--add={protocol}:python3 broken.py", status=2)
            self.assertRegex(said.stderr, r"(?s)never answered.*SyntaxError")

    def test_exitcode_and_jsonl_bots_forfeit_too(self):
        self.write("code.sh", '[ "$2" = 1 ] && exit 7; exit 48')
        self.write("lines.sh", """while read -r line; do case $line in *move*) echo '{"action":"plasma"}';; esac; done""")
        for agent, cause in [("exitcode:sh code.sh", "code 7"), ("jsonl:sh lines.sh", "legal")]:
            report = self.json("eval", "duel", agent, *MATCH)
            self.assertEqual(report["results"][0]["forfeits"], 4)
            self.assertIn(cause, report["first_forfeits"][0]["cause"])

    def pids(self):
        path = self.folder / "pids"
        return path.read_text().split() if path.exists() else []

    def test_no_descendant_survives_a_run(self):
        self.standoff("eval", "duel:turns=2", scripted("descendants"), *MATCH)
        self.assertEqual([is_alive(pid) for pid in self.pids()], [False] * 3)

    def interrupt(self, number, *prefix):
        command = [*prefix, PROGRAM, "eval", "duel", scripted("stubborn"), *MATCH, "--move-time=500"]
        with subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL) as run:
            self.assertTrue(wait_until(lambda: len(self.pids()) == 3))
            run.send_signal(number)
            self.assertEqual(run.wait(timeout=30), -number)
        pids = self.pids()
        (self.folder / "pids").unlink()
        return pids

    def test_no_descendant_survives_an_interruption(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            self.assertEqual([is_alive(pid) for pid in self.interrupt(number)], [False] * 3)

    def test_even_a_killed_run_takes_the_bots_group_with_it(self):
        for prefix in ([], ["sh", "-c", 'ulimit -n 60; exec "$@"', "sh"]):
            *group, escaped = self.interrupt(signal.SIGKILL, *prefix)
            self.call("sh", "-c", f"kill {escaped}")
            self.assertTrue(wait_until(lambda group=group: not any(map(is_alive, group))))

    def test_a_suspension_costs_no_game(self):
        # On its second move the bot stops standoff for longer than the deadline, as a scheduler would.
        self.write("bot.sh", """moves=0
            while read -r line; do
              [ "$line" = F ] || continue
              moves=$((moves + 1))
              if [ $moves = 2 ]; then kill -STOP $PPID; sleep 1.5; kill -CONT $PPID; sleep 0.1; fi
              echo -
            done""")
        self.assertEqual(self.json("eval", "duel:turns=2", "stdio:sh bot.sh", *MATCH)["first_forfeits"], [])
