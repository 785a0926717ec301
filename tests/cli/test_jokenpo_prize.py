"""The guard on the chance of winning a game of jokenpô, and the attacks on it."""

import functools
import itertools
import math
import runpy
import shutil

from harness import ROOT, ProgramTest

NAMES = ["rock", "paper", "scissors"]
DRIVERS = {
    "drive.py": """from guard import Guard
game = Guard()
for wanted, own, theirs in {cases}:
    print(*game.chances(wanted)); game.settle(own, theirs)""",
    "drive.js": """const game = new (require("./guard.js").Guard)();
for (const [wanted, own, theirs] of {cases}) {{ console.log(...game.chances(wanted)); game.settle(own, theirs); }}""",
    "drive.cpp": """#include <cstdio>
#include "guard.hpp"
struct Case {{ double wanted[3]; unsigned own, theirs; }} cases[] = {braced};
int main() {{ Guard game; for (Case c : cases) {{
  for (double p : game.chances({{{{c.wanted[0], c.wanted[1], c.wanted[2]}}}})) std::printf("%.17g ", p);
  game.settle(c.own, c.theirs); }} }}""",
}


def fair_chance(rounds):
    level = sum(math.comb(rounds, 2 * wins) * math.comb(2 * wins, wins) for wins in range(rounds // 2 + 1))
    return (1 - level / 3**rounds) / 2


class Prize(ProgramTest):
    def attack(self, agent, *flags, rounds=50):
        return self.json("exploit", f"jokenpo:rounds={rounds}", agent, "--goal", "win", "--effort", "0.01", *flags)

    def test_in_short_games_the_best_player_gets_most_of_the_budget_and_no_more(self):
        for rounds, budget in itertools.product((2, 5, 6), (0, 0.03, 0.1)):
            found = self.attack(f"ensemble:win-budget={budget}", rounds=rounds)
            self.assertEqual(found["exploitability"]["method"], "exact")
            self.assertAlmostEqual(found["win_chance_against_uniform"], fair_chance(rounds), places=14)
            # The first round is uniform, and may leave the player with no use for the bank.
            self.assertTrue(2 / 3 * budget - 1e-14 <= found["win_chance"]["upper"] - fair_chance(rounds) <= budget + 1e-14)

    def test_the_exported_guard_holds_even_if_the_player_picks_the_predictions(self):
        self.standoff("export", "jokenpo:rounds=4", "--win-budget", "0.1", "-o", "guard.py")
        code = runpy.run_path(str(self.folder / "guard.py"))

        @functools.cache
        def best(turn, lead, bank):
            if turn == 4:
                return float(lead > 0)
            chances = []
            for wanted, move in itertools.product(([1, 0, 0], [0.5, 0.5, 0]), range(3)):
                played = code["guard_win"](wanted, bank, turn, lead)
                left = code["settle_win"](bank, played, move, turn, lead)
                chances.append(sum(played[own] * best(turn + 1, lead + (0, 1, -1)[(move - own) % 3], left) for own in range(3)))
            return max(chances)

        self.assertAlmostEqual(best(0, 0, code["WIN_BUDGET"]), fair_chance(4) + 0.1, places=12)

    def test_no_exploiter_passes_the_bound_in_a_full_game(self):
        bound = fair_chance(50) + 0.05
        rivals = [word for name in ("informed", "signals", "blind", "informed-win", "signals-win", "learner") for word in ("--against", name)]
        found = self.json("eval", "jokenpo", "ensemble:win-budget=0.05", *rivals, "--games", "4", "--matches", "500")
        for result in found["results"]:
            self.assertLess(result["losses"] / 2000, bound + 3 * math.sqrt(0.25 / 2000), result["opponent"])
        chance = self.attack("ensemble:win-budget=0.05", "--games", "40000")["win_chance"]
        self.assertAlmostEqual(chance["upper"], bound)
        self.assertAlmostEqual(chance["estimate"], bound, delta=0.01)

    def test_a_budget_on_the_payoff_does_not_protect_the_prize(self):
        found = self.attack("ensemble:budget=5", "--threat", "signals")
        self.assertGreater(found["win_chance"]["lower"], 0.79)
        for row in found["trade_off"]["win_budgets"]:
            self.assertAlmostEqual(row["wins_ceiling"], 1 if row["win_budget"] is None else fair_chance(50) + row["win_budget"])

    def test_a_mix_is_beaten_best_by_minding_the_lead(self):
        # Paper wins 1/2 and loses 0.4, and rock wins 0.4 and loses 0.1. Ahead after one round, rock keeps the lead
        # with 0.9; level, paper takes it with 1/2. So rock first gives 0.4 * 0.9 + 0.5 * 0.5.
        found = self.attack("mix:0.5,0.1,0.4", "--save-response", "r.json", rounds=2)
        self.assertAlmostEqual(found["win_chance"]["estimate"], 0.61)
        result = self.json("eval", "jokenpo:rounds=2", "r.json", "--against", "mix:0.5,0.1,0.4", "--games", "40000")["results"][0]
        self.assertAlmostEqual(result["wins"] / 40000, 0.61, delta=0.01)
        played = self.attack("mix:0.5,0.1,0.4", "--black-box", "--games", "4000", rounds=2)["win_chance"]
        self.assertTrue(0.5 < played["lower"] <= 0.61)

    def test_every_language_guards_as_the_ensemble_does(self):
        self.standoff("play", "jokenpo", "iocaine", "ensemble", "-o", "game.json")
        free, guarded = (self.json("replay", "jokenpo", "game.json", "--agent", agent)["rounds"]
                         for agent in ("ensemble", "ensemble:budget=1.5,win-budget=0.03"))
        cases = [[list(r["ai_dist"].values()), NAMES.index(r["ai_move"]), NAMES.index(r["player_move"])] for r in free]
        for name, source in DRIVERS.items():
            self.write(name, source.format(cases=cases, braced=str(cases).replace("[", "{").replace("]", "}")))
        self.standoff("export", "jokenpo", "--budget", "1.5", "--win-budget", "0.03", "-o", "guard.py", "-o", "guard.js", "-o", "guard.hpp")
        self.call("g++", "-std=c++11", "-Wall", "-Werror", "drive.cpp", "-o", "drive")
        expected = [chance for played in guarded for chance in played["ai_dist"].values()]
        for command in [["python3", "drive.py"], ["./drive"]] + ([["node", "drive.js"]] if shutil.which("node") else []):
            chances = self.call(*command).stdout.split()
            self.assertEqual(len(chances), len(expected))
            self.assertLess(max(abs(float(chance) - wanted) for chance, wanted in zip(chances, expected)), 1e-10)

    def test_the_page_s_own_record_is_replayed_as_the_page_runs(self):
        record = str(ROOT / "tests/data/jokenpo/localstorage.json")
        usual, deployed, described = (self.json("replay", "jokenpo", record, *flags)["rounds"]
                                      for flags in ([], ["--agent", "ensemble:preset=deployed"], ["--agent", "ensemble"]))
        self.assertEqual(usual, deployed)
        self.assertNotEqual(usual, described)
