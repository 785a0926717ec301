"""`balance`: dead actions, how sure that is, and sweeps."""

import json
import math
import random
from fractions import Fraction

from harness import ROOT
from lua_harness import LuaTest, example

DATA = ROOT / "tests" / "data" / "balance"
FIGHTERS = str(DATA / "fighters.csv")
MIXUP = str(DATA / "mixup.lua")
COPIES = ",A,B,C,C_copy\nA,0,1,-1,-1\nB,-1,0,1,1\nC,1,-1,0,0\nC_copy,1,-1,0,0\n"


def by_name(result, seat=1):
    return {action["action"]: action for action in result["actions"] if action["seat"] == seat}


def chart(cells):
    names = [f"f{index}" for index in range(len(cells))]
    return "\n".join([",".join(["", *names]), *(",".join([name, *row]) for name, row in zip(names, cells))])


def true_rates(size, chance):
    """Each action has a strength, and each matchup a quirk of its own."""
    strengths = [chance.gauss(0, 0.15) for _ in range(size)]
    rates = [[0.5] * size for _ in range(size)]
    for row in range(size):
        for column in range(row):
            lead = strengths[row] - strengths[column] + chance.gauss(0, 0.3)
            rates[row][column] = round(1 / (1 + math.exp(-lead)), 6)
            rates[column][row] = round(1 - rates[row][column], 6)
    return rates


def sampled(rates, games, chance):
    cells = [["-"] * len(rates) for _ in rates]
    for row in range(len(rates)):
        for column in range(row):
            wins = sum(chance.random() < rates[row][column] for _ in range(games))
            cells[row][column] = f"{wins}-{games - wins}"
    return chart(cells)


class BalanceTest(LuaTest):
    def screen(self, *arguments):
        return " ".join(self.standoff(*arguments).stdout.split())

    def calibrate(self, size, games, charts, seed):
        """For each action of each chart: its true share, and what `balance` made of a sample."""
        chance = random.Random(seed)
        pairs = []
        for index in range(charts):
            rates = true_rates(size, chance)
            truth = self.json("solve", self.write("true.csv", chart([map(str, row) for row in rates])))["strategy"]
            found = by_name(self.json("balance", self.write("seen.csv", sampled(rates, games, chance)), "--seed", str(index)))
            pairs += [(share, found[name]) for name, share in truth.items()]
        return pairs


class Charts(BalanceTest):
    def test_a_fighter_without_a_share_is_not_called_dead_on_noisy_data(self):
        actions = by_name(self.json("balance", FIGHTERS))
        # Against 7/29 Ryo, 15/29 Kenji and 7/29 Chun.
        shortfall = Fraction(1, 2) - Fraction(7 * 555 + 15 * 465 + 7 * 485, 29_000)
        self.assertEqual((actions["Dhal"]["max_share"], actions["Dhal"]["shortfall"]), (0, float(shortfall)))
        self.assertAlmostEqual(actions["Dhal"]["chance_used"], 0.4, delta=0.07)
        self.assertLess(0.58, actions["Dhal"]["share_interval"][1])
        self.assertEqual(actions["Dhal"]["verdict"], "uncertain")
        self.assertEqual((actions["Dan"]["verdict"], actions["Dan"]["dominated_by"]), ("dead", "Kenji"))
        self.assertIn("Pick Kenji 52%, Ryo 24% and Chun 24%. Dhal is 0.8 points short", self.screen("balance", FIGHTERS))

    def test_the_seed_fixes_the_result_on_any_number_of_threads(self):
        one, two, other = (self.json("balance", FIGHTERS, "--seed", seed, "--threads", threads)
                           for seed, threads in (("5", "1"), ("5", "2"), ("6", "2")))
        self.assertEqual(one, two)
        self.assertNotEqual(one["actions"], other["actions"])

    def test_copies_share_their_weight(self):
        game = self.write("copies.csv", COPIES)
        solved = self.json("solve", game, "--most-entropy", "--exact")
        self.assertEqual(solved["equilibria"][0]["row"], ["1/3", "1/3", "1/6", "1/6"])
        self.assertEqual(solved["equilibria"][0]["column"], ["1/3", "1/3", "1/6", "1/6"])
        copy = by_name(self.json("balance", game), seat=2)["C_copy"]
        self.assertEqual((copy["min_share"], copy["share"], copy["max_share"]), (0, 1 / 6, 1 / 3))
        self.assertNotIn("chance_used", copy)
        self.assertIn("take the chart as exact", self.screen("balance", game))

    def test_a_mix_may_dominate(self):
        game = self.write("mix.csv", ",l,r\nup,4,0\ndown,0,4\nflat,1,1.5\n")
        flat = by_name(self.json("balance", game))["flat"]
        self.assertEqual(flat["shortfall"], 0.75)
        self.assertGreater(4 * flat["dominated_by"]["up"], 1)
        self.assertGreater(4 * flat["dominated_by"]["down"], 1.5)

    def test_halves_that_were_sampled_apart_are_pooled(self):
        game = self.write("apart.csv", ",b,a,c\na,60% (100),-,40% (100)\nb,-,44% (300),70% (100)\nc,34% (100),56% (100),-\n")
        result = self.json("balance", game)
        # The pooled leads are 7 points for a over b, 18 for b over c, and 8 for c over a.
        for seat in (1, 2):
            self.assertEqual([action["share"] for action in by_name(result, seat).values()], [18 / 33, 8 / 33, 7 / 33])
        self.assertEqual(sorted(matchup["games"] for matchup in result["resampling"]["more_games"]), [200, 200, 400])
        self.assertIn("sampled apart, and are pooled", self.screen("balance", game))

    def test_halves_that_tell_of_the_same_games_count_them_once(self):
        for text in (",a,b,c\na,-,6-4,3-7\nb,4-6,-,8-2\nc,7-3,2-8,-\n", ",a,b,c\na,-,6-4,3-7\nb,,-,8-2\nc,,,-\n"):
            result = self.json("balance", self.write("same.csv", text))
            self.assertEqual({matchup["games"] for matchup in result["resampling"]["more_games"]}, {10})
            self.assertEqual(result["notes"], [])

    def test_seats_that_really_differ_are_not_pooled(self):
        result = self.json("balance", self.write("kicks.csv", ",left,right\nleft,580-420,950-50\nright,930-70,700-300\n"))
        self.assertFalse(result["seats_alike"])
        self.assertAlmostEqual(by_name(result)["left"]["share"], 23 / 60)
        lower, upper = result["resampling"]["value_interval"]
        self.assertTrue(0.77 < lower < result["value"] < upper < 0.82)

    def test_a_chart_that_favours_one_seat_is_not_taken_for_even(self):
        result = self.json("balance", self.write("seat.csv", ",A,B\nA,45% (10000),47% (10000)\nB,43% (10000),45% (10000)\n"))
        self.assertEqual((result["even"], result["value"], result["seats_alike"]), (0.5, 0.45, False))
        self.assertGreater(by_name(result)["A"]["chance_used"], 0.95)

    def test_percentages_are_win_rates_whatever_the_names(self):
        game = self.write("decks.csv", ",X,Y\nA,60%,40%\nB,35%,50%\n")
        result = self.json("balance", game, "--sweep", "A=0..20:10")
        self.assertEqual([round(step["value"], 9) for step in result["sweep"]], [round(16 / 35, 9), 0.5, 0.6])
        self.assertEqual(result["most_even"], 10)

    def test_more_games_go_where_they_matter(self):
        cells = [["-", "600-400", "400-600", "9-1", "900-100"], ["", "-", "12-8", "900-100", "900-100"],
                 ["", "", "-", "900-100", "900-100"], ["", "", "", "-", "1-1"], ["", "", "", "", "-"]]
        named = self.json("balance", self.write("uneven.csv", chart(cells)))["resampling"]["more_games"]
        self.assertEqual((named[0]["row"], named[0]["column"]), ("f1", "f2"))
        self.assertNotIn(("f3", "f4"), [(matchup["row"], matchup["column"]) for matchup in named])

    def test_games_per_cell_gives_counts_in_any_scale(self):
        results = []
        for scale in (1, 10, 100):
            rates = [[0.5, 0.6, 0.45], [0.4, 0.5, 0.7], [0.55, 0.3, 0.5]]
            game = self.write("rates.csv", chart([[f"{rate * scale:g}" for rate in row] for row in rates]))
            results.append([action["chance_used"] for action in self.json("balance", game, "--games-per-cell", "30")["actions"]])
        self.assertEqual(results[1:], results[:2])
        self.assertLess(min(results[0]), 0.9)
        self.assertEqual({action["chance_used"] for action in self.json("balance", game, "--games-per-cell", "100000")["actions"]}, {1})

    def test_intervals_cover_the_truth_and_no_strong_action_is_called_dead(self):
        pairs = self.calibrate(size=8, games=300, charts=120, seed=1)
        used = [(share, found) for share, found in pairs if share > 0]
        covered = [found["share_interval"][0] <= share <= found["share_interval"][1] for share, found in used]
        self.assertGreater(sum(covered), 0.9 * len(covered))
        self.assertEqual([share for share, found in used if share >= 0.2 and found["verdict"] == "dead"], [])
        self.assertGreater(sum(found["verdict"] == "dead" for _, found in pairs), 20)

    def test_solve_speaks_of_win_rates_for_both_players(self):
        game = self.write("kicks.csv", ",left,right\nleft,58-42,95-5\nright,93-7,70-30\n")
        for seat in ("1", "2"):
            screen = self.screen("solve", game, "--seat", seat)
            self.assertIn("Player 1 wins 79.6%", screen)
            self.assertIn("Player 2 wins 20.4%", screen)
        self.assertEqual(self.json("solve", game, "--exact")["win_rates"], ["191/240", "49/240"])
        self.standoff("report", FIGHTERS, "-o", "page.md")
        self.assertIn("With best play, each side wins 50.0%", self.read("page.md"))

    def test_a_sweep_adds_points_to_a_fighter(self):
        result = self.json("balance", FIGHTERS, "--sweep", "dhal=0.7..0.9:0.05")
        self.assertEqual([step["setting"] for step in result["sweep"]], [0.7, 0.75, 0.8, 0.85, 0.9])
        self.assertEqual([by_name(step)["Dhal"]["max_share"] > 0 for step in result["sweep"]], [False] * 3 + [True] * 2)
        self.assertIn({"setting": 0.85, "action": "Dhal", "seat": None, "in_use": True}, result["changes"])
        self.assertIsNone(result["most_even"])

    def test_what_cannot_be_balanced_is_refused(self):
        stag = str(ROOT / "docs" / "examples" / "matrix" / "stag_hunt.csv")
        self.refused("balance", stag, saying="general-sum")
        self.refused("solve", stag, "--most-entropy", saying="general-sum")
        self.refused("solve", FIGHTERS, "--most-entropy", "--all", saying="--most-entropy")
        self.refused("balance", "board", saying="does not apply to board")
        self.refused("balance", "duel", "--games-per-cell", "9", saying="does not apply to duel")
        self.refused("balance", self.write("g.csv", "7,-3\n-2,5\n"), "--games-per-cell", "9", saying="needs win rates")
        self.refused("balance", self.write("tall.csv", "1,2\n2,1\n" * 501), saying="up to 1,000")
        self.refused("balance", FIGHTERS, "--sweep", "Dahl=0..1", saying="did you mean 'Dhal'")
        for sweep, saying in [("hp", "OPTION=FROM..TO"), ("hp=1...3", "OPTION=FROM..TO"), ("hp=a..3", "'a'"),
                              ("hp=3..1", "less than"), ("hp=1..3:0", "STEP"), ("hp=1..9999", "1,000 steps"),
                              ("hq=1..2", "unknown option 'hq'")]:
            self.refused("balance", MIXUP, "--sweep", sweep, saying=saying)
        self.refused("balance", "duel", "--sweep", "turns=0..3", saying="at turns=0")


class States(BalanceTest):
    def test_six_of_ten_moves_are_never_played(self):
        result = self.json("balance", MIXUP)
        for seat in (1, 2):
            actions = by_name(result, seat)
            unused = {name: action["verdict"] for name, action in actions.items() if action["max_share"] == 0}
            self.assertEqual(unused, {**dict.fromkeys(["low", "overhead", "jab", "tech"], "dead"),
                                      "block_high": "spare", "taunt": "spare"})
            self.assertEqual({actions[name]["uses_per_game"] for name in unused}, {0})
            self.assertEqual(actions["taunt"]["dominated_by"], "block_low")
            self.assertGreater(actions["taunt"]["tied_share"], 0)

    def test_the_nearest_state_has_that_shortfall(self):
        tech = by_name(self.json("balance", MIXUP))["tech"]
        self.standoff("solve", MIXUP, "--state", tech["nearest_state"], "-o", "stage.nfg")
        stage = by_name(self.json("balance", "stage.nfg"))
        self.assertAlmostEqual(stage["tech"]["shortfall"], tech["shortfall"], delta=1e-9)

    def test_uses_are_counted_with_and_without_a_turn_limit(self):
        # Both mix evenly, and half of all turns end the game.
        step = "return { { chance = 0.5, reward = a == b and 1 or -1 }, { chance = 0.5, state = s } }"
        for more, turns in (("", 2), ("turns = 3,", 1.75), ("discount = 0.5,", 4 / 3)):
            for action in self.json("balance", self.game(step, more=more))["actions"]:
                self.assertAlmostEqual(action["uses_per_game"], turns / 2, delta=1e-6)
        endless = self.game("return { state = s }")
        self.assertIn(None, [action["uses_per_game"] for action in self.json("balance", endless)["actions"]])

    def test_only_one_of_two_copies_is_spare(self):
        step = "return { reward = (math.min(a, 2) == math.min(b, 2)) and 1 or -1 }"
        actions = by_name(self.json("balance", self.game(step, actions="{ 1, 2, 3 }")))
        self.assertEqual(sorted(action["verdict"] for action in actions.values()), ["needed", "needed", "spare"])
        for action in actions.values():
            self.assertAlmostEqual(action["min_share"], 0.5 if action["verdict"] == "needed" else 0)

    def test_a_threat_that_is_never_carried_out_is_not_dead(self):
        game = self.game("if a == 'safe' then return {} elseif s.n == 0 then return { state = { n = 1 } } end "
                         "return { reward = b == 'block' and -1 or 1 }",
                         actions="player == s.n + 1 and (s.n == 0 and { 'safe', 'risk' } or { 'block', 'miss' }) or { 'wait' }",
                         more="observe = function(s) return tostring(s.n) end,")
        self.assertEqual(by_name(self.json("balance", game), seat=2)["block"]["verdict"], "unreached")

    def test_the_move_that_wins_is_needed_though_waiting_looks_as_good(self):
        game = self.game("if a == 'go' then return { reward = 1 } end return { state = s }",
                         actions="player == 1 and { 'wait', 'go' } or { 'watch' }")
        actions = by_name(self.json("balance", game))
        self.assertEqual((actions["go"]["verdict"], actions["wait"]["verdict"]), ("needed", "spare"))

    def test_the_duel_needs_all_its_actions(self):
        for game in ("duel:turns=20", "duel:turns=unlimited"):
            result = self.json("balance", game)
            self.assertEqual({action["verdict"] for action in result["actions"]}, {"needed"})
            self.assertTrue(result["seats_alike"])

    def test_a_sweep_agrees_with_solve_and_names_the_changes(self):
        result = self.json("balance", "duel:turns=12,max-ammo=9", "--sweep", "max-ammo=1..3")
        self.assertIn({"setting": 2, "action": "plasma", "seat": None, "in_use": True}, result["changes"])
        result = self.json("balance", f"{MIXUP}:hp=4,dp=1", "--sweep", "dp=1..4", "-o", "sweep.csv")
        values = [self.json("solve", f"{MIXUP}:hp=4,dp={dp}")["value"] for dp in range(1, 5)]
        for step, value in zip(result["sweep"], values, strict=True):
            self.assertAlmostEqual(step["value"], value, delta=1e-9)
        self.assertEqual(result["most_even"], 1 + values.index(min(values, key=abs)))
        self.assertEqual(len(self.rows("sweep.csv")), 4 * 20)
        alone = self.standoff("balance", f"{MIXUP}:hp=4,dp=1", "--sweep", "dp=1..4", "--threads", "1", "--json")
        self.assertEqual(json.loads(alone.stdout), result)

    def test_hidden_information(self):
        actions = by_name(self.json("balance", example("kuhn")), seat=2)
        self.assertAlmostEqual(sum(action["uses_per_game"] for action in actions.values()), 1)
        game = self.game("return { reward = (a == b and 1 or -1) - (a == 3 and 2 or 0) }",
                         actions="player == 1 and { 1, 2, 3 } or { 1, 2 }", more="observe = function() return 'x' end,")
        third = by_name(self.json("balance", game))["3"]
        self.assertEqual((third["verdict"], third["max_share"]), ("dead", 0))
        self.assertAlmostEqual(third["shortfall"], 3, delta=1e-6)
