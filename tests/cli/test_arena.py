"""eval, play, replay and tournament with built-in agents."""

import shlex

from harness import ProgramTest

WORKED = ["001-000-1201101001----2", "00-10-=1-==--0100-1---1"]
FIELD = ["studious", "notsopatient", "cbeta", "hansolo", "monte"]


class Arena(ProgramTest):
    def test_threads_do_not_change_any_output(self):
        for command in (
            ["tournament", "duel", *FIELD, "--games=10", "--repeat=3"],
            ["tournament", "duel", *FIELD, "--games=10", "--repeat=2", "--schedule=round-robin"],
            ["eval", "duel", "studious", "--games=10", "--matches=3"],
            ["eval", "duel", "studious", "--against=fated", "--sprt"],
        ):
            one, two = (self.json(*command, "--threads", n) for n in "12")
            self.assertEqual(one, two)
            self.assertNotEqual({**self.json(*command, "--seed=2"), "seed": 1}, one)

    def test_eval_meets_all_baselines_and_its_totals_add_up(self):
        results = self.json("eval", "duel", "turtle", "--games=20", "--matches=2", "-o", "r.csv")["results"]
        self.assertEqual(len(results), 19)
        for result, row in zip(results, self.rows("r.csv")):
            self.assertEqual(result["wins"] + result["draws"] + result["losses"], 40)
            self.assertEqual(result["mean"], (result["wins"] - result["losses"]) / 40)
            self.assertTrue(result["interval"][0] <= result["mean"] <= result["interval"][1])
            self.assertEqual((row["opponent"], int(row["wins"])), (result["opponent"], result["wins"]))

    def test_luck_against_one_of_many_opponents_is_no_lead(self):
        # Uniform play is level with any opponent.
        words = ["eval", "jokenpo:rounds=1", "uniform", "--against", "ensemble", *["--against", "cycle"] * 9]
        lucky = []
        for seed in range(150):
            lower, upper = self.json(*words, "--seed", str(seed))["results"][0]["interval"]
            if lower > 0 or upper < 0:
                lucky.append(seed)
        self.assertTrue(lucky)
        for seed in lucky:
            self.assertIn("ahead of 0 opponents, behind 0,", self.standoff(*words, "--seed", str(seed)).stdout)

    def test_the_printed_command_replays_a_loss(self):
        for game, seat in (("duel", "1"), ("duel:turns=9,draw-value=-1", "2")):
            report = self.json("eval", game, "my=studious", "--games=30", "--seed=5", "--seat", seat)
            for result in report["results"]:
                self.assertEqual(result["replay_loss"] is None, result["losses"] == 0)
                if result["losses"]:
                    shown = self.json(*shlex.split(result["replay_loss"])[1:])
                    self.assertEqual(shown["winner"], result["opponent"])

    def test_a_sequential_test_stops_when_the_answer_is_clear(self):
        for agent, opponent, verdict in [
            ("cbeta", "uniform", "better"),
            ("deceptive", "nash", "worse"),
            ("fated", "fated", "equal"),
        ]:
            report = self.json("eval", "duel", agent, "--against", opponent, "--sprt")
            self.assertEqual(report["sprt"]["verdict"], verdict)
            self.assertLess(report["matches"], 1000 if verdict == "equal" else 100)
        self.refused("eval", "duel", "cbeta", "--sprt", saying="one --against")

    def test_elimination_follows_the_contests_rules(self):
        # The opportunist always beats gunclub, and two gunclubs always draw.
        report = self.json("tournament", "duel", "gunclub", "gunclub", "--add=top=opportunist")
        rows = [(row["agent"], row["points"], row["rounds"]) for row in report["standings"]]
        self.assertEqual(rows, [("top", 200, [200]), ("gunclub", 0, [0]), ("gunclub#2", 0, [0])])
        report = self.json("tournament", "duel", "a=gunclub", "b=gunclub", "--repeat=2")
        self.assertEqual((report["winner"], report["titles"]), (None, {"a": 0, "b": 0}))

    def test_a_cycle_of_entrants_shares_the_nash_weight_however_many_copies_enter(self):
        cycle = ["gunclub", "opportunist", "plasma", "plasma"]
        standings = self.json("tournament", "duel", *cycle, "--schedule=round-robin")["standings"]
        weights = {row["agent"]: round(row["nash_weight"] * 6, 4) for row in standings}
        self.assertEqual(weights, {"gunclub": 2, "opportunist": 2, "plasma": 1, "plasma#2": 1})
        for row in standings:
            self.assertAlmostEqual(row["nash_average"], 0, delta=1e-6)

    def test_the_worked_game_replays(self):
        self.write("game.txt", f"\ufeffPlayer 1: {WORKED[0]}\r\nPlayer 2: {WORKED[1]}\r\n")
        for record in (WORKED, ["game.txt"]):
            report = self.json("replay", "duel", *record)
            self.assertEqual((report["result"], len(report["turns"])), ("loss", 23))
        self.assertIn("fires plasma with 1 ammo", self.standoff("replay", "duel", *WORKED).stdout)
        self.refused("replay", "duel", "00", "0", saying="2 and 1 moves")
        self.refused("replay", "duel", "010", "000", saying="ends on turn 1")
        self.refused("replay", "duel", "0x", "00", saying="not a history")

    def test_a_saved_game_replays_under_its_own_rules(self):
        played = self.json("play", "duel:turns=5", "gunclub", "gunclub", "-o", "game.json")
        again = self.json("replay", "duel", "game.json", "--agent=opportunist")
        self.assertEqual((played["histories"], again["result"]), (["01010"] * 2, "draw"))
        self.assertEqual([turn["metal"] for turn in again["agent_turns"]], [0, 1, 0, 0, 1])
        self.refused("replay", "duel", "game.json", "-o", "./game.json", saying="reads it")

    def test_a_person_plays_and_learns_what_a_blunder_cost(self):
        done = self.standoff("play", "duel", "human", "opportunist", input="what\n-\nload\n0\n")
        self.assertIn("your ammo 0, your opponent's 1", done.stderr)
        self.assertIn("Type one of the keys", done.stderr)
        # Shielding at the start gives away B(1,0).
        self.assertRegex(done.stdout, r"0  human +metal +0\.6087  load\n")
        self.assertRegex(done.stdout, r"human +-00\n  opportunist  0-1\n$")
        self.assertIn("input ended", self.standoff("play", "duel", "human", "nash", status=2).stderr)

    def test_bad_usage_is_named(self):
        self.refused("eval", "duel", "cbetta", saying="did you mean 'cbeta'")
        self.refused("eval", "duel", "cbeta:x=1", saying="'x'")
        self.refused("eval", "duel", "cbeta", "--games=0", saying="--games")
        self.refused("eval", "duel", "cbeta", "--move-time=soon", saying="--move-time")
        self.refused("eval", "duel", "bot.csv", saying="no such file")
        self.refused("play", "duel", "cbeta", saying="needs 2 agents")
        self.refused("tournament", "duel", "cbeta", saying="--add")
