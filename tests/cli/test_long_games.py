"""Samples, exact means and values describe one game, also when it is long or has forfeits."""

from lua_harness import LuaTest

ONLY = "{ 'a' }"
FIRST_LEGAL = """
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "move": print(json.dumps({"action": message["legal"][0]}), flush=True)
"""
MOSTLY_ILLEGAL = """
import json, random, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start": random.seed(message["seed"])
    if message["type"] == "move": print(json.dumps({"action": "a" if random.random() < 0.2 else "oops"}), flush=True)
"""
RUIN = """s.n = s.n + (a == b and 1 or -1)
    if s.n == 200 then return { reward = 1 } elseif s.n == 0 then return { reward = -1 } end
    return { state = s }"""


class LongGames(LuaTest):
    def result(self, game, agent, opponent, *flags):
        return self.json("eval", game, agent, "--against", opponent, *flags)["results"][0]

    def covers(self, result, mean):
        self.assertLessEqual(result["interval"][0], mean + 1e-6)
        self.assertGreaterEqual(result["interval"][1], mean - 1e-6)

    def slow(self):
        return self.game("return { reward = 1, state = s }", actions=ONLY, more="discount = 0.9999,")

    def test_a_gentle_discount_pays_its_whole_series(self):
        result = self.result(self.slow(), "nash", "nash", "--games=20")
        self.assertAlmostEqual(result["exact"]["mean"], 10_000, 5)
        self.assertAlmostEqual(result["mean"], 10_000, 5)
        self.assertAlmostEqual(self.result(self.slow(), "champion", "nash", "--games=1")["mean"], 10_000, 5)
        self.assertIn("wins 10000 after", self.standoff("play", self.slow(), "nash", "nash").stdout)

    def test_a_rare_ending_is_waited_for(self):
        for chance in (1e-4, 1e-8):
            step = f"return {{ {{ chance = 1 - {chance}, reward = 1, state = s }}, {{ chance = {chance}, reward = 1 }} }}"
            result = self.result(self.game(step, actions=ONLY), "uniform", "uniform")
            self.assertAlmostEqual(result["exact"]["mean"] * chance, 1, 6)
            self.assertAlmostEqual(result["mean"] * chance, 1, delta=0.1)
            self.covers(result, 1 / chance)

    def test_a_response_knows_its_payoff_where_rewards_can_pile_up(self):
        step = "local r = a == 1 and 1 or 0 return { { chance = 0.75, reward = r, state = s }, { chance = 0.25, reward = r } }"
        against = self.json("export", self.game(step), "--against=uniform", "-o", "t.csv")["against"]
        self.brackets(against, 4)

    def test_a_slow_walk_ends_in_wins_and_losses(self):
        game = self.game(RUIN, start="{ n = 50 }")
        result = self.result(game, "uniform", "uniform", "--games=400")
        self.assertEqual(result["draws"], 0)
        self.assertAlmostEqual(result["exact"]["win"], 50 / 200)
        self.covers(result, -0.5)
        self.write("bot.py", FIRST_LEGAL)
        self.assertEqual(self.result(game, "jsonl:python3 bot.py", "uniform", "--games=12")["draws"], 0)

    def test_a_quiet_count_is_no_stalemate(self):
        game = self.game("return s.n == 12000 and { reward = 1 } or { state = { n = s.n + 1 } }", actions=ONLY)
        result = self.result(game, "uniform", "uniform", "--games=2")
        self.assertEqual((result["mean"], result["exact"]["mean"]), (1, 1))

    def test_a_lead_may_still_be_lost_late(self):
        step = """if s.n == 0 then return { reward = 1, state = { n = 1 } } end
            return { { chance = 1 - 2e-5, state = s }, { chance = 0.5e-5, reward = -3 }, { chance = 1.5e-5 } }"""
        self.assertAlmostEqual(self.result(self.game(step, actions=ONLY), "uniform", "uniform", "--games=200")["losses"], 50, delta=20)

    def test_a_stalemate_is_a_draw(self):
        game = self.game("return a == 1 and { state = s } or { reward = 1 }")
        self.write("bot.py", FIRST_LEGAL)
        for agent in ("jsonl:python3 bot.py", self.write("wait.csv", "n,1,2\n0,1,0\n")):
            self.assertEqual(self.result(game, agent, "uniform", "--games=2")["draws"], 2)

    def test_a_duel_goes_on_while_it_may_be_decided(self):
        table = self.write("shy.csv", "ammo,opponent_ammo,load,bullet\n0,0+,1,0\n1+,0+,0.9999,0.0001\n")
        loader = self.write("loader.csv", "ammo,opponent_ammo,load\n0+,0+,1\n")
        game = "duel:turns=unlimited,max-ammo=3"
        result = self.result(game, table, loader, "--games=50")
        self.assertEqual(result["wins"], 50)
        self.assertAlmostEqual(result["exact"]["win"], 1)
        slow = self.write("slow.csv", "ammo,opponent_ammo,load,bullet,metal\n0,0+,0.00005,0,0.99995\n1+,0+,0,1,0\n")
        result = self.result(game, slow, self.write("t.csv", "ammo,opponent_ammo,thermal\n0+,0+,1\n"), "--games=30")
        self.assertEqual(result["wins"], 30)
        result = self.result(game, loader, loader, "--games=2")
        self.assertEqual((result["draws"], result["exact"]["draw"]), (2, 1))

    def test_an_exported_bot_of_a_long_game_is_not_called_exploitable(self):
        self.standoff("export", self.slow(), "--as", "jsonl", "-o", "bot.py")
        found = self.json("exploit", self.slow(), "jsonl:python3 bot.py", "--games=10", "--fail-above=0.01")
        self.assertAlmostEqual(found["exploitability"]["estimate"], 0, 2)

    def test_a_forfeit_loses_and_pays_the_worst_total(self):
        game = self.game("return { reward = a == 'a' and 11 or 10 }", actions="{ 'a', 'b' }")
        agent = "jsonl:python3 " + self.write("bot.py", MOSTLY_ILLEGAL)
        result = self.result(game, agent, "nash", "--games=30")
        self.assertEqual(result["losses"], result["forfeits"])
        self.assertAlmostEqual(result["mean"], 11 - result["forfeits"] / 30)
        found = self.json("exploit", game, agent, "--games=40")["exploitability"]
        self.assertAlmostEqual(found["upper"], 1)
        self.assertLessEqual(found["lower"], found["estimate"])
        self.assertAlmostEqual(found["estimate"], 0.8, delta=0.21)

    def test_a_bracket_around_the_limit_does_not_pass(self):
        rows = "".join(f"{n},0.501,0.499\n" for n in range(1, 200))
        table = self.write("biased.csv", "n,1,2\n" + rows)
        found = self.json("exploit", self.game(RUIN, start="{ n = 50 }"), table, "--fail-above=0.01", status=1)
        odds = 0.501 / 0.499
        truth = -0.5 - (2 * (odds**50 - 1) / (odds**200 - 1) - 1)
        self.assertLessEqual(found["exploitability"]["lower"], truth + 1e-9)
        self.assertGreaterEqual(found["exploitability"]["upper"], truth - 1e-9)
