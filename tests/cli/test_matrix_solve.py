"""`solve` on .nfg and .csv files."""

import json
import random
import shutil
import unittest
from fractions import Fraction

from harness import ROOT, ProgramTest

EXAMPLES = ROOT / "docs" / "examples" / "matrix"
HARD_GAMES = json.loads((ROOT / "tests" / "data" / "matrix" / "hard_games.json").read_text())


def fractions(rows):
    return [tuple(map(Fraction, row)) for row in rows]


def pairs_of(answer):
    return sorted(fractions([found["row"], found["column"]]) for found in answer["equilibria"])


def as_csv(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def as_nfg(first, second):
    rows, columns = len(first), len(first[0])
    cells = (f"{first[i][j]} {second[i][j]}" for j in range(columns) for i in range(rows))
    return f'NFG 1 R "" {{ "" "" }} {{ {rows} {columns} }} ' + " ".join(cells)


def guarantees(payoffs, row, column):
    """What the row secures and what the column concedes, in exact arithmetic."""

    def mean(weights, line):
        weights = list(map(Fraction, weights))
        return sum(w * Fraction(payoff) for w, payoff in zip(weights, line)) / sum(weights)

    return min(mean(row, c) for c in zip(*payoffs)), max(mean(column, r) for r in payoffs)


def random_matrix(generator, rows, columns, most):
    return [[generator.randint(-most, most) for _ in range(columns)] for _ in range(rows)]


class Equilibria(ProgramTest):
    def test_hard_games_have_exactly_their_equilibria_at_any_scale(self):
        for game in HARD_GAMES:
            expected = sorted(map(fractions, game["equilibria"]))
            chosen = []
            for scale, shift in (1, 0), (Fraction(1, 10**9), 0), (10**9, 0), (1, 10**6):
                moved = (
                    [[payoff * scale + shift for payoff in row] for row in fractions(game[key])]
                    for key in ("row_payoffs", "column_payoffs")
                )
                self.write("game.nfg", as_nfg(*moved))
                every = self.json("solve", "game.nfg", "--all", "--exact")
                self.assertEqual(pairs_of(every), expected)
                value = game["value"] and str(Fraction(game["value"]) * scale + shift)
                self.assertEqual(every.get("value"), value)
                (one,) = pairs_of(self.json("solve", "game.nfg", "--exact"))
                self.assertIn(one, expected)
                (rounded,) = pairs_of(self.json("solve", "game.nfg"))
                self.assertEqual(rounded, [tuple(map(float, strategy)) for strategy in one])
                chosen.append(one)
            self.assertEqual(chosen, chosen[:1] * 4)

    @unittest.skipUnless(shutil.which("lrsnash"), "needs the package lrslib")
    def test_all_equilibria_agree_with_lrsnash(self):
        generator = random.Random(1)
        for rows, columns, most in [(7, 7, 1), (5, 9, 1), (9, 6, 2), (10, 10, 100)] * 4:
            first, second = (random_matrix(generator, rows, columns, most) for _ in range(2))
            self.write("game.txt", f"{rows} {columns}\n{as_csv(first + second)}\n".replace(",", " "))
            expected = []
            for block in self.call("lrsnash", "game.txt").stdout.split("\n\n"):
                lines = [line.split() for line in block.splitlines()]
                of = {s: [line[1:-1] for line in lines if line[:1] == [s]] for s in "12"}
                expected += [fractions([x, y]) for x in of["1"] for y in of["2"]]
            found = self.json("solve", self.write("g.nfg", as_nfg(first, second)), "--all", "--exact")
            self.assertEqual(pairs_of(found), sorted(expected))

    def test_the_game_on_which_glpk_cycles(self):
        path = ROOT / "tests" / "data" / "glpk_cycles.csv"
        payoffs = [line.split(",") for line in path.read_text().split()]
        exact = self.json("solve", path, "--exact")
        value = Fraction(exact["value"])
        self.assertEqual(guarantees(payoffs, *pairs_of(exact)[0]), (value, value))
        for solver in "fast", "glpk":
            found = self.json("solve", path, "--solver", solver)
            self.assertTrue(found["lower"] <= value <= found["upper"] and found["gap"] < 1e-15)

    def test_a_large_game_has_true_bounds_and_an_exact_answer(self):
        payoffs = random_matrix(random.Random(2), 60, 75, 100)
        found = self.json("solve", self.write("large.csv", as_csv(payoffs)))
        secured, conceded = guarantees(payoffs, *pairs_of(found)[0])
        self.assertLess(conceded - secured, 1e-12)
        exact = self.json("solve", "large.csv", "--exact", "--all")
        value = Fraction(exact["value"])
        self.assertEqual([guarantees(payoffs, *pair) for pair in pairs_of(exact)], [(value, value)])
        self.assertTrue(found["lower"] <= value <= found["upper"] and 0 < found["gap"] < 1e-12)
        self.assertTrue(self.json("solve", "large.csv", "--tolerance", "1e-30")["exact"])

    def test_one_row_one_column_and_one_cell(self):
        for text, value, row, column in [
            ("5", 5, [1], [1]),
            ("3,-2,7", -2, [1], [0, 1, 0]),
            ("3\n-2\n7", 7, [0, 0, 1], [1]),
        ]:
            for flags in [], ["--all"]:
                found = self.json("solve", self.write("game.csv", text), *flags)
                self.assertEqual(found["value"], value)
                expected = {"row": row, "column": column, "payoffs": [value, -value]}
                self.assertEqual(found["equilibria"], [expected])

    def test_the_second_seat_of_a_constant_sum_game(self):
        self.write("game.csv", ",x,y\na,8;2,3;7\nb,4;6,6;4")
        found = self.json("solve", "game.csv", "--seat", "2", "--exact")
        self.assertEqual((found["value"], found["constant_sum"]), ("34/7", "10"))
        self.assertEqual(found["strategy"], {"x": "3/7", "y": "4/7"})
        self.assertEqual(found["opponent_strategy"], {"a": "2/7", "b": "5/7"})


class Files(ProgramTest):
    def test_the_examples(self):
        self.assertIn("exactly 44731/57610", self.standoff("solve", EXAMPLES / "penalty.csv").stdout)
        screen = self.standoff("solve", EXAMPLES / "stag_hunt.csv", "--all").stdout
        self.assertRegex(screen, r"3  stag: 2/3, hare: 1/3 +stag: 2/3, hare: 1/3 +8/3, 8/3")
        found = self.json("solve", EXAMPLES / "rock_paper_scissors.nfg", "--exact")
        self.assertEqual(found["strategy"], dict.fromkeys(["rock", "paper", "scissors"], "1/3"))

    def test_a_spreadsheet_becomes_a_gambit_file_and_a_table(self):
        self.write("game.csv", ";Ä;b\r\n=c;0,5;-1,0\r\nd;-2,5;1,5\r\n".encode("utf-16"))
        self.refused("solve", "game.csv", saying="--decimal-comma")
        files = ["-o", "copy.nfg", "-o", "table.csv", "-o", "answer.json"]
        found = self.json("solve", "game.csv", "--decimal-comma", *files)
        self.assertEqual(found["value"], -7 / 22)
        self.assertEqual(json.loads(self.read("answer.json")), found)
        self.assertEqual(self.json("solve", "copy.nfg"), {**found, "game": "copy.nfg", "read_as": "a Gambit game: 2 × 2 actions"})
        first = self.rows("table.csv", delimiter=";")[0]
        self.assertEqual((first["action"], first["probability"][:6]), ("'=c", "0,7272"))
        for agent in "table.csv", "answer.json":
            for seat in "12":
                found = self.json("exploit", "copy.nfg", agent, "--seat", seat)
                self.assertLess(found["exploitability"]["upper"], 1e-15)

    def test_refusals_write_nothing(self):
        self.write("game.csv", "1;2,3;5")
        self.write("three.nfg", 'NFG 1 R "" { "Ann" "Bob" "Cy" } { 1 1 1 } 0 0 0')
        self.write("wide.csv", as_csv([["0;1"] * 40_000 + ["0;0"]]))
        self.refused("solve", "three.nfg", "--most-entropy", "-o", "out.nfg", saying="--most-entropy")
        self.refused("solve", "three.nfg", "-o", "three.nfg", saying="three.nfg")
        self.refused("solve", "game.csv", "-o", "game.csv", saying="game.csv")
        self.refused("solve", "game.csv", "--solver", "glpk", saying="general-sum")
        self.refused("solve", "game.csv", "--state", "a=1", saying="does not apply")
        self.refused("solve", "game.csv:label=both", saying="did you mean 'labels'")
        self.refused("solve", "wide.csv", "--all", saying="leave out --all")
        self.refused("solve", "missing.nfg", saying="cannot read")
        self.assertEqual(self.files(), ["game.csv", "three.nfg", "wide.csv"])
        self.assertEqual(self.read("game.csv"), "1;2,3;5")
