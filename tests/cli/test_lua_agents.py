"""Tables, exported code and the arena on Lua games."""

import json

from harness import ROOT
from lua_harness import LuaTest, example

SOCCER = example("soccer", "width=4,height=3")
GOOFSPIEL = example("goofspiel", "cards=4")

# Names that clash with our columns and with keywords, and text that CSV or code could mangle.
AWKWARD = r"""
local marks = { " x", "x ", "", "#|^", '=a,"b"\\', "??/</script>", "é\n" }
local actions = { "value", "class", "-1", "+1", "N", "n" }
return {
  start = { class = 1, value = false, ["my mark"] = marks[1], turn = -2 }, turns = 7,
  actions = function(s, player) return { table.unpack(actions, player, 4 + player) } end,
  step = function(s, a, b)
    local reward = (#a + s.class) * (b:byte() + a:byte()) % 5 - 2
    local mark = marks[s.class + 1] or marks[1]
    return { reward = reward, state = { class = s.class % 7 + 1, value = a == b, ["my mark"] = mark, turn = -s.class } }
  end,
}
"""


class Agents(LuaTest):
    def gain(self, game, agent, seat="1"):
        return self.json("exploit", game, agent, "--seat", seat)["exploitability"]

    def result(self, game, agent, *flags):
        return self.json("eval", game, agent, "--against=uniform", *flags)["results"][0]

    def test_tables_for_either_seat_have_their_stated_figure(self):
        for game in (SOCCER, GOOFSPIEL, example("duel", "turns=25"), self.write("awkward.lua", AWKWARD)):
            for seat in "12":
                with self.subTest(game=game, seat=seat):
                    self.standoff("solve", game, "--seat", seat, "-o", "whole.csv", "--decimal-comma")
                    self.assertLess(self.gain(game, "whole.csv", seat)["upper"], 1e-8)
                    flags = ["--seat", seat, "--max-exploitability=0.02", "-o", "t.csv", "-o", "t.json"]
                    stated = self.json("export", game, *flags)["exploitability"]["estimate"]
                    for table in ("t.csv", "t.json"):
                        self.assertAlmostEqual(self.gain(game, table, seat)["estimate"], stated, delta=1e-8)

    def test_exported_code_agrees_with_the_table(self):
        game = self.write("awkward.lua", AWKWARD)
        files = [word for name in ("t.py", "t.js", "typed.ts", "t.hpp") for word in ("-o", name)]
        self.standoff("export", game, "--max-exploitability=1e-6", *files)
        self.call("tsc", "--strict", "typed.ts")
        for turn, mark in enumerate(["x ", "", "#|^", '=a,"b"\\', "??/</script>", "é\n"], start=1):
            spelt = "[" + mark.replace("\\", "\\x5c").replace("\n", "\\x0a") + "]"
            state = f"--state=class={turn + 1},value=false,turn={-turn},my mark='{spelt}'"
            expected = list(self.json("solve", game, state)["strategy"].values())
            arguments = f"{turn}, {turn + 1}, {json.dumps(mark, ensure_ascii=False)}, {-turn}"
            self.write("use.cpp", '#include <cstdio>\n#include "t.hpp"\nint main() { for (double p : probabilities(%s, false)) '
                       'std::printf("%%.9f,", p); return *choose(%s, false, 0.5) == 0; }' % ((arguments.replace("??", "?\\?"),) * 2))
            commands = [["python3", "-B", "-c", f"import t; print(t.probabilities({arguments}, False))"]]
            commands += [["node", "-p", f"JSON.stringify(require('./{name}').probabilities({arguments}, false))"] for name in ("t.js", "typed.js")]
            if turn >= 5:
                self.call("c++", "-std=c++11", "-Wall", "-Werror", "use.cpp")
                commands.append(["./a.out"])
            for command in commands:
                chances = [float(word) for word in self.call(*command).stdout.strip("[],\n").split(",")]
                self.assertEqual(len(chances), len(expected))
                for chance, truth in zip(chances, expected):
                    self.assertAlmostEqual(chance, truth, delta=1e-3)

    def test_an_exported_bot_scores_what_its_table_does(self):
        for game in (GOOFSPIEL, example("duel", "turns=25")):
            self.standoff("export", game, "--seat=2", "-o", "t.csv")
            self.standoff("export", game, "--seat=2", "--as=jsonl", "-o", "b.py", "-o", "b.js")
            exact = self.result(game, "t.csv", "--seat=2")["exact"]["mean"]
            for bot in ("jsonl:python3 b.py", "jsonl:node b.js"):
                result = self.result(game, bot, "--seat=2", "--games=2000")
                low, high = result["interval"]
                self.assertEqual(result["forfeits"], 0)
                self.assertAlmostEqual(result["mean"], exact, delta=high - low)

    def test_a_saved_response_and_a_table_against_an_agent(self):
        for game in (SOCCER, GOOFSPIEL):
            value = self.json("solve", game, "--seat=2")["value"]
            best = value + self.json("exploit", game, "uniform", "--save-response=r.csv")["exploitability"]["estimate"]
            result = self.result(game, "r.csv", "--seat=2", "--games=50000")
            self.assertAlmostEqual(result["mean"], best, delta=0.05)
            flags = ["--seat=2", "--against=uniform", "--max-exploitability=0.05", "-o", "t.json"]
            against = self.json("export", game, *flags)["against"]
            self.assertLess(against["equilibrium_mean"] + 0.005, against["mean"])
            self.assertLess(against["mean"], best + 1e-9)
            self.assertLessEqual(self.gain(game, "t.json", "2")["lower"], 0.05)

    def test_champion_and_a_response_from_play_find_the_leak(self):
        truth = self.gain(GOOFSPIEL, "uniform", "2")["estimate"]
        starter = f"jsonl:python3 {ROOT}/docs/examples/bots/jsonl_bot.py"
        found = self.json("exploit", GOOFSPIEL, starter, "--seat=2", "--games=20000")["exploitability"]
        self.assertTrue(0.7 * truth < found["lower"] < truth < found["upper"], found)
        learner = self.result(GOOFSPIEL, "champion", "--games=5000")["mean"]
        self.assertGreater(learner, self.result(GOOFSPIEL, "nash")["exact"]["mean"] + 0.2)

    def test_a_tournament_needs_both_seats_unless_the_game_is_symmetric(self):
        self.standoff("export", GOOFSPIEL, "-o", "t.csv")
        standings = self.json("tournament", GOOFSPIEL, "uniform", "t.csv")["standings"]
        self.assertEqual(standings[0]["agent"], "t.csv")
        for seat in "12":
            self.standoff("export", SOCCER, "--seat", seat, "-o", f"{seat}.csv")
        self.refused("tournament", SOCCER, "uniform", "1.csv", saying="other-seat=FILE")
        standings = self.json("tournament", SOCCER, "uniform", "both=1.csv:other-seat=2.csv")["standings"]
        self.assertEqual(standings[0]["agent"], "both")

    def test_a_typed_table_and_its_gaps(self):
        game = example("playground")
        self.write("t.csv", "First;Second;Action\r\n0;0;load\r\n")
        self.refused("exploit", game, "t.csv", saying="no row for first=1,second=")
        self.assertLess(self.gain(game, "t.csv:beyond=nash")["upper"], 1e-9)
        self.write("t.csv", "first,second,shoot\n0,0,1\n")
        self.refused("eval", game, "t.csv:beyond=nash", saying="does not have there")

    def test_a_person_plays(self):
        game = self.game("return { reward = a == 'Hop' and 2 or -1 }", actions="{ 'Hop', 'skip' }")
        played = self.json("play", game, "human", "uniform", input="jump\nSKIP\n")
        self.assertEqual((played["payoff"], played["winner"]), (-1, "uniform"))
        self.assertAlmostEqual(played["turns"][0]["cost_1"], 3)
