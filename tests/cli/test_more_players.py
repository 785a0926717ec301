"""Games of three or more players, and correlated equilibria."""

import itertools
import math
import random
import sys
from fractions import Fraction

from harness import ROOT, ProgramTest

EXAMPLES = ROOT / "docs" / "examples"
PENNIES = str(EXAMPLES / "matrix" / "three_pennies.csv")
CHICKEN = str(EXAMPLES / "matrix" / "chicken.csv")
# Each player is indifferent where the next one's heads has this probability.
EQUILIBRIUM = [[1 / 2, 1 / 2], [1 / 3, 2 / 3], [3 / 4, 1 / 4]]


def random_game(shape, chance, most=9):
    """From each outcome to its payoffs."""
    return {outcome: [chance.randint(0, most) for _ in shape] for outcome in itertools.product(*map(range, shape))}


def nfg(shape, game):
    players = " ".join(f'"P{number}"' for number in range(len(shape)))
    cells = (game[outcome] for outcome in sorted(game, key=lambda outcome: outcome[::-1]))
    return f'NFG 1 R "" {{ {players} }} {{ {" ".join(map(str, shape))} }}\n' + " ".join(str(pay) for cell in cells for pay in cell)


def swap(outcome, player, action):
    return (*outcome[:player], action, *outcome[player + 1:])


def gains(game, strategies):
    chances = {outcome: math.prod(own[action] for own, action in zip(strategies, outcome)) for outcome in game}
    return [max(sum(chance * (game[swap(outcome, player, action)][player] - game[outcome][player])
                    for outcome, chance in chances.items()) for action in range(len(own)))
            for player, own in enumerate(strategies)]


class Solving(ProgramTest):
    def test_three_pennies(self):
        result = self.json("solve", PENNIES, "--exact")
        self.assertEqual(result["players"], ["Ann", "Bob", "Cy"])
        self.assertEqual(result["equilibria"], [{"strategies": [["1/2", "1/2"], ["1/3", "2/3"], ["3/4", "1/4"]],
                                                 "payoffs": ["2/3", "3/4", "1/2"], "regret": "0"}])
        self.assertEqual(self.json("solve", PENNIES, "--pure")["equilibria"], [])

    def test_answers_have_the_regret_that_they_claim(self):
        chance = random.Random(1)
        for shape in [(2, 3, 4), (5, 5, 5), (3, 2, 2, 3), (2,) * 7] * 4:
            game = random_game(shape, chance)
            name = self.write("game.nfg", nfg(shape, game))
            pure = [outcome for outcome in game if all(
                game[swap(outcome, player, action)][player] <= game[outcome][player]
                for player, count in enumerate(shape) for action in range(count))]
            listed = self.json("solve", name, "--pure")["equilibria"]
            self.assertCountEqual([tuple(own.index(1) for own in found["strategies"]) for found in listed], pure)
            everything = self.json("solve", name, "--all", "--effort", "0.02")
            self.assertFalse(everything["complete"])
            for found in self.json("solve", name)["equilibria"] + everything["equilibria"][:8]:
                self.assertLessEqual(found["regret"], 1e-9)
                self.assertAlmostEqual(max(gains(game, found["strategies"])), found["regret"], delta=1e-12)

    def test_an_irrational_equilibrium_misses_an_impossible_tolerance(self):
        # A player is indifferent where both others take 1 with a chance of 1/2 together.
        lines = ["a,b,c,payoff a,payoff b,payoff c"]
        for outcome in itertools.product((0, 1), repeat=3):
            pays = [(2 * outcome[player - 1] * outcome[player - 2] if outcome[player] else 1) for player in range(3)]
            lines.append(",".join(map(str, [*outcome, *pays])))
        game = self.write("roots.csv", "\n".join(lines))
        self.assertIn("there may be others", " ".join(self.standoff("solve", game, "--all").stdout.split()))
        mixed = self.json("solve", game, "--all")["equilibria"][-1]
        for own in mixed["strategies"]:
            self.assertAlmostEqual(own[1], 0.5**0.5, delta=1e-12)
        self.refused("solve", game, "--all", "--exact", saying="irrational")
        chance = random.Random(3)
        while self.json("solve", self.write("g.nfg", nfg((4, 4, 4), random_game((4, 4, 4), chance, 99))))["exact"]:
            pass
        self.assertFalse(self.json("solve", "g.nfg", "--tolerance", "1e-30", status=1)["tolerance_reached"])

    def test_sheets_as_people_write_them(self):
        title, header, *lines = (EXAMPLES / "matrix" / "three_pennies.csv").read_text().splitlines()
        cells = [line.split(",") for line in lines]
        forms = [
            "\n".join(lines),
            "\r\n".join([header, *lines]).replace(",", ";"),
            "\n".join(["Ann\tBob\tCy\tCy\tAnn\tBob", *("\t".join([*cell[:3], cell[5], *cell[3:5]]) for cell in cells)]),
            "\n".join(["Ann,Bob,Cy,payoffs", *(",".join(cell[:3]) + f',"({", ".join(cell[3:])})"' for cell in cells)]),
            "\n".join([title, header, *lines]).replace("heads", "0").replace("tails", "1"),
        ]
        for text in forms:
            with self.subTest(text):
                self.assertEqual(self.json("solve", self.write("game.csv", text))["equilibria"][0]["strategies"], EQUILIBRIUM)
        numbers = self.write("numbers.csv", "\n".join(lines).replace("heads", "0").replace("tails", "1"))
        self.refused("solve", numbers, saying="layout=profiles")
        self.assertEqual(len(self.json("solve", numbers + ":layout=profiles")["players"]), 3)
        self.assertEqual(len(self.json("solve", numbers + ":layout=grid,labels=none,margins=keep")["rows"]), 8)
        self.refused("solve", self.write("gap.csv", "\n".join([header, *lines[:-1]])), saying="no line for tails, tails, tails")
        self.refused("solve", self.write("twice.csv", "\n".join([*lines, lines[0]])), saying="line 9 has the same actions as line 1")
        self.refused("solve", self.write("word.csv", "\n".join(lines)[:-1] + "x"), saying="line 8, column 6")

    def test_payoffs_go_to_the_player_whom_their_heading_names(self):
        for players, headings in [
            ("P1,P2,P3", "payoff P3,payoff P1,payoff P2"),
            ("Firm A,Firm B,Firm C", "Firm C profit,profit of Firm A,Firm B"),
            ("A,B,C", "uC,uA,uB"),
            ("Ann,Bob,Epic Games", "payoff 3,payoff 1,payoff 2"),
        ]:
            lines = [",".join(outcome) + ",30,10,20" for outcome in itertools.product("xy", repeat=3)]
            with self.subTest(headings):
                found = self.json("solve", self.write("game.csv", "\n".join([f"{players},{headings}", *lines])))
                self.assertEqual(found["equilibria"][0]["payoffs"], [10, 20, 30])

    def test_margins_and_merged_cells_do_no_harm(self):
        _, header, *lines = (EXAMPLES / "matrix" / "three_pennies.csv").read_text().splitlines()
        cells = sorted(line.split(",") for line in lines)
        merged = [[cell[0] * (place % 4 == 0), cell[1] * (place % 2 == 0), *cell[2:]] for place, cell in enumerate(cells)]
        for rows in [
            ["," + header, *(f"{place},{line}" for place, line in enumerate(lines))],
            [header + ",total", *(line + ",3" for line in lines)],
            [header, *lines, "Source: a book, page 12"],
            ["P1,P2,P3,1,2,3", *lines],
            [header, *map(",".join, merged)],
            ["Ann,Bob,Cy,payoffs", *(",".join(cell[:3]) + f",({', '.join(cell[3:])})" for cell in cells)],
        ]:
            with self.subTest(rows[:3]):
                found = self.json("solve", self.write("game.csv", "\n".join(rows)))
                self.assertEqual(found["equilibria"][0]["strategies"], EQUILIBRIUM)

    def test_a_slip_makes_no_other_game(self):
        lines = [",".join(outcome) + ",1,2,3" for outcome in itertools.product("01", repeat=3)]
        header = "q1,q2,q3,payoff1,payoff2,payoff3"
        self.refused("solve", self.write("gap.csv", "\n".join([header, *lines[:-1]])), saying="no line for 1, 1, 1")
        pairs = ["row,col,map,p1,p2,length", *(",".join(outcome) + ",1,2,3" for outcome in itertools.product("xy", repeat=3))]
        self.refused("solve", self.write("maps.csv", "\n".join(pairs)) + ":payoffs=p1+p2", saying="the same pair")

    def test_a_game_is_written_for_gambit(self):
        first = self.json("solve", PENNIES, "-o", "copy.nfg")
        self.assertEqual(self.json("solve", "copy.nfg")["equilibria"], first["equilibria"])

    def test_chickens_best_correlated_equilibrium(self):
        found = self.json("solve", CHICKEN, "--correlated")["correlated"]
        self.assertEqual((found["payoffs"], found["regret"]), ([5.25, 5.25], 0))
        self.assertEqual({tuple(outcome["actions"]): outcome["probability"] for outcome in found["outcomes"]},
                         {("swerve", "swerve"): 0.5, ("swerve", "dare"): 0.25, ("dare", "swerve"): 0.25})
        self.assertCountEqual([found["row"] for found in self.json("solve", CHICKEN, "--pure")["equilibria"]], [[1, 0], [0, 1]])

    def test_nobody_gains_by_ignoring_the_mediator(self):
        chance = random.Random(2)
        for shape, flag in itertools.product([(4, 4), (3, 3, 3), (12, 12)], ["--correlated", "--coarse"]):
            game = random_game(shape, chance, 99)
            found = self.json("solve", self.write("game.nfg", nfg(shape, game)), flag)["correlated"]
            lottery = {tuple(int(name) - 1 for name in outcome["actions"]): outcome["probability"] for outcome in found["outcomes"]}
            self.assertAlmostEqual(sum(lottery.values()), 1)
            for player, count in enumerate(shape):
                for told, action in itertools.product(range(count), repeat=2):
                    gain = sum(weight * (game[swap(outcome, player, action)][player] - game[outcome][player])
                               for outcome, weight in lottery.items() if flag == "--coarse" or outcome[player] == told)
                    self.assertLessEqual(gain, 1e-9)
            exact = self.json("solve", "game.nfg", flag, "--exact")["correlated"]["payoffs"]
            self.assertAlmostEqual(sum(found["payoffs"]), float(sum(map(Fraction, exact))), delta=1e-7)

    def test_what_does_not_fit_is_refused(self):
        self.refused("solve", PENNIES, "--pure", "--all", saying="keep one")
        self.refused("solve", PENNIES, "--most-entropy", saying="two players")
        self.refused("solve", PENNIES + ":rounds=5", saying="cannot be repeated")
        self.refused("balance", PENNIES, saying="3 players")
        self.refused("eval", PENNIES, "nash", "--seat", "4", saying="--seat")
        self.refused("eval", CHICKEN, "nash", "--seat", "3", saying="--seat")
        self.refused("exploit", PENNIES, "nash", "nash", saying="one for each")
        self.refused("exploit", CHICKEN, "nash", "nash", saying="one AGENT")
        seven = self.write("seven.nfg", nfg((2,) * 7, random_game((2,) * 7, random.Random(1))))
        self.refused("eval", seven, "nash", saying="at most 6 seats")
        self.refused("solve", self.write("huge.nfg", 'NFG 1 R "" { "" "" "" "" } { 70 70 70 70 }'), saying="10,000,000")


class Agents(ProgramTest):
    def test_each_seats_gain_from_deviating(self):
        game = random_game((2, 3, 2, 2), random.Random(4))
        name = self.write("game.nfg", nfg((2, 3, 2, 2), game))
        expected = gains(game, [[0.25, 0.75], [1 / 3] * 3, [1, 0], [0.5, 0.5]])
        agents = "mix:1/4,3/4", "uniform", "mix:1,0", "uniform"
        result = self.json("exploit", name, *agents, "--fail-above", "0.001", status=1)
        for gain, true in zip(result["gains"], expected, strict=True):
            self.assertAlmostEqual(gain, true)
        self.assertAlmostEqual(result["exploitability"]["estimate"], max(expected))
        for seat, true in zip(self.json("exploit", name, *agents, "--black-box")["seats"], expected, strict=True):
            self.assertLessEqual(seat["lower"], true + 0.02)
            self.assertAlmostEqual(seat["gain"], true, delta=0.15)
        self.assertLess(max(self.json("exploit", name, "nash")["gains"]), 1e-9)

    def test_eval_has_exact_means_in_any_seat(self):
        # Against even coins, Cy's tails pay half of the time, and Bob's pay 3 half of the time.
        for seat, mean in (("3", 0.5), ("2", 1.5)):
            result = self.json("eval", PENNIES, "mix:0,1", "--seat", seat, "--against", "uniform", "--games", "4000")["results"][0]
            self.assertEqual(result["exact"]["mean"], mean)
            self.assertAlmostEqual(result["mean"], mean, delta=0.1)

    def test_a_game_is_played_saved_and_replayed(self):
        played = self.json("play", PENNIES, "mix:0,1", "human", "mix:0,1", "-o", "game.json", input="tails\n")
        self.assertEqual(played["payoffs"], [1, 3, 0])
        self.assertEqual(self.json("replay", PENNIES, "game.json")["payoffs"], [1, 3, 0])

    def test_a_tournament_goes_by_payoff(self):
        result = self.json("tournament", PENNIES, "h=mix:1,0", "t=mix:0,1", "--schedule", "round-robin", "--games", "2")
        self.assertEqual([standing["payoff"] for standing in result["standings"]], [0, 0])
        result = self.json("tournament", PENNIES, "a=mix:0,1", "b=mix:0,1", "--schedule", "round-robin", "--games", "2")
        self.assertEqual([standing["payoff"] for standing in result["standings"]], [3.5, 3.5])

    def test_exports_play_the_equilibrium(self):
        for seat in "123":
            self.standoff("export", PENNIES, "--seat", seat, "-o", f"{seat}.csv", "-o", f"{seat}.json")
        self.assertLess(max(self.json("exploit", PENNIES, "1.csv", "2.json", "3.csv")["gains"]), 1e-12)
        self.standoff("solve", PENNIES, "-o", "all.json", "-o", "all.csv")
        for table in ("all.json", "all.csv"):
            self.assertLess(max(self.json("exploit", PENNIES, table)["gains"]), 1e-12)
        self.assertEqual(self.json("export", PENNIES, "--seat", "2", "--against", "uniform", "-o", "r.py")["strategy"], {"heads": 0, "tails": 1})
        self.standoff("export", PENNIES, "--as", "jsonl", "--seat", "2", "-o", "bot.py", "-o", "bot.js")
        for command in (f"{sys.executable} bot.py", "node bot.js"):
            result = self.json("eval", PENNIES, f"jsonl:{command}", "--seat", "3", "--against", "mix:0,1", "--games", "2000")["results"][0]
            self.assertAlmostEqual(result["mean"], 0.75, delta=0.05)

    def test_a_program_states_its_probabilities_for_each_seat(self):
        self.write("policy.py", f"""import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    print(json.dumps({{"probabilities": dict(zip(asked["legal"], {EQUILIBRIUM}[asked["seat"] - 1]))}}), flush=True)
""")
        self.assertEqual(self.json("exploit", PENNIES, f"policy:{sys.executable} policy.py")["gains"], [0, 0, 0])
