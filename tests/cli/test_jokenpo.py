"""Solving, playing, exploiting and guarding jokenpô, as a user would."""

import json
import os
import shutil
import subprocess
import time

from harness import PROGRAM, ROOT, ProgramTest

DATA = ROOT / "tests" / "data" / "jokenpo"
EXAMPLES = ROOT / "docs" / "examples" / "jokenpo"
QUICK = ("--effort", "0.01")

# Plays what beats the button that its opponent hovers over.
READER = """
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "move":
        hover = message["state"]["opponent_signals"]["hover_ms"]
        reply = {"rock": "papel", "paper": "t", "scissors": "rock"}[max(hover, key=hover.get)]
        print(json.dumps({"action": reply}), flush=True)
"""


class JokenpoTest(ProgramTest):
    def mean(self, agent, opponent, *flags, game="jokenpo"):
        return self.json("eval", game, agent, "--against", opponent, *flags)["results"][0]["mean"]

    def exploit(self, agent, *flags, game="jokenpo"):
        return self.json("exploit", game, agent, *flags)


class Solving(JokenpoTest):
    def test_uniform_play_is_the_equilibrium_and_its_tables_are_agents(self):
        solved = self.json("solve", "jokenpo:rounds=7", "--state", "round=3", "-o", "solved.csv")
        self.assertEqual([solved[key] for key in ("value", "lower", "upper", "gap")], [0] * 4)
        self.assertEqual(solved["strategy"], dict.fromkeys(["rock", "paper", "scissors"], 1 / 3))
        self.standoff("export", "jokenpo", "-o", "table.csv", "-o", "table.json")
        for table in ("solved.csv", "table.csv", "table.json"):
            found = self.exploit(table, game="jokenpo:rounds=7")["exploitability"]
            self.assertEqual((found["upper"], found["method"]), (0, "exact"))
        self.refused("eval", "jokenpo", "solved.csv", saying="no row for round 8")

    def test_bad_agents_and_options_are_refused(self):
        for agent, saying in [
            ("ensemble:budgt=5", "did you mean 'budget'"),
            ("ensemble:budget=-1", "budget must be"),
            ("ensemble:epsilon=0.1/0.2", "or 4 separated by '/'"),
            ("ensemble:jitter=maybe", "on, off or a day's number"),
            ("mix:0.5,0.3", "rock, paper and scissors"),
            ("mix:rock=0.5,pedra=0.5", "rock, paper and scissors"),
            ("mix:rock=0.5,0.5", "rock, paper and scissors"),
            ("mix:0.5,0.3,0.3", "sum to 1.1"),
            ("sequence", "needs its moves"),
            ("cycle:moves=rpx", "not a list of moves"),
            ("iocaine:depth=2", "takes no options"),
        ]:
            self.refused("eval", "jokenpo", agent, saying=saying)
        self.refused("solve", "jokenpo", "--solver", "slow", saying="fast or glpk")
        self.refused("eval", "jokenpo", "wsls", "--against", "nash", "--sprt", "--seat", "2", saying="both seats")
        self.refused("solve", "jokenpo:rounds=0", saying="rounds must be")
        self.refused("exploit", "jokenpo", "human", saying="thousands of games")
        self.refused("exploit", "jokenpo", "wsls", "--trade-off", saying="needs the agent")


class Playing(JokenpoTest):
    def test_the_baselines_play_as_described(self):
        def moves(agent, opponent):
            game = self.json("play", "jokenpo:rounds=6", agent, opponent)
            return "".join(played["player_move"][0] for played in game["rounds"])

        self.assertEqual(moves("sequence:pedra-tesoura", "nash"), "rsrsrs")
        self.assertEqual(moves("wsls", "sequence:ssprss"), "rrrpps")
        self.assertEqual(moves("frequency", "sequence:spprrr"), "prsssp")
        self.assertEqual(moves("markov", "sequence:spspsp"), "pppsrs")

    def test_iocaine_wins_a_tournament_of_the_baselines_on_any_number_of_threads(self):
        flags = ("--schedule", "round-robin", "--games", "10")
        runs = [self.json("tournament", "jokenpo", *flags, "--threads", n) for n in "12"]
        self.assertEqual(runs[0], runs[1])
        self.assertEqual(runs[0]["standings"][0]["agent"], "iocaine")

    def test_the_model_outlives_a_game_and_the_bank_does_not(self):
        second = ("play", "jokenpo", "constant", "--game", "2")
        self.assertEqual(self.json(*second, "ensemble")["rounds"][0]["level"], 3)
        self.assertEqual(self.json(*second, "ensemble:memory=game")["rounds"][0]["level"], 0)
        game = self.json("play", "jokenpo", "signals", "ensemble:budget=2", "--game", "3")
        self.assertAlmostEqual(sum(played["ensemble_gain"] for played in game["rounds"]), -2)

    def test_a_kept_model_goes_on_as_if_the_games_were_one(self):
        agent = "ensemble:preset=deployed"
        play = ("play", "jokenpo:rounds=4", "human", agent, "--model", "me.json")
        rounds = self.json(*play, input="pedra\nlizard\nPAPER\nt\npe\n")["rounds"]
        self.assertEqual([played["player_move"][0] for played in rounds], list("rpsr"))
        rounds += self.json(*play, "--seed", "2", input="s s p r\n")["rounds"]
        self.write("all.json", json.dumps([{**played, "round": None} for played in rounds]))
        replayed = self.json("replay", "jokenpo", "all.json", "--agent", agent)
        self.assertEqual(replayed["largest_difference"], 0)
        self.standoff(*play, input="r\nr\n", status=2)
        self.assertEqual(json.loads(self.read("me.json"))["rounds"], 10)

    def test_a_kept_model_never_replaces_another_file(self):
        shutil.copy(DATA / "localstorage.json", self.folder)
        self.write("x.json", "{}")
        for name, saying in [("localstorage.json", "would replace"), ("x.json", "x.json has no")]:
            before = self.read(name)
            self.refused("play", "jokenpo", "cycle", "ensemble", "--model", name, saying=saying)
            self.assertEqual(self.read(name), before)

    def test_a_person_is_timed(self):
        command = [PROGRAM, "play", "jokenpo:rounds=1", "human", "ensemble", "--json"]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        with subprocess.Popen(command, **pipes) as game:
            os.read(game.stderr.fileno(), 1000)
            time.sleep(0.9)
            played = json.loads(game.communicate(b"r\n")[0])["rounds"][0]
        self.assertGreater(played["signals"]["decision_ms"], 875)


class OutsideBots(JokenpoTest):
    BLUFFER = f"jsonl:python3 '{EXAMPLES / 'bluffer.py'}'"

    def test_signals_go_both_ways(self):
        reader = "jsonl:python3 " + self.write("reader.py", READER)
        # A third of the rounds would be won without them. Seats change after each game.
        self.assertEqual(self.mean(self.BLUFFER, reader, "--games", "4"), 50)
        self.assertGreater(self.mean(self.BLUFFER, "ensemble:hover=9", "--games", "4"), 30)

    def test_bad_signals_forfeit_the_game(self):
        source = READER.replace(": reply", ': "r", "signals": {"switches": -1}')
        bot = "jsonl:python3 " + self.write("bot.py", source)
        result = self.json("eval", "jokenpo", bot, "--against", "nash", "--games", "2")
        self.assertEqual((result["results"][0]["forfeits"], result["results"][0]["mean"]), (2, -50))
        self.assertIn("signals.switches must be", result["first_forfeits"][0]["cause"])

    def test_the_learner_finds_a_rule_that_no_baseline_does(self):
        rule = """
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        seat, seen = message["seat"], [0, 0]
    elif message["type"] == "turn":
        seen.append(["rock", "paper", "scissors"].index(message["actions"][2 - seat]))
    elif message["type"] == "move":
        move = (seen[-1] * seen[-2] + len(seen) ** 2 // 7) % 3
        print(json.dumps({"action": "rps"[move]}), flush=True)
"""
        bot = "jsonl:python3 " + self.write("bot.py", rule)
        game = "jokenpo:rounds=12"
        found = self.exploit(bot, "--games", "200", "--save-response", "r.json", game=game)
        self.assertEqual(found["response"], "learner")
        self.assertGreater(found["exploitability"]["lower"], 11)
        self.assertIsNone(found["exploitability"]["upper"])
        self.assertEqual(self.mean("r.json", bot, "--games", "1", game=game), 12)


class Exploiting(JokenpoTest):
    def test_short_games_are_exact(self):
        found = self.exploit("ensemble:preset=deployed", *QUICK, game="jokenpo:rounds=7")
        self.assertEqual(found["exploitability"]["method"], "exact")
        for end in ("lower", "upper"):
            self.assertAlmostEqual(found["exploitability"][end], 4.866507693848, delta=1e-9)
        # Round 1 gives 0.7; round 2 gives 0.92 after a win, which has chance 0.8, and else 0.7.
        found = self.exploit("ensemble", "--threat", "signals", *QUICK, game="jokenpo:rounds=2")
        self.assertAlmostEqual(found["exploitability"]["lower"], 0.7 + 0.8 * 0.92 + 0.2 * 0.7)

    def test_each_threat_meets_its_reference_with_a_fraction_of_the_work(self):
        flags = ("--effort", "0.03", "--games", "10000")
        informed = self.exploit("ensemble", *flags)
        self.assertGreater(informed["exploitability"]["lower"], 43.4)
        self.assertLess(informed["exploitability"]["upper"], 43.97)
        changes = {part["part"]: part["change"] for part in informed["leaks"]["parts"]}
        self.assertEqual(changes["hover"], 0)
        self.assertEqual(min(changes, key=changes.get), "greedy reply")
        signals = self.exploit("ensemble", "--threat", "signals", *flags)["exploitability"]
        self.assertGreater(signals["lower"], 45.6093 - 0.05)
        self.assertAlmostEqual(signals["upper"], 45.609336235, delta=1e-8)
        blind = self.exploit("ensemble", "--threat", "blind", *flags, "--save-response", "b.csv")
        self.assertGreater(blind["exploitability"]["lower"], 40)
        cycle = self.mean("cycle:" + blind["cycle"]["moves"], "ensemble:memory=game")
        self.assertAlmostEqual(blind["cycle"]["gain"]["mean"], cycle, delta=0.6)
        self.assertGreater(self.mean("b.csv", "ensemble:memory=game"), 40)

    def test_a_seed_gives_one_result_on_any_number_of_threads(self):
        for flags in (["ensemble:jitter=on"], ["ensemble", "--threat", "blind"], ["iocaine"]):
            runs = [self.exploit(*flags, "--effort", "0.005", "--threads", n) for n in "13"]
            self.assertEqual(runs[0], runs[1])

    def test_foreseeable_bots_are_exact_and_their_responses_deliver(self):
        for mix in "mix:0.5,0.3,0.2", "mix:paper=30%,tesoura=0.2,rock=1/2":
            self.assertAlmostEqual(self.exploit(mix)["exploitability"]["upper"], 15)
        for agent in ("wsls", "frequency", "markov:order=2"):
            found = self.exploit(agent, "--save-response", "r.json")["exploitability"]
            self.assertEqual((found["lower"], found["method"]), (50, "exact"))
            self.assertEqual(self.mean("r.json", agent, "--games", "1"), 50)
        self.standoff("exploit", "jokenpo", "wsls", "--fail-above", "49", status=1)

    def test_play_alone_finds_nothing_in_uniform_play_and_much_in_the_ensemble(self):
        uniform = self.exploit("uniform", "--black-box", "--games", "500")
        self.assertEqual(uniform["exploitability"]["lower"], 0)
        found = self.exploit("ensemble:preset=deployed", "--black-box", "--games", "500")
        self.assertEqual(found["response"], "informed:preset=deployed")
        self.assertGreater(found["exploitability"]["lower"], 42)

    def test_a_budget_is_reported_and_reached(self):
        found = self.exploit(f"ensemble:config={EXAMPLES / 'careful.json'}", *QUICK)
        self.assertEqual(found["exploitability"]["upper"], 5)
        self.assertAlmostEqual(found["attack"]["most_expected"], 5, delta=1e-9)
        budgets = {row["budget"]: row for row in found["trade_off"]["budgets"]}
        self.assertAlmostEqual(budgets[0]["cycle"], 0)
        self.assertGreater(budgets[5]["cycle"], 0.95 * budgets[None]["cycle"])


class Guard(JokenpoTest):
    DRIVERS = {
        "drive.py": """from guard import *
bank = BUDGET
for wanted, move in {cases}:
    played = guard(wanted, bank); bank = settle(bank, played, move); print(*played)""",
        "drive.js": """const {{ BUDGET, guard, settle }} = require("./guard.js"); let bank = BUDGET;
for (const [wanted, move] of {cases}) {{
  const played = guard(wanted, bank); bank = settle(bank, played, move);
  console.log(...played); }}""",
        "drive.cpp": """#include <cstdio>
#include "guard.hpp"
struct Case {{ double wanted[3]; unsigned move; }} cases[] = {braced};
int main() {{ double bank = BUDGET; for (Case c : cases) {{
  auto p = guard({{{{c.wanted[0], c.wanted[1], c.wanted[2]}}}}, bank);
  bank = settle(bank, p, c.move);
  std::printf("%.17g %.17g %.17g\\n", p[0], p[1], p[2]); }} }}""",
    }

    def test_every_language_guards_as_the_ensemble_does(self):
        self.standoff("play", "jokenpo", "iocaine", "ensemble", "-o", "game.json")
        free, guarded = (
            self.json("replay", "jokenpo", "game.json", "--agent", agent)["rounds"]
            for agent in ("ensemble", "ensemble:budget=1.5")
        )
        self.assertNotEqual(free, guarded)
        names = ["rock", "paper", "scissors"]
        cases = [[list(r["ai_dist"].values()), names.index(r["player_move"])] for r in free]
        braced = str(cases).replace("[", "{").replace("]", "}")
        for name, source in self.DRIVERS.items():
            self.write(name, source.format(cases=cases, braced=braced))
        for name in ("guard.py", "guard.js", "guard.hpp"):
            self.standoff("export", "jokenpo", "--budget", "1.5", "-o", name)
        self.call("g++", "-std=c++11", "-Wall", "-Werror", "drive.cpp", "-o", "drive")
        commands = [["python3", "drive.py"], ["./drive"]]
        for command in commands + ([["node", "drive.js"]] if shutil.which("node") else []):
            chances = self.call(*command).stdout.split()
            expected = [chance for played in guarded for chance in played["ai_dist"].values()]
            self.assertEqual(len(chances), len(expected))
            for chance, wanted in zip(chances, expected):
                self.assertAlmostEqual(float(chance), wanted, delta=1e-12)

    def test_the_typed_guards_pass_their_checkers(self):
        if not shutil.which("tsc") or not shutil.which("mypy"):
            self.skipTest("needs tsc and mypy")
        self.standoff("export", "jokenpo", "-o", "guard.ts", "-o", "guard.py")
        self.call("tsc", "--strict", "--noEmit",  "guard.ts")
        self.call("mypy", "--strict", "--cache-dir=/dev/null", "guard.py")

    def test_the_guarded_example_beats_the_weak_and_holds_against_a_bluff(self):
        if not shutil.which("node"):
            self.skipTest("needs node")
        self.standoff("export", "jokenpo", "-o", "guard.js")
        page = f"jsonl:node '{EXAMPLES / 'guarded_page.js'}'"
        self.assertGreater(self.mean(page, "constant", "--games", "4"), 45)
        self.assertAlmostEqual(self.mean(page, OutsideBots.BLUFFER, "--games", "60"), -5, delta=2.5)
