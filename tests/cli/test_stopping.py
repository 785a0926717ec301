"""Judging from play ends when its interval is tight, or when it is interrupted."""

import signal

from lua_harness import LuaTest, example

# It plays the first action that is open. After so many moves in all it interrupts its referee.
BOT = """import json, os, signal, sys, time
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] != "move":
        continue
    with open(sys.argv[1], "a") as count:
        count.write(".")
        if count.tell() == int(sys.argv[2]):
            os.kill(os.getppid(), signal.SIGINT)
            time.sleep(100)
    print(json.dumps({"action": message["legal"][0]}), flush=True)
"""
PENNIES = "return { reward = a == b and 1 or -1 }"


class Stopping(LuaTest):
    def test_a_plain_loss_needs_few_games(self):
        for game in self.game(PENNIES), self.write("pennies.csv", "1,-1\n-1,1\n"):
            with self.subTest(game):
                found = self.json("exploit", game, "mix:1,0", "--black-box")
                self.assertEqual((found["stopped"], round(found["exploitability"]["estimate"], 9)), ("tight", 1))
                self.assertTrue(0.99 <= found["exploitability"]["lower"] < 1)
                self.assertLess(found["sampling"]["fresh_games"], 4000)

    def test_a_penalty_that_is_never_paid_does_not_make_an_interval_tight(self):
        game = self.write("game.csv", "0,-1,1\n1,0,-1\n-1,1,0\n-1000,-1000,-1000\n")
        self.assertEqual(self.json("exploit", game, "mix:0.6,0.2,0.2,0", "--black-box")["stopped"], "budget")

    def test_more_effort_gives_a_narrower_interval(self):
        found = self.json("exploit", self.game(PENNIES), "mix:1,0", "--black-box", "--effort", "10")
        self.assertEqual(found["stopped"], "tight")
        self.assertGreaterEqual(found["exploitability"]["lower"], 0.999)

    def test_a_number_of_games_is_played_in_full(self):
        found = self.json("exploit", self.game(PENNIES), "mix:1,0", "--black-box", "--games", "20000")
        self.assertEqual(found["stopped"], "budget")
        self.assertEqual(found["sampling"]["learning_games"] + found["sampling"]["fresh_games"], 20000)

    def test_play_goes_on_while_the_verdict_is_open(self):
        self.standoff("exploit", self.game(PENNIES), "mix:1,0", "--black-box", "--fail-above", "0.998", status=1)

    def interrupted(self, game, moves, *flags):
        agent = f"jsonl:python3 {self.write('bot.py', BOT)} {self.write('count', '')} {moves}"
        found = self.json("exploit", game, agent, "--threads", "1", "--move-time", "60000", "--save-response", "r.json",
                          *flags, status=-signal.SIGINT)
        self.assertEqual(found["stopped"], "interrupted")
        self.assertNotIn("r.json", self.files())
        return found["exploitability"]

    def test_an_interruption_gives_what_is_known_by_then(self):
        # The game, the bot's true exploitability, the budget, and a move early and late in it.
        for game, truth, games, early, late in [
            (self.game(PENNIES), 1, 60, 1, 55),
            (self.write("pennies.csv", "1,-1\n-1,1\n"), 1, 40, 5, 38),
            (example("kuhn"), 17 / 18, 40, 5, 58),
            ("jokenpo:rounds=1", 1, 20, 5, 62),
        ]:
            with self.subTest(game):
                found = self.interrupted(game, early, "--games", str(games))
                self.assertEqual((found["lower"], found["estimate"]), (0, None))
                found = self.interrupted(game, late, "--games", str(games))
                self.assertLessEqual(found["lower"], truth)
                self.assertGreater(found["estimate"], 0)
