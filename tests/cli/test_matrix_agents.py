"""`exploit`, `export`, `eval`, `play` and `tournament` on matrix files."""

import json
import runpy
import shlex
import sys

from harness import ROOT, ProgramTest

EXAMPLES = ROOT / "docs" / "examples" / "matrix"
RPS = str(EXAMPLES / "rock_paper_scissors.nfg")
STAG_HUNT = str(EXAMPLES / "stag_hunt.csv")
# The value is 1/7, from (3/7, 4/7) against (2/7, 5/7, 0).
LOPSIDED = ",x,y,z\na,3,-1,4\nb,-2,1,4\n"

BEST_REPLY_BOT = """
import json, sys
seen = None
for message in map(json.loads, sys.stdin):
    if message["type"] == "start":
        seat, game = message["seat"] - 1, message["options"]
    elif message["type"] == "turn":
        seen = game["rows"].index(message["actions"][1 - seat])
    elif message["type"] == "move":
        best = 0 if seen is None else max(range(3), key=lambda a: game["payoffs"][a][seen][0])
        print(json.dumps({"action": message["legal"][best]}), flush=True)
"""


class ExploitFromPlay(ProgramTest):
    def test_a_program_is_judged_on_fresh_games(self):
        # It answers a fixed reply with what beats it, so the first game of each match is all it loses.
        self.write("bot.py", BEST_REPLY_BOT)
        found = self.json("exploit", RPS, f"jsonl:{sys.executable} bot.py", "--games", "400")
        self.assertEqual((found["exploitability"]["lower"], found["exploitability"]["estimate"]), (0, 0))
        self.write("bot.py", BEST_REPLY_BOT.replace('["legal"][best]', '["legal"][0]'))
        command = "exploit", RPS, f"jsonl:{sys.executable} bot.py", "--games", "400"
        found = self.json(*command, "--fail-above", "0.9", "--save-response", "r.csv", status=1)
        self.assertEqual((found["best_response"], found["exploitability"]["estimate"]), ("paper", 1))
        self.assertEqual(self.json("play", RPS, "mix:rock=1", "r.csv")["winner"], "r.csv")

    def test_the_bounds_hold_the_exact_figure_in_either_seat(self):
        # Against x and y in equal shares, row a gets 1, which is 6/7 above the value. Against a and b
        # in equal shares, column y pays 0.
        self.write("game.csv", LOPSIDED)
        for seat, mix, exact, reply in ("2", "mix:0.5,0.5,0", 6 / 7, "a"), ("1", "mix:0.5,0.5", 1 / 7, "y"):
            command = "exploit", "game.csv", mix, "--seat", seat, "--black-box"
            found = self.json(*command, "--threads", "2")
            self.assertEqual(found, self.json(*command, "--threads", "1"))
            gain = found["exploitability"]
            self.assertEqual((found["best_response"], gain["method"]), (reply, "black-box"))
            self.assertTrue(exact - 0.1 < gain["lower"] <= exact <= gain["upper"], gain)
            self.assertAlmostEqual(gain["estimate"], exact, delta=0.05)


class Exploit(ProgramTest):
    def test_a_mix_and_its_best_response(self):
        for agent in "mix:0.5,0.3,0.2", "mix:50%,3/10,.2", "mix:Paper=0.3,rock=0.5,scissors=0.2":
            found = self.json("exploit", RPS, agent, "--save-response", "reply.csv")
            self.assertEqual(found["exploitability"]["estimate"], 0.3)
            self.assertEqual(found["best_response"], "paper")
        self.assertEqual([row["probability"] for row in self.rows("reply.csv")], ["0", "1", "0"])
        self.standoff("exploit", RPS, agent, "--fail-above", "0.3")
        self.standoff("exploit", RPS, agent, "--fail-above", "0.29", status=1)

    def test_exploitability_is_counted_beyond_the_value(self):
        self.write("game.csv", LOPSIDED)
        for agent, seat, expected, reply in [
            ("uniform", "1", 1 / 7, "y"),
            ("uniform", "2", 13 / 7, "a"),
            ("nash", "1", 0, "x"),
            ("mix:0,1,0", "2", 6 / 7, "b"),
        ]:
            found = self.json("exploit", "game.csv", agent, "--seat", seat)
            self.assertEqual(found["exploitability"]["estimate"], expected)
            self.assertEqual(found["best_response"], reply)

    def test_a_general_sum_game_is_judged_by_its_security_level(self):
        found = self.json("exploit", STAG_HUNT, "mix:stag=1")
        self.assertEqual((found["best_response"], found["security_level"]), ("stag", 2))
        self.assertEqual(found["exploitability"]["upper"], 2)

    def test_bad_mixes(self):
        self.write("game.csv", LOPSIDED)
        for agent, saying in [
            ("mix:0.5,0.4", "sum to 0.9"),
            ("mix:0.5,0.3,0.2", "seat 1 has 2 actions"),
            ("mix:1.5,-0.5", "'-0.5' is no probability"),
            ("mix:a=0.5,a=0.5", "given twice"),
            ("mix:c=1", "no action 'c'"),
            ("mix:", "needs probabilities"),
            ("human", "too many for a person"),
            ("game.csv", "holds no strategy"),
        ]:
            self.refused("exploit", "game.csv", agent, saying=saying)


class Export(ProgramTest):
    def test_every_language_plays_the_same_whatever_the_labels(self):
        names = ['"); ??/ é😀\\', "*/ {x} '''"]
        cells = ['"' + name.replace('"', '""') + '"' for name in names]
        self.write("game.csv", f",x,y\n{cells[0]},3,-1\n{cells[1]},-2,1\n")
        files = [f"t.{extension}" for extension in ("py", "js", "ts", "hpp", "csv", "json")]
        self.standoff("export", "game.csv", *(word for name in files for word in ("-o", name)))

        draws, expected = [-1, 0.42, 0.43, 2], [names[0], names[0], names[1], names[1]]
        table = runpy.run_path(str(self.folder / "t.py"))
        self.assertEqual(table["probabilities"](), [3 / 7, 4 / 7])
        self.assertEqual(list(map(table["choose"], draws)), expected)
        script = f"for (const u of {draws}) console.log(require('./t.js').choose(u))"
        self.assertEqual(self.call("node", "-e", script).stdout.splitlines(), expected)
        self.call("tsc", "--strict", "--noEmit", "--skipLibCheck", "--lib", "es5", "t.ts")
        calls = "".join(f"std::puts(choose({u}));" for u in draws)
        self.write("main.cpp", f'#include <cstdio>\n#include "t.hpp"\nint main() {{{calls}}}')
        self.call("g++", "-std=c++11", "-Wall", "-Werror", "main.cpp")
        self.assertEqual(self.call("./a.out").stdout.splitlines(), expected)
        for name in "t.csv", "t.json":
            self.assertLess(self.json("exploit", "game.csv", name)["exploitability"]["upper"], 1e-15)
            self.refused("exploit", "game.csv", name, "--seat", "2", saying="--seat 2")

    def test_the_stated_exploitability_is_that_of_the_file(self):
        game = str(EXAMPLES / "penalty.csv")
        stated = self.json("export", game, "--seat", "2", "-o", "t.csv")["exploitability"]
        self.assertEqual(self.json("exploit", game, "t.csv", "--seat", "2")["exploitability"], stated)
        self.assertTrue(0 < stated["upper"] <= 1e-3)

    def test_a_limit_that_cannot_be_met_writes_nothing(self):
        self.write("game.csv", "1,0\n0,0.12345678901234567891")
        self.standoff("export", "game.csv", "-o", "t.py", "--max-exploitability", "0", status=1)
        self.assertEqual(self.files(), ["game.csv"])

    def test_winning_the_most_within_a_limit(self):
        # Against rock, the gain is paper less scissors. With no reply earning more than e, paper
        # exceeds rock by at most e and rock exceeds scissors by at most e: the gain is at most 2e.
        for limit, gain in (0, 0), (0.1, 0.2), (1, 1), (5, 1):
            flags = ["--against", "mix:rock=1", "--max-exploitability", str(limit)]
            found = self.json("export", RPS, "-o", "t.csv", *flags)
            self.assertAlmostEqual(found["payoff"], gain, delta=0.0021 * gain)
            self.assertLessEqual(found["exploitability"]["lower"], limit)

    def test_a_general_sum_game_exports_only_a_best_response(self):
        self.refused("export", STAG_HUNT, "-o", "t.json", saying="--against")
        self.standoff("export", STAG_HUNT, "-o", "t.json", "--against", "mix:0.7,0.3")
        self.assertEqual(json.loads(self.read("t.json"))["strategy"], {"stag": 1, "hare": 0})


class Arena(ProgramTest):
    def test_eval_matches_the_expected_payoff_on_any_number_of_threads(self):
        self.write("game.csv", "3;-1;4\n-2;1;4,0\n")
        command = ["eval", "game.csv", "mix:0,1,0", "--seat", "2", "--decimal-comma"]
        command += ["--games", "2000", "--matches", "4"]
        results = self.json(*command, "--threads", "1")["results"]
        self.assertEqual(self.json(*command, "--threads", "3")["results"], results)
        for result, (opponent, mean) in zip(results, [("uniform", 0), ("nash", -1 / 7)]):
            self.assertEqual(result["opponent"], opponent)
            self.assertAlmostEqual(result["mean"], mean, delta=0.04)

    def test_a_lost_game_can_be_played_again(self):
        screen = self.standoff("eval", RPS, "mine=uniform", "--against", "nash").stdout
        command = shlex.split(screen[screen.index("standoff play") :])
        self.assertEqual(self.json(*command[1:])["winner"], "nash")

    def test_a_person_plays_by_name_or_number(self):
        for typed in "lizard\nPaper\n", "2\n":
            game = self.json("play", RPS, "human", "mix:rock=1", input=typed)
            self.assertEqual((game["histories"], game["payoffs"]), (["paper", "rock"], [1, -1]))
        self.standoff("play", RPS, "human", "nash", status=2)

    def test_a_program_learns_from_the_messages_and_pays_for_faults(self):
        self.write("bot.py", BEST_REPLY_BOT)
        bot = f"jsonl:{sys.executable} bot.py"
        (result,) = self.json("eval", RPS, bot, "--against", "mix:rock=1", "--games", "20")["results"]
        self.assertEqual((result["wins"], result["draws"]), (19, 1))
        self.write("bot.py", BEST_REPLY_BOT.replace('message["legal"][best]', '"x" if best else "rock"'))
        (result,) = self.json("eval", RPS, bot, "--against", "mix:rock=1", "--games", "20")["results"]
        self.assertEqual((result["forfeits"], result["losses"], result["mean"]), (10, 10, -0.5))

    def test_a_tournament(self):
        agents = ["rock=mix:1,0,0", "paper=mix:0,1,0", "stone=mix:rock=1"]
        standings = self.json("tournament", RPS, *agents, "--schedule", "round-robin")["standings"]
        self.assertEqual((standings[0]["agent"], standings[0]["points"]), ("paper", 200))
        self.write("game.csv", LOPSIDED)
        self.refused("tournament", "game.csv", "--add", "mix:1,0", saying="seat 2 has 3 actions")
