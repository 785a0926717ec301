"""Games with hidden information. The reference figures are from OpenSpiel and HiGHS."""

import json
import runpy
import shutil
import signal
import subprocess
import sys
import time
from fractions import Fraction

from harness import PROGRAM, ROOT, ProgramTest

# The sets with a choice, the value, and the exploitability of uniform play in each seat.
REFERENCE = {
    "kuhn.lua": ([6, 6], -1 / 18, [0.3611111111111, 0.5555555555556]),
    "leduc.lua": ([144, 144], -0.085606424078, [2.5741157981442, 2.173106424078]),
    "leduc.lua:suits=true": ([468, 468], -0.085606424078, [2.5741157981442, 2.173106424078]),
    "liars_dice.lua:faces=4": ([256, 256], 1 / 16, [0.6889136904762, 0.6212053571429]),
    "liars_dice.lua": ([6144, 6144], -7 / 258, [0.7388652408638]),
    "blind_goofspiel.lua": ([1062, 1062], 0, [0.775, 0.775]),
    "dark_hex.lua": ([23, 35], 1 / 2, [0.5, 1 / 3]),
    "dark_hex.lua:rows=3": ([2259, 3363], -1 / 8, [0.5388888888889, 0.6916666666667]),
    "battleship.lua:columns=2,length=1": ([341, 397], 3 / 16, []),
    "battleship.lua": ([18152, 62875], 5 / 49, []),
    "blind_duel.lua": ([919, 725], 0.521758262539, [0.702629250194]),
}
LOGGER = """
import json, sys
with open(sys.argv[1], "a") as log:
    for line in sys.stdin:
        print(line, end="", file=log, flush=True)
        if json.loads(line)["type"] == "move":
            print(json.dumps({"action": json.loads(line)["legal"][0]}), flush=True)
"""
# The first player secretly stalls as often as it likes, and then the second guesses whether it did.
STALLING = """return {
  start = { stalls = 0, done = false },
  actions = function(s, p)
    if s.done then return p == 2 and { "yes", "no" } or { "wait" } end
    return p == 2 and { "wait" } or s.stalls < 2 and { "stall", "go" } or { "go" }
  end,
  step = function(s, a, b)
    if s.done then return { reward = 0 } end
    return { state = { stalls = s.stalls + (a == "stall" and 1 or 0), done = a == "go" } }
  end,
  observe = function() end,
}"""
RULES = """return {
  start = { n = 0 },
  actions = function(s, p) return %s end,
  step = function(s, a, b) return %s end,
  observe = function(s, p) return %s end,
}"""


class HiddenTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for folder in "docs/examples/games", "tests/data/hidden":
            shutil.copytree(ROOT / folder, self.folder, dirs_exist_ok=True)

    def exploitability(self, *arguments):
        return self.json("exploit", *arguments)["exploitability"]


class Solving(HiddenTest):
    def test_reference_games(self):
        for game, (sets, value, uniform) in REFERENCE.items():
            with self.subTest(game):
                found = self.json("solve", game)
                self.assertEqual(found["information_sets"], sets)
                self.assertTrue(found["lower"] - 1e-12 <= value <= found["upper"] + 1e-12, found)
                self.assertLessEqual(found["gap"], 13e-6 if "leduc" in game else 1e-6)
                for seat, expected in enumerate(uniform, 1):
                    found = self.exploitability(game, "uniform", "--seat", str(seat))
                    self.assertTrue(found["lower"] - 1e-11 <= expected <= found["upper"] + 1e-11, found)
                    self.assertAlmostEqual(found["estimate"], expected, places=8)

    def test_exact_values_and_one_key(self):
        self.assertEqual(self.json("solve", "liars_dice.lua:faces=4", "--exact")["value"], "1/16")
        found = self.json("solve", "kuhn.lua", "--exact", "--seat", "2", "--key", "Q  bet")
        self.assertEqual((found["value"], found["strategy"]), ("1/18", {"pass": "2/3", "bet": "1/3"}))
        self.assertAlmostEqual(self.json("solve", "kuhn.lua", "--key", "J pass")["strategy"]["bet"], 1 / 3)
        self.refused("solve", "kuhn.lua", "--key", "A", saying="no choice at the key 'A'")
        self.refused("solve", "kuhn.lua", "--state", "mover=1", saying="--key")
        self.refused("solve", "soccer.lua", "--key", "K", saying="observe")

    def test_decimal_rewards_add_up_exactly(self):
        step = "{ reward = ({ 0.1, 0.2, -0.3 })[s.n + 1], state = s.n < 2 and { n = s.n + 1 } or nil }"
        rules = RULES % ("{ 1, 2 }", step, "nil")
        self.assertEqual(self.json("solve", self.write("sum.lua", rules), "--exact")["value"], "0")
        game = self.write("late.lua", rules.replace("start", "discount = 0.97, start"))
        value = sum(Fraction(tenths, 10) * Fraction(97, 100) ** turn for turn, tenths in enumerate([1, 2, -3]))
        self.assertEqual(Fraction(self.json("solve", game, "--exact")["value"]), value)

    def test_threads_change_nothing(self):
        one, two = (self.json("solve", "liars_dice.lua", "--tolerance", "1e-3", "--threads", n) for n in "12")
        self.assertEqual(one, two)

    def test_the_best_hand_is_never_folded_even_off_the_path(self):
        for seat in "12":
            self.standoff("solve", "leduc.lua", "--seat", seat, "-o", "all.csv")
            for row in self.rows("all.csv"):
                cards = [word for word in row["key"].split() if word in "JQK"]
                if len(cards) == 2 and cards[0] == cards[1]:
                    self.assertEqual(float(row["fold"]), 0, row)

    def test_a_lock_is_solved_around(self):
        # Against a second player who folds J and Q to a bet, the first bets with J and Q, and gets 1/9.
        lock = self.write("lock.csv", "key,pass,bet\nJ bet,1,0\nQ bet,1,0\n")
        found = self.json("solve", "kuhn.lua", "--lock", lock, "--exact", "--key", "J")
        self.assertEqual((found["locked_sets"], found["strategy"]["bet"]), ([0, 2], "1"))
        self.assertEqual(Fraction(found["value"]), Fraction(1, 9))
        self.refused("solve", "kuhn.lua", "--lock", self.write("typo.csv", "key,pass,bet\nA,1,0\n"), saying="on line 2, the game has no key 'A'")

    def test_an_interruption_shows_the_bracket_and_writes_nothing(self):
        command = [PROGRAM, "solve", "blind_goofspiel.lua:cards=6", "--tolerance", "1e-11", "--json", "-o", "t.csv"]
        for seconds in 2, 8:
            with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
                time.sleep(seconds)
                child.send_signal(signal.SIGINT)
                printed = child.communicate()[0]
            if printed:  # On a busy machine the tree may not be built at the first try.
                break
        found = json.loads(printed)
        self.assertTrue(found["lower"] < 0 < found["upper"] and not found["tolerance_reached"])
        self.assertEqual(child.returncode, -signal.SIGINT)
        self.assertNotIn("t.csv", self.files())

    def test_mistakes_name_their_cause(self):
        again = "{ state = { n = a } }"
        once = f"s.n == 0 and {again} or {{}}"
        for actions, step, word, reason in [
            ("p == 1 and { 1, 2 } or s.n == 2 and { 1, 2, 3 } or s.n == 1 and { 1, 2 } or { 0 }", once, "nil", "1 plays 2"),
            ("{ 1, 2 }", once, '"two words"', "rules.lua:5: observe returned"),
            ("{ 1, 2 }", once, '">1"', "observe returned"),
            ("{ 1, 2 }", again, "nil", "turns"),
            ('{ "go on", "stop" }', "{}", "nil", "must be one word"),
            ("{ 1, 2, 3 }", "s.n < 30 and { state = { n = s.n + 1 } } or {}", "nil", "nodes, beyond the limit"),
        ]:
            with self.subTest(reason):
                self.refused("solve", self.write("rules.lua", RULES % (actions, step, word)), saying=reason)

    def test_list_shows_keys(self):
        listed = self.json("list", "kuhn.lua")["sample_keys"]
        self.assertIn({"seat": 1, "key": "K >pass bet", "legal": ["pass", "bet"]}, listed)


class Bots(HiddenTest):
    def test_tables_have_the_exploitability_that_export_states(self):
        for game in "leduc.lua", "blind_goofspiel.lua:cards=4", "liars_dice.lua:faces=3", "bluff.efg":
            for seat in "12":
                stated = self.json("export", game, "--seat", seat, "-o", "t.csv", "-o", "t.json", "-o", "t.py")
                self.assertLessEqual(stated["exploitability"]["upper"], 1e-3)
                for table in "t.csv", "t.json":
                    found = self.exploitability(game, table, "--seat", seat)
                    self.assertAlmostEqual(found["estimate"], stated["exploitability"]["estimate"], places=9)
                code, table = runpy.run_path(str(self.folder / "t.py")), json.loads(self.read("t.json"))
                for key, *row in table["rows"]:
                    self.assertEqual(list(code["probabilities"](key)), row)
                    self.assertGreater(row[code["ACTIONS"].index(code["choose"](key, 0.5))], 0)
                self.assertRaisesRegex(KeyError, "has no key Z bet'$", code["probabilities"], "Z bet")

    def test_code_in_other_languages_plays_the_same(self):
        self.standoff("export", "kuhn.lua", "--seat", "2", "-o", "t.js", "-o", "t.hpp")
        script = 'const t = require("./t.js"); console.log(t.choose("K bet", 0.5), t.choose("J bet", 0.5))'
        self.assertEqual(self.call("node", "-e", script).stdout, "bet pass\n")
        self.call("g++", "-std=c++17", "-Wall", "-Werror", "-fsyntax-only", self.write("t.cpp", '#include "t.hpp"\n'))

    def test_a_complete_bot_is_unbeaten_in_both_seats(self):
        self.standoff("export", "kuhn.lua", "--as", "jsonl", "-o", "bot.py", "-o", "bot.js")
        for seat, command in ("1", f"{sys.executable} bot.py"), ("2", "node bot.js"):
            found = self.json("exploit", "kuhn.lua", f"jsonl:{command}", "--seat", seat, "--games", "60")
            self.assertEqual((found["exploitability"]["lower"], found["first_forfeits"]), (0, []))

    def test_a_complete_bot_may_have_no_choice_in_one_seat(self):
        game = self.write("alone.lua", RULES % ("p == 1 and { 1, 2 } or { 0 }", "{ reward = a }", "nil"))
        self.standoff("export", game, "--as", "jsonl", "-o", "bot.py")
        bot = f"jsonl:{sys.executable} bot.py"
        self.assertEqual(self.json("play", game, bot, bot)["payoff"], 2)

    def test_a_person_sees_the_name_of_a_gambit_set(self):
        self.assertRegex(self.standoff("play", "bluff.efg", "human", "nash", input="bet\n").stderr, r"\((high|low)\)")

    def test_export_against_is_the_best_table_within_the_limit(self):
        # With no limit that is the best response, which gets 1/2 against uniform play.
        gains = []
        for limit in "0.001", "0.05", "10":
            found = self.json("export", "kuhn.lua", "--against", "uniform", "--max-exploitability", limit, "-o", "t.csv")
            self.assertLessEqual(self.exploitability("kuhn.lua", "t.csv")["upper"], float(limit))
            gains.append(found["against"]["mean"])
        self.assertTrue(1 / 6 <= gains[0] < gains[1] < gains[2])
        self.assertAlmostEqual(gains[2], 1 / 2)

    def test_the_saved_response_gets_what_exploit_says(self):
        found = self.json("exploit", "kuhn.lua", "uniform", "--seat", "2", "--save-response", "r.csv")
        (result,) = self.json("eval", "kuhn.lua", "r.csv", "--against", "uniform")["results"]
        self.assertAlmostEqual(result["exact"]["mean"], 1 / 2)
        self.assertIn(found["leaks"][0]["key"], ("K bet", "J bet"))

    def test_play_alone_finds_most_of_the_exploitability(self):
        found = self.exploitability("leduc.lua", "uniform", "--black-box")
        self.assertTrue(2.3 < found["lower"] < 2.5741157981442, found)

    def test_a_table_that_lacks_a_row_is_refused_or_filled(self):
        table = self.write("t.csv", "key,pass,bet\nJ,0,1\nQ,0,1\n")
        self.refused("exploit", "kuhn.lua", table, saying="no row for the key 'K'")
        self.assertGreater(self.exploitability("kuhn.lua", table + ":beyond=nash")["lower"], 0.1)
        self.write(table, "key,pass,bet\nJ,0,1\nK >check raise,1,0\n")
        self.refused("exploit", "kuhn.lua", table + ":beyond=nash", saying="t.csv:3: the game has no key")

    def test_nobody_learns_what_the_seat_cannot_see(self):
        game, bot = self.write("stalling.lua", STALLING), self.write("logger.py", LOGGER)
        heard = []
        for number, rival in enumerate(["r=mix:stall=1", "r=mix:go=1"]):
            self.standoff("play", game, rival, f"jsonl:{sys.executable} {bot} {number}.log")
            person = self.standoff("play", game, rival, "human", input="yes\n")
            heard.append((self.read(f"{number}.log"), person.stdout, person.stderr))
        self.assertEqual(heard[0], heard[1])
        self.assertIn('{"type":"move","key":"","legal":["yes","no"]}', heard[0][0])

    def test_pages_show_hands_against_actions(self):
        self.standoff("report", "leduc.lua", "-o", "leduc.html")
        self.assertIn("How seat 2 plays each hand", self.read("leduc.html"))
        self.standoff("solve", "liars_dice.lua:faces=5", "-o", "dice.svg")
        self.assertIn("2x5", self.read("dice.svg"))
