"""Seats are shared evenly, places follow the payoffs, and a bot is the same bot in either seat."""

import shlex
from pathlib import Path

from harness import ROOT
from lua_harness import LuaTest

PENALTY = str(ROOT / "docs/examples/matrix/penalty.csv")
CAVEMEN = str(ROOT / "tests/data/lua/cavemen.lua")
DILEMMA = ',C,D\nC,"(3, 3)","(0, 5)"\nD,"(5, 0)","(1, 1)"\n'
ECHO = """
import json, sys
last = {}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start": seat, other = message["seat"], message["players"][2 - message["seat"]]
    if message["type"] == "turn": last[other] = message["actions"][2 - seat]
    if message["type"] == "move": print(json.dumps({"action": last.get(other, "C")}), flush=True)
"""
MOODY = """
if [ $((STANDOFF_SEED % 10)) = 0 ]; then move=0; else move=-; fi
while read -r line; do [ "$line" = F ] && echo $move; done
"""


class Seats(LuaTest):
    def standings(self, *arguments):
        return {row["agent"]: row for row in self.json("tournament", *arguments)["standings"]}

    def test_an_agent_is_not_better_than_itself_in_odd_matches(self):
        for seed in range(5):
            test = self.json("eval", PENALTY, "nash", "--against=nash", "--sprt", "--games=3", f"--seed={seed}")
            self.assertIn(test["sprt"]["verdict"], ("equal", "undecided"))

    def test_single_games_share_the_first_seat(self):
        game = self.write("first_wins.csv", "1,1\n1,1\n")
        for schedule in ("round-robin", "elimination"):
            result = self.json("tournament", game, "a=nash", "b=nash", f"--schedule={schedule}", "--games=1", "--repeat=50")
            self.assertEqual(result["titles"], {"a": 25, "b": 25})

    def test_a_lost_game_of_an_odd_match_is_shown_again(self):
        for seed in range(12):
            run = ["eval", "duel", "nash", "--against=cbeta", "--games=1", "--matches=40", f"--seed={seed}"]
            command = self.json(*run)["results"][0]["replay_loss"]
            self.assertEqual(self.json(*shlex.split(command)[1:])["winner"], "cbeta", command)

    def test_the_exact_mean_covers_both_seats(self):
        # The equilibrium gives 3 to one seat and 1 to the other.
        game = self.write("split.csv", ',a,b\na,"(0, 0)","(3, 1)"\nb,"(1, 3)","(0, 0)"\n')
        result = self.json("eval", game, "nash", "--against=nash")["results"][0]
        self.assertAlmostEqual(result["exact"]["mean"], result["mean"], delta=0.15)
        game = self.write("uneven.csv", ',x\na,"(5, 2)"\n')
        self.assertEqual(self.json("eval", game, "nash", "--against=nash", "--seat=2")["results"][0]["exact"]["mean"], 2)

    def test_ratings_are_on_the_elo_scale(self):
        step = "local p = 1 / (1 + 10 ^ ((b - a) / 4)) return { { chance = p, reward = 1 }, { chance = 1 - p, reward = -1 } }"
        field = [self.write("weak.csv", "n,1,2\n0,1,0\n"), self.write("strong.csv", "n,1,2\n0,0,1\n")]
        rows = self.standings(self.game(step), *field, "--schedule=round-robin", "--games=100000")
        self.assertAlmostEqual(rows["strong.csv"]["rating"] - rows["weak.csv"]["rating"], 100, delta=5)

    def test_places_go_by_payoff_where_that_is_no_constant_sum(self):
        echo = "jsonl:python3 " + self.write("echo.py", ECHO)
        run = [self.write("dilemma.csv", DILEMMA), f"a={echo}", f"b={echo}", "defect=mix:0,1", "--games=200"]
        rows = self.standings(*run, "--schedule=round-robin")
        self.assertEqual([(name, row["payoff"]) for name, row in rows.items()], [("a", 799), ("b", 799), ("defect", 408)])
        for _ in range(2):
            self.assertEqual(list(self.standings(*run, "--journal=j")), ["a", "b", "defect"])

    def test_the_default_interval_allows_for_a_rare_mood(self):
        agent = "stdio:sh " + self.write("moody.sh", MOODY)
        for seed in range(10):
            lower, upper = self.json("eval", "duel:turns=2", agent, "--against=gunclub", f"--seed={seed}")["results"][0]["interval"]
            self.assertLess(upper - lower, 0.3)
            self.assertGreater(upper - lower, 0.1)

    def test_an_exported_bot_plays_either_seat(self):
        uneven = self.game("return { reward = a == 'x' and b == 'q' and 1 or a == 'y' and -1 or 0 }",
                           actions="player == 1 and { 'x', 'y' } or { 'p', 'q' }", name="uneven.lua")
        for game, seat, command in [(f"{CAVEMEN}:turns=6", 1, "python3 b.py"), (uneven, 2, "python3 b.py"), (uneven, 1, "node b.js")]:
            exported = self.json("export", game, "--as=jsonl", f"--seat={seat}", "-o", command.split()[1])
            self.assertEqual(exported["other_seat"]["seat"], 3 - seat)
            result = self.json("tournament", game, f"bot=jsonl:{command}", "uniform", "--schedule=round-robin")
            self.assertEqual(result["first_forfeits"], [])
            self.assertEqual(result["winner"], "bot")

    def test_a_typed_table_is_one_bot_in_both_seats(self):
        table = CAVEMEN.replace(".lua", "_typed.csv")
        for seat in (1, 2):
            self.assertAlmostEqual(self.json("exploit", CAVEMEN, table, f"--seat={seat}")["exploitability"]["upper"], 0.6601, 4)
        claimed = self.json("export", CAVEMEN, "--against", table, "--max-exploitability=0.05", "-o", "a.csv")["against"]["mean"]
        self.assertAlmostEqual(claimed, 0.118, delta=0.002)
        earned = self.json("eval", CAVEMEN, "a.csv", "--against", table + ":seat=1")["results"][0]["exact"]["mean"]
        self.assertAlmostEqual(earned, claimed)

    def test_seats_that_list_their_actions_in_other_orders_ask_whose_a_table_is(self):
        rules = Path(CAVEMEN).read_text().replace('{ "S", "P", "B" }', 'p == 1 and { "S", "P", "B" } or { "B", "P", "S" }')
        self.refused("exploit", self.write("order.lua", rules), CAVEMEN.replace(".lua", "_typed.csv"), "--seat=2", saying="names no seat")

    def test_a_lost_game_is_shown_with_the_ids_that_it_had(self):
        bot = self.write("ids.sh", 'while read -r line; do case $line in I1) move=-;; I*) move=0;; F) echo $move;; esac; done')
        result = self.json("eval", "duel:turns=2", f"stdio:sh {bot}", "--against=turtle", "--against=gunclub", "--games=2")
        self.assertEqual(self.json(*shlex.split(result["results"][1]["replay_loss"])[1:])["winner"], "gunclub")
