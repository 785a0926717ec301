import json
import os
import re
import runpy

import duel_oracle
from harness import ACTIONS, ProgramTest

SYMBOLS = "012-="
INPUTS = [
    (turn, a, b, u)
    for turn in (-5, 0, 50, 93, 99, 2**31 - 1)
    for a in (-(2**31), 0, 1, 2, 5, 2**31 - 1)
    for b in (-1, 0, 1, 3, 1000)
    for u in (-1.0, 0.0, 0.37, 0.9999999, 1.0, 7.0)
]
SCRIPT_DRIVER = """
const inputs = JSON.parse(require("fs").readFileSync(0, "utf8"));
const { choose, probabilities } = require("./t.js");
if (choose(NaN, NaN, Infinity, NaN) !== choose(0, 0, 99, 2)) process.exit(1);
for (const [t, a, b, u] of inputs) console.log(choose(t, a, b, u), ...probabilities(t, a, b));
"""
CPP_DRIVER = r"""
#include <cstdio>
#include "t.hpp"
int main() {
  int t, a, b;
  double u;
  while (std::scanf("%d %d %d %lf", &t, &a, &b, &u) == 4) {
    std::printf("%c", choose(t, a, b, u));
    for (double p : probabilities(t, a, b)) std::printf(" %.17g", p);
    std::printf("\n");
  }
}
"""


class Export(ProgramTest):
    def load(self, name):
        return runpy.run_path(str(self.folder / name))

    def stated(self, name):
        return float(re.search(r"Exploitability as written: ([\d.]+)", self.read(name))[1])

    def test_the_default_table_is_small_and_as_exploitable_as_it_says(self):
        result = self.json("export", "duel", "-o", "t.py")
        self.assertLess(len(self.read("t.py")), 30_000)
        found = -duel_oracle.secured(self.load("t.py")["probabilities"], 100)
        self.assertLessEqual(found, 1e-3)
        self.assertAlmostEqual(self.stated("t.py"), found, delta=1e-11)
        self.assertAlmostEqual(result["exploitability"]["upper"], found, delta=1e-11)

    def test_a_looser_limit_gives_a_smaller_table(self):
        sizes = []
        for limit in (1e-9, 1e-4, 0.02, 1):
            self.standoff("export", "duel:turns=20", "-o", "t.py", f"--max-exploitability={limit}")
            found = -duel_oracle.secured(self.load("t.py")["probabilities"], 20)
            self.assertLessEqual(found, limit)
            self.assertAlmostEqual(self.stated("t.py"), found, delta=1e-11)
            sizes.append(len(self.read("t.py")))
        self.assertEqual(sizes, sorted(set(sizes), reverse=True))

    def test_the_second_seat_of_an_uneven_game(self):
        game = ["duel:turns=9,draw-value=-1,max-ammo=3", "--seat", "2"]
        self.standoff("export", *game, "-o", "t.py")
        secured = duel_oracle.secured(self.load("t.py")["probabilities"], 9, 1.0, 3)
        value = self.json("solve", *game)["value"]
        self.assertAlmostEqual(self.stated("t.py"), value - secured, delta=1e-11)
        self.assertIn("seat 2", self.read("t.py"))

    def test_the_unlimited_table_ignores_the_turn(self):
        result = self.json("export", "duel:turns=unlimited", "-o", "t.py")
        self.assertLessEqual(result["exploitability"]["upper"], 1e-3)
        probabilities = self.load("t.py")["probabilities"]
        self.assertEqual(probabilities(0, 1, 0), probabilities(500, 1, 0))
        self.assertAlmostEqual(probabilities(0, 1, 0)[0], 0.737906, delta=1e-3)

    def test_an_impossible_limit_writes_nothing(self):
        limit = ["--max-exploitability", "0"]
        done = self.standoff("export", "duel:turns=9", "-o", "t.py", *limit, status=1)
        self.assertIn("none was written", done.stdout)
        self.assertEqual(self.files(), [])

    def test_bad_usage_is_named(self):
        self.refused("export", "duel", saying="-o table.py")
        self.refused("export", "duel", "-o", "t.txt", saying=".hpp, .py")
        self.refused("export", "duel", "-o", "t.py", "--max-exploitability=-1", saying="at least 0")

    def test_every_format_holds_the_same_table_for_every_input(self):
        names = ["t.py", "t.js", "typed.ts", "t.hpp", "t.json", "t.csv"]
        self.standoff("export", "duel", *(f"--output={name}" for name in names))
        python = self.load("t.py")
        expected = [(python["choose"](*i), python["probabilities"](*i[:3])) for i in INPUTS]
        for (_, ammo, _, u), (symbol, chances) in zip(INPUTS, expected):
            action = SYMBOLS.index(symbol)
            self.assertLessEqual(duel_oracle.COST[action], max(ammo, 0))
            self.assertGreater(chances[action], 0)
            self.assertAlmostEqual(sum(chances), 1)
            if 0 <= u < 1:
                self.assertTrue(sum(chances[:action]) <= u < sum(chances[: action + 1]))
        self.assertIn(python["choose"](float("nan"), float("inf"), 0.5, float("nan")), SYMBOLS)

        def agrees(*command, text):
            lines = [line.split() for line in self.call(*command, input=text).stdout.splitlines()]
            self.assertEqual([(w[0], [float(p) for p in w[1:]]) for w in lines], expected)

        agrees("node", "-e", SCRIPT_DRIVER, text=json.dumps(INPUTS))
        self.call("tsc", "--strict", "--lib", "es5", "--module", "commonjs", "typed.ts")
        agrees("node", "-e", SCRIPT_DRIVER.replace("t.js", "typed.js"), text=json.dumps(INPUTS))
        warnings = ["-Wall", "-Wextra", "-Wconversion", "-pedantic", "-Werror"]
        source = self.write("driver.cpp", CPP_DRIVER)
        self.call(os.environ.get("CXX", "g++"), "-std=c++11", *warnings, source, "-o", "driver")
        agrees("./driver", text="".join("%d %d %d %r\n" % i for i in INPUTS))

        table = json.loads(self.read("t.json"))
        self.assertEqual(table["columns"], ["from_turn", "ammo", "opponent_ammo", *ACTIONS])
        for row in table["rows"]:
            self.assertEqual(python["probabilities"](*row[:3]), row[3:])
        cells = [[float(cell.rstrip("+")) for cell in row.values()] for row in self.rows("t.csv")]
        self.assertEqual(cells, table["rows"])
        self.assertEqual(len({self.stated(name) for name in names if name != "t.json"}), 1)
