"""In every game, the response that `exploit` saves is the one that it measured."""

import json

from lua_harness import LuaTest


class Board(LuaTest):
    GAME = "board:players=3,rounds=40,start-cash=600"

    def games_of(self, agent):
        result = self.json("eval", self.GAME, "a=" + agent, "--against=original", "--games=300")["results"][0]
        return result["wins"], result["mean"]

    def exploit(self, agent, name, *flags):
        return self.json("exploit", self.GAME, agent, "--save-response", name, *flags)

    def test_a_response_of_options_alone_is_saved_whole(self):
        runs = (self.exploit("original", "r.json", "--games=300", f"--seed={seed}") for seed in range(1, 30))
        found = next(run for run in runs if run["response"].startswith("bid-"))
        measured = self.games_of("original:" + found["response"])
        self.assertNotEqual(measured, self.games_of("original"))
        self.assertEqual(self.games_of("r.json"), measured)
        self.assertEqual(self.games_of("original:bids=r.json"), measured)

    def test_the_saved_agent_wins_as_often_as_was_measured(self):
        # The second response is to the first, and so builds on its bids.
        for agent, name in [("original:aggression=0.3", "r.json"), ("r.json", "s.json")]:
            found = self.exploit(agent, name, "--games=3000")
            result = self.json("eval", self.GAME, name, "--against", agent, "--games=6000")["results"][0]
            self.assertAlmostEqual(result["mean"] + 1 / 3, found["win_rate"]["estimate"], delta=0.035)

    def test_options_choose_among_a_files_bids(self):
        response = {"agent": "original", "first": 0.2, "completing": 3, "push": True}
        self.write("r.json", json.dumps({"kind": "bid-table", "bids": [], "response": response}))
        for options, meaning in [
            ("only=first+second", "bid-first=0.2"),
            ("push=off,bid-first=2", "bid-first=2,bid-completing=3"),
        ]:
            self.assertEqual(self.games_of("original:bids=r.json," + options), self.games_of("original:" + meaning))
        self.refused("eval", "board", "original:bids=r.json,only=frist", saying="did you mean 'first'?")
        self.refused("eval", "board", "original:only=first", saying="add bids=FILE")

    def test_a_file_names_neither_a_program_nor_itself(self):
        for agent, saying in [("jsonl:true", "must lead to"), ("r.json", "must lead to"), (None, "original:bids=r.json")]:
            self.write("r.json", json.dumps({"kind": "bid-table", "bids": [], "response": {"agent": agent}}))
            self.refused("eval", "board", "r.json", saying=saying)


class OtherGames(LuaTest):
    def test_a_general_sum_matrix_saves_the_reply_that_was_scored(self):
        # Against a stag hunter, hare hurts most, although stag pays the opponent most.
        self.write("g.csv", ',stag,hare\nstag,"(4, 4)","(0, 3)"\nhare,"(3, 0)","(2, 2)"\n')
        found = self.json("exploit", "g.csv", "mix:1,0", "--black-box", "--games=200", "--save-response=r.csv")
        played = [row["action"] for row in self.rows("r.csv") if float(row["probability"]) > 0]
        self.assertEqual((found["sampling"]["response"], played), ("hare", ["hare"]))

    def test_a_response_does_not_give_up_in_a_very_long_game(self):
        # Matching pennies for 10,000 turns on average; each turn gains 0.6 - 0.4.
        game = self.game(
            "local r = a == b and 1 or -1 "
            "return { { chance = 0.9999, state = s, reward = r }, { chance = 0.0001, reward = r } }",
            actions="{ 'heads', 'tails' }",
        )
        found = self.json("exploit", game, self.write("b.csv", "n,heads,tails\n0,0.6,0.4\n"), "--save-response=r.csv")
        self.assertAlmostEqual(found["saved_response"]["lower"], 2000, delta=1e-6)
        self.assertEqual([(row["from_turn"], row["tails"]) for row in self.rows("r.csv")], [("0", "1")])

    def test_a_table_gains_the_whole_figure_against_every_agent_with_a_memory(self):
        games = ["duel:turns=7", "duel:turns=20,max-ammo=1", "duel:turns=9,max-ammo=2,draw-value=-0.5"]
        for game in games:
            for agent in ("camto", "sadistic", "specific"):
                with self.subTest(game, agent=agent):
                    figure = self.json("exploit", game, agent, "--save-response=r.csv")["exploitability"]["estimate"]
                    value = self.json("solve", game)["value"]
                    result = self.json("eval", game, "r.csv", "--against", agent, "--seat=2", "--games=2")["results"][0]
                    self.assertAlmostEqual(result["exact"]["mean"] + value, figure, delta=1e-8)
