"""Lua games against known values."""

from harness import ACTIONS
from lua_harness import LuaTest, example


class KnownValues(LuaTest):
    def test_the_duel_in_lua_is_the_built_in_one(self):
        for options in ("turns=30", "turns=12,max-ammo=2"):
            self.standoff("solve", example("duel", options), "-o", "lua.csv")
            self.standoff("solve", "duel:" + options, "-o", "own.csv")
            ours, theirs = self.rows("own.csv"), self.rows("lua.csv")
            self.assertEqual(len(ours), len(theirs))
            for own, lua in zip(ours, theirs):
                for column in ("turn", "ammo", "opponent_ammo", "value", *ACTIONS):
                    self.assertAlmostEqual(float(own[column]), float(lua[column]), delta=1e-7)

    def test_a_table_of_the_built_in_duel_has_its_exploitability_in_lua_too(self):
        stated = self.json("export", "duel:turns=40", "--max-exploitability=0.02", "-o", "t.csv")
        found = self.json("exploit", example("duel", "turns=40"), "t.csv", "--seat=2")
        self.assertAlmostEqual(found["exploitability"]["estimate"], stated["exploitability"]["estimate"], delta=1e-9)

    def test_the_playground_duel(self):
        # With 2 ammo for the bazooka, 1 against 0 wins: the next load cannot be stopped in time.
        game = example("playground", "bazooka=2")
        self.brackets(self.json("solve", game, "--state=first=1,second=0"), 1)
        for chance in self.json("solve", game, "--state=first=1,second=1")["strategy"].values():
            self.assertAlmostEqual(chance, 1 / 3, delta=1e-8)

    def test_goofspiel(self):
        state = "--state=prize=1,deck=.bcde,first=abcde,second=abcde"
        strategy = self.json("solve", example("goofspiel"), state)["strategy"]
        for card, chance in zip("12345", [0.0469887, 0.8327260, 0.1202853, 0, 0]):
            self.assertAlmostEqual(strategy[card], chance, delta=1e-7)

    def test_oshi_zumo(self):
        self.brackets(self.json("solve", example("oshi_zumo", "coins=50,second=49")), 0.136788900040)
        self.brackets(self.json("solve", example("oshi_zumo", "coins=50,position=1")), 0.597639076128)
        gains = [self.json("exploit", example("oshi_zumo"), "uniform", "--seat", seat) for seat in "12"]
        self.assertAlmostEqual(sum(gain["exploitability"]["estimate"] for gain in gains), 450949 / 226800, delta=1e-9)

    def test_soccer(self):
        solution = self.json("solve", example("soccer"), "--state=x1=0,y1=1,x2=1,y2=1,ball=2")
        self.assertEqual(solution["states"], 760)
        self.assertAlmostEqual(solution["value"], -0.315218494, delta=1e-9)

    def test_hide_run_or_slip_does_not_stall(self):
        game = self.game(
            "if b == 1 then return { reward = a - 1 } elseif a == 2 then return { state = s } end "
            "return { { chance = 1/3, reward = 1 }, { chance = 1/3, state = s }, { chance = 1/3 } }"
        )
        self.brackets(self.json("solve", game), 0.5)

    def test_the_snowball_game_gets_a_true_bracket(self):
        game = self.game("if a == b then return { reward = 1 } end return { state = a == 1 and s or nil }")
        solution = self.json("solve", game, status=1)
        self.brackets(solution, 1, width=1e-4)
        self.assertFalse(solution["tolerance_reached"])

    def test_rewards_on_the_way(self):
        loop = "return { { chance = 0.75, reward = %s, state = { n = 1 - s.n } }, { chance = 0.25 } }"
        # Each turn pays its mean with chance 3/4, and there are 4 turns on average.
        self.brackets(self.json("solve", self.game(loop % "a == b and 3 or -1")), 3)
        self.brackets(self.json("solve", self.game(loop % "a == b and -3 or 1")), -3)
        self.brackets(self.json("solve", self.game("return { state = s, reward = 1 }", more="discount = 0.9,")), 10)
        self.brackets(self.json("solve", self.game("return { state = { n = s.n + 1 }, reward = s.n }", more="turns = 4,")), 6)

    def test_a_long_cycle_that_pays_until_chance_ends_it(self):
        game = self.game(
            "return { { chance = 0.8, reward = a == b and 1 or -0.5, state = { n = math.min(s.n + 1, 300) } }, "
            "{ chance = 0.1, state = { n = math.max(s.n - 1, 0) } }, { chance = 0.1 } }"
        )
        self.brackets(self.json("solve", game), 0.8 * 0.25 * 10)

    def test_a_turn_based_game_with_a_field_called_turn(self):
        for stones, value in [(8, -1), (9, 1)]:
            for more in ("", "turns = 20,"):
                game = self.game(
                    "s.n = s.n - (s.turn == 1 and a or b) if s.n <= 0 then return { reward = 3 - 2 * s.turn } end "
                    "s.turn = 3 - s.turn return { state = s }",
                    start=f"{{ n = {stones}, turn = 1 }}",
                    actions="player == s.turn and { 1, 2, 3 } or { 'wait' }",
                    more=more,
                )
                self.brackets(self.json("solve", game, "-o", "t.csv"), value)
                self.assertLess(self.json("exploit", game, "t.csv")["exploitability"]["upper"], 1e-9)

    def test_a_stage_game_for_gambit(self):
        for game in ("duel", example("duel", "turns=9")):
            state = self.json("solve", game, "--state=turn=4,ammo=2,opponent_ammo=1", "-o", "stage.nfg")
            self.assertAlmostEqual(self.json("solve", "stage.nfg")["value"], state["value"], delta=1e-9)
