import itertools
import json
import runpy
import shlex
import sys

from harness import ROOT, ProgramTest

LANDING = json.loads((ROOT / "tests/data/board/landing.json").read_text())
SMALL = (ROOT / "docs/examples/board/small_board.json").read_text()
HOSTILE = 'a"\\ \n*/ ??/ {x} é😀\u2028«'

IDLE_BOT = """
import json, sys
for message in map(json.loads, sys.stdin):
    if "legal" in message:
        print(json.dumps({"action": message["legal"][0]}), flush=True)
"""
SCRIPT_DRIVER = """
const table = require(process.argv[1]);
const inputs = JSON.parse(require("fs").readFileSync(0, "utf8"));
const situations = [[0, 1], [1, 1], [2, 0], [0, 2]].map((held) => table.situation_of(3, ...held));
const limits = inputs.map((row) => table.bid_limit(...row));
console.log(JSON.stringify([limits, table.landing_odds("long"), situations]));
"""
CPP_DRIVER = r"""
#include <cstdio>
#include "t.hpp"
int main() {
  const long long limits[] = {%s};
  std::printf("[[");
  for (const long long& limit : limits) std::printf("%%s%%lld", &limit == limits ? "" : ",", limit);
  const char* mark = "],[";
  for (double chance : landing_odds("long")) std::printf("%%s%%.17g", mark, chance), mark = ",";
  std::printf("],[\"%%s\",\"%%s\",\"%%s\",\"%%s\"]]", situation_of(3, 0, 1), situation_of(3, 1, 1),
              situation_of(3, 2, 0), situation_of(3, 0, 2));
}
"""


def in_hex(text):
    return "".join(f"\\x{byte:x}" for byte in text.encode())


def look_up(rows, group, situation, cash, players):
    (bid,) = [
        row["bid"]
        for row in rows
        if (row["group"], row["situation"]) == (group, situation)
        and row["min_players"] <= players <= row["max_players"]
        and row["min_cash"] <= cash <= (row["max_cash"] or cash)
    ]
    return min(bid, cash)


class Table(ProgramTest):
    def test_it_beats_the_formula_on_fresh_games(self):
        self.standoff("export", "board:players=4", "--games", "100000", "-o", "t.json")
        table = json.loads(self.read("t.json"))
        flags = [
            "--against", "hard-monopolist", "--games", "500", "--matches", "20", "--seed", "77"
        ]
        result = self.json("eval", "board", "hard-monopolist:bids=t.json", *flags)["results"][0]
        self.assertGreater(result["interval"][0], 0)
        self.assertAlmostEqual(
            0.25 + result["mean"], table["win_rates"][0]["with_table"]["estimate"], delta=0.035
        )
        self.assertGreater(look_up(table["bids"], "orange", "completing", 1500, 4), 2 * 256)
        for ours, theirs in zip(table["landing_odds"]["long"], LANDING["long"]["per_roll"]):
            self.assertAlmostEqual(ours, theirs, delta=1e-12)

    def test_its_bids_respect_what_must_be_true_however_few_the_games(self):
        found = self.json("solve", "board", "--games", "20000")
        rows, ladder = found["bids"], ["first", "second", "completing"]
        kinds = {(row["group"], row["situation"]) for row in rows}
        for row in rows:
            self.assertGreaterEqual(row["bid"], row["list_price"] // 2)
            self.assertTrue(row["list_price"] // 2 <= row["lower"] <= row["worth"] <= row["upper"], row)
        for group, players in itertools.product({group for group, _ in kinds}, range(2, 7)):
            bids = [[look_up(rows, group, situation, cash, players) for cash in (249, 499, 999, 10**6)]
                    for situation in ladder if (group, situation) in kinds]
            for line in *bids, *map(list, zip(*bids)):
                self.assertEqual(line, sorted(line), (group, players))
        self.assertEqual(sorted(rate["players"] for rate in found["win_rates"] if rate.get("settled") is False), [2, 3, 4, 5, 6])

    def test_solve_gives_the_exported_rows_on_any_number_of_threads(self):
        rows = self.json("solve", "board", "--games", "5000", "--threads", "1")["bids"]
        self.standoff(
            "export", "board", "--games", "5000", "--threads", "3", "-o", "t.json", "-o", "t.csv"
        )
        self.assertEqual(json.loads(self.read("t.json"))["bids"], rows)
        self.assertEqual(
            [int(row["bid"]) for row in self.rows("t.csv")], [row["bid"] for row in rows]
        )

    def test_every_language_gives_the_table_and_keeps_names_as_text(self):
        game = "board:file=" + self.write("b.json", SMALL.replace('"hills"', json.dumps(HOSTILE)))
        files = [word for end in ("json", "py", "js", "hpp") for word in ("-o", f"t.{end}")]
        self.standoff("export", game, "--games", "60000", *files, "-o", "typed.ts")
        table = json.loads(self.read("t.json"))
        cells = sorted({(row["group"], row["situation"]) for row in table["bids"]})
        self.assertIn((HOSTILE, "second"), cells)
        self.assertGreater(len(table["bids"]), len(cells), "no row is split")
        inputs = [
            (*cell, cash, players)
            for cell in cells
            for cash in (0, 99, 100, 399, 400, 9000)
            for players in (2, 3, 6)
        ]
        expected = [[look_up(table["bids"], *row) for row in inputs], table["landing_odds"]["long"],
                    ["first", "second", "completing", "blocking"]]

        python = runpy.run_path(str(self.folder / "t.py"))
        situations = [python["situation_of"](3, *held) for held in ((0, 1), (1, 1), (2, 0), (0, 2))]
        self.assertEqual(
            [
                [python["bid_limit"](*row) for row in inputs],
                python["landing_odds"]("long"),
                situations,
            ],
            expected,
        )
        self.call("tsc", "--strict", "--lib", "es5", "typed.ts")
        for module in ("./t.js", "./typed.js"):
            done = self.call("node", "-e", SCRIPT_DRIVER, module, input=json.dumps(inputs))
            self.assertEqual(json.loads(done.stdout), expected)
        calls = ",".join(
            f'bid_limit("{in_hex(g)}", "{s}", {cash}, {n})' for g, s, cash, n in inputs
        )
        self.call(
            "g++",
            "-std=c++11",
            "-Wall",
            "-Werror",
            "-Wpedantic",
            self.write("d.cpp", CPP_DRIVER % calls),
        )
        self.assertEqual(json.loads(self.call("./a.out").stdout), expected)

    def test_a_bot_bids_from_a_table_typed_by_hand(self):
        groups = {lot["group"] for lot in self.json("odds", "board")["lots"]}
        situations = ("first", "second", "completing", "blocking")
        rows = [{"group": g, "situation": s, "bid": 35} for g in sorted(groups) for s in situations]
        self.write("t.json", json.dumps({"bids": rows}))
        events = self.json(
            "play", "board", "mixed:bids=t.json", "easy-turtle", "easy-turtle"
        )["events"]
        self.assertEqual(
            max(e["amount"] for e in events if (e["event"], e["seat"]) == ("bid", 1)), 30
        )
        self.refused("eval", "board", "mixed:bids=t.json", "-o", "t.json", saying="t.json")
        self.refused("eval", "board", "mixed:bids=t.csv", saying="export board -o bids.json")
        self.refused("eval", "board", "t.json", saying="hard-monopolist:bids=t.json")
        self.refused(
            "eval",
            "board:file=" + self.write("b.json", SMALL),
            "mixed:bids=t.json",
            saying="bids[0].group",
        )


class Exploit(ProgramTest):
    def test_the_response_gains_what_eval_then_measures(self):
        found = self.json(
            "exploit",
            "board",
            "hard-monopolist",
            "--games",
            "6000",
            "--save-response",
            "r.json",
            "--fail-above",
            "0.005",
            status=1,
        )
        gain = found["exploitability"]
        self.assertGreater(gain["lower"], 0.005)
        self.assertIsNone(gain["upper"])
        self.assertGreater(
            next(m for m in found["means"] if m["means"] == "other_lots")["lower"], 0
        )
        flags = ["--against", "hard-monopolist", "--games", "8000"]
        mean = self.json(
            "eval", "board", "hard-monopolist:" + found["response"], *flags
        )["results"][0]["mean"]
        self.assertAlmostEqual(mean, gain["estimate"], delta=0.025)

    def test_a_program_that_never_bids_loses_to_one_that_does(self):
        bot = "jsonl:" + shlex.join([sys.executable, self.write("idle.py", IDLE_BOT)])
        found = self.json("exploit", "board:players=2,rounds=8", bot, "--games", "50")
        self.assertGreater(found["win_rate"]["estimate"], 0.95)
        self.assertGreater(found["exploitability"]["lower"], 0)

    def test_nothing_is_gained_where_nobody_can_bid(self):
        found = self.json(
            "exploit", "board:opening-price=1000000,rounds=20", "mixed", "--games", "200"
        )
        self.assertEqual((found["exploitability"]["estimate"], found["response"]), (0, ""))
