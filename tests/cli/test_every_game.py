"""What was once for some games only: mix:, complete bots, replays and --effort."""

import json
import shutil
import sys

from harness import ROOT, ProgramTest

EXAMPLES = ROOT / "docs" / "examples"


class EveryGame(ProgramTest):
    def setUp(self):
        super().setUp()
        for name in "games/goofspiel.lua", "games/soccer.lua", "matrix/penalty.csv":
            shutil.copy(EXAMPLES / name, self.folder)

    def test_a_mix_in_the_duel_is_the_table_with_those_chances(self):
        self.write("t.csv", "ammo,opponent_ammo,load,bullet,metal\n0,0+,0.75,0,0.25\n1+,0+,0.375,0.5,0.125\n")
        table, mix = (
            self.json("exploit", "duel:turns=8", agent)["exploitability"]["estimate"]
            for agent in ("t.csv", "mix:load=3/8,bullet=50%,metal=0.125")
        )
        self.assertAlmostEqual(mix, table, 12)
        self.refused("eval", "duel", "mix:lood=1", saying="did you mean 'load'")

    def test_an_even_mix_in_lua_is_uniform_among_the_open_actions(self):
        uniform, mix = (
            self.json("exploit", "goofspiel.lua:cards=3", agent)["exploitability"]["estimate"]
            for agent in ("uniform", "mix:1=1/3,2=1/3,3=1/3")
        )
        self.assertAlmostEqual(mix, uniform, 12)
        self.refused("eval", "goofspiel.lua:cards=3", "mix:1/2,1/2", saying="has 4 actions")

    def test_a_complete_bot_secures_the_value_in_both_seats(self):
        for game in "duel:turns=6,draw-value=0.5", "penalty.csv", "jokenpo:rounds=3":
            self.standoff("export", game, "--as", "jsonl", "-o", "bot.py", "-o", "bot.js")
            for seat in "1", "2":
                value = self.json("solve", game, "--seat", seat)["value"]
                for bot in f"jsonl:{sys.executable} bot.py", "jsonl:node bot.js":
                    with self.subTest(game=game, seat=seat, bot=bot):
                        flags = "--against", "nash", "--seat", seat, "--games", "3000"
                        (result,) = self.json("eval", game, bot, *flags)["results"]
                        self.assertEqual(result["forfeits"], 0)
                        self.assertAlmostEqual(result["mean"], value, delta=0.1)

    def test_a_record_that_breaks_the_rules_is_refused_with_its_place(self):
        saved = self.json("play", "soccer.lua", "uniform", "uniform")
        saved["turns"][1]["action_1"] = "fly"
        self.refused("replay", "soccer.lua", self.write("a.json", json.dumps(saved)), saying="turns[1].action_1")
        saved = self.json("play", "board:rounds=5", "mixed", "mixed")
        replayed = self.json("replay", "board", self.write("b.json", json.dumps(saved)))
        self.assertEqual(replayed["events"][-1]["cash_2"], saved["players"][1]["cash"])
        next(event for event in saved["events"] if event["event"] == "buy")["amount"] += 1
        self.refused("replay", "board", self.write("b.json", json.dumps(saved)), saying="as the events leave it")

    def test_a_replay_takes_the_saved_options_and_checks_the_payoffs(self):
        played = self.json("play", "soccer.lua:discount=0.5", "uniform", "uniform", "--seed", "3", "-o", "s.json")
        self.assertEqual(self.json("replay", "soccer.lua", "s.json")["payoff"], played["payoff"])
        self.refused("replay", "soccer.lua:discount=0.9", "s.json", saying="has other payoffs")
        self.refused("replay", "penalty.csv", "s.json", saying="is a record of soccer.lua:discount=0.5")

    def test_a_forfeited_or_endless_game_replays_with_its_result(self):
        shutil.copy(EXAMPLES / "games/playground.lua", self.folder)
        self.write("bad.py", """import sys\nfor line in sys.stdin:\n  if '"move"' in line: print('{"action": "zzz"}', flush=True)""")
        bad = f"jsonl:{sys.executable} bad.py"
        idle = "mix:shield=1"
        for game, first, second in ("soccer.lua", bad, "nash"), ("penalty.csv", "nash", bad), ("playground.lua", idle, idle):
            played = self.json("play", game, first, second, "-o", "g.json")
            self.assertEqual(self.json("replay", game, "g.json")["winner"], played["winner"])

    def test_list_replaces_no_board(self):
        shutil.copy(EXAMPLES / "board/small_board.json", self.folder)
        self.refused("list", "board:file=small_board.json", "-o", "small_board.json", saying="this command reads it")

    def test_effort_multiplies_the_games(self):
        def found(*arguments):
            return self.json(*arguments)

        self.assertEqual(found("solve", "board", "--effort", "0.002"), found("solve", "board", "--games", "4800"))
        probe = "exploit", "penalty.csv", "uniform", "--black-box"
        # The fresh games that follow may stop early.
        for flags in ("--effort", "0.1"), ("--games", "4000"):
            self.assertEqual(found(*probe, *flags)["sampling"]["learning_games"], 2000)
