"""Default tolerances and digits follow the size of a game's payoffs."""

from harness import ROOT
from lua_harness import LuaTest

DATA = ROOT / "tests" / "data" / "lua"
# Pennies that pay ((3, -1), (-2, 4)) are worth (12 - 2) / 10 = 1 a turn. A coin gets 1/2.
MONEY = str(DATA / "money.lua")
SCALES = (1e-9, 1e-3, 1, 1e6, 1e12)


class Scale(LuaTest):
    def pennies(self, scale, more):
        """Worth 13/11 of the scale on each turn, with the mix 7/11, which no decimal holds."""
        return self.game(f"return {{ state = s, reward = {scale} * ({{ {{ 3, -1 }}, {{ -2, 5 }} }})[a][b] }}", more=more)

    def test_a_long_game_reaches_the_default_tolerance_at_any_scale(self):
        for scale in SCALES:
            with self.subTest(scale):
                solution = self.json("solve", f"{MONEY}:scale={scale},turns=1000")
                self.assertTrue(solution["tolerance_reached"])
                self.assertLess(solution["tolerance"], 1e-7 * scale)
                self.assertAlmostEqual(solution["value"] / scale, 1000, delta=1e-8)

    def test_so_does_a_game_with_a_mild_discount(self):
        for scale in (1e-9, 1, 1e9):
            solution = self.json("solve", self.pennies(scale, "discount = 0.999,"))
            self.assertAlmostEqual(solution["value"] / scale, 13000 / 11, delta=1e-7)

    def test_a_given_tolerance_is_absolute(self):
        solution = self.json("solve", MONEY + ":turns=1000", "--tolerance=1e-9", status=1)
        self.assertEqual((solution["tolerance"], solution["tolerance_reached"]), (1e-9, False))

    def test_the_duel_keeps_its_defaults(self):
        self.assertEqual(self.json("solve", "duel:turns=20")["tolerance"], 1e-9)
        self.assertIn("Limit  0.001 ", self.standoff("export", "duel:turns=5", "-o", "t.csv").stdout)

    def test_one_huge_penalty_loosens_nothing(self):
        game = self.game("return { reward = a == 3 and -1e6 or a == b and 1 or -1 }", actions="{ 1, 2, 3 }")
        self.assertIn("Limit  0.001 ", self.standoff("export", game, "-o", "t.csv").stdout)

    def test_a_table_for_tiny_rewards_is_as_good_as_one_for_usual_rewards(self):
        game = str(DATA / "tiny_rewards.lua")
        self.standoff("export", game, "-o", "t.csv")
        self.assertLess(self.json("exploit", game, "t.csv")["exploitability"]["upper"], 5e-6 / 1000)

    def test_the_export_limit_shrinks_with_payoffs_and_grows_only_for_rounding(self):
        for scale, most in ((1e-9, 1e-12), (1, 1e-3), (1e5, 1e-3), (1e15, 1e6)):
            with self.subTest(scale):
                self.standoff("export", self.pennies(scale, "turns = 5,"), "-o", "t.csv")
                self.assertLessEqual(self.json("exploit", "game.lua", "t.csv")["exploitability"]["lower"], most)

    def test_tiny_figures_keep_their_digits_and_their_leaks(self):
        game = f"{MONEY}:scale=1e-12,turns=2"
        self.assertRegex(self.standoff("solve", game).stdout, r"worth 0\.000000000002000")
        shown = self.standoff("exploit", game, "uniform").stdout
        self.assertRegex(shown, r"gains 0\.000000000001000")
        self.assertIn("equilibrium:  h 60%, t 40%", shown)
