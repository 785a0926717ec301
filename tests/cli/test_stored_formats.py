"""Every later release must pass these tests on the same samples, unedited."""

import json
import re

from harness import ACTIONS
from samples import COMMANDS, JOURNALS, SAMPLES, SampleTest, command

# What spreadsheets, other programs or people write has no place for a version, and means format 1.
UNVERSIONED = {
    "bimatrix.csv", "duel_histories.txt", "duel_solution.csv", "game.lua", "jokenpo_game.csv",
    "jokenpo_trace.jsonl", "matrix.csv", "matrix_solution.csv", "typed_table.csv",
}


class StoredFormats(SampleTest):
    def lines(self, name):
        return [json.loads(line) for line in self.read(name).splitlines()]

    def test_every_sample_has_a_command(self):
        self.assertEqual(sorted(path.name for path in SAMPLES.iterdir()), sorted(COMMANDS))

    def test_a_later_version_is_refused_by_name(self):
        for sample in sorted(COMMANDS.keys() - UNVERSIONED - {"matrix.nfg"}):
            with self.subTest(sample):
                text, found = re.subn(r'(format(": ?| ))1', r"\g<1>2", self.read(sample), count=1)
                later = self.write("later_" + sample, text if found else '{"format": 2,' + text[1:])
                self.refused(*command(sample, later), saying=f"{later} has format 2")
        later = self.write("later.nfg", self.read("matrix.nfg").replace("NFG 1", "NFG 2"))
        self.refused("solve", later, saying="version 1 of the format, but found '2'")

    def test_a_typed_table(self):
        mixes = [[turn[action] for action in ACTIONS] for turn in self.open("typed_table.csv")["agent_turns"]]
        self.assertEqual(mixes, [[1, 0, 0, 0, 0], [0.74, 0.26, 0, 0, 0], *[[0.3, 0.2, 0, 0.5, 0]] * 2])

    def test_tables_of_an_equilibrium_are_unexploitable(self):
        for sample in COMMANDS:
            if re.match(r"(duel|lua|jokenpo)_table|duel_solution|mix|matrix_solution", sample):
                with self.subTest(sample):
                    self.assertLess(self.open(sample)["exploitability"]["upper"], 1e-9)

    def test_a_saved_response(self):
        # It loads. If uniform play loads too it shoots; otherwise it loads again and then shoots.
        by_hand = 1 / 3 * 1 / 2 + 2 / 3 * (1 / 3 * 3 / 4 + 2 / 3 * 2 / 3)
        self.assertAlmostEqual(self.open("duel_response.csv")["results"][0]["exact"]["win"], by_hand)

    def test_saved_duels(self):
        saved = self.open("saved_duel.json")
        self.assertEqual((saved["game"], saved["players"]), ("duel:turns=4", ["typed_table.csv", "uniform"]))
        self.assertEqual((saved["histories"], saved["result"]), (["0100", "=---"], "draw"))
        typed = self.open("duel_histories.txt")
        self.assertEqual((typed["histories"], typed["winner"]), (["00-1", "0-00"], "first"))

    def test_games(self):
        # The kicker is indifferent where 3(1 - q) = q, and the keeper where 3p = 1 - p.
        for sample in ("matrix.csv", "matrix.nfg"):
            solution = self.open(sample)
            self.assertEqual((solution["value"], solution["strategy"]), ("3/4", {"left": "1/4", "right": "3/4"}))
        self.assertAlmostEqual(self.open("game.lua")["value"], 2 * 3 / 4)
        payoffs = sorted(found["payoffs"][0] for found in self.open("bimatrix.csv")["equilibria"])
        self.assertEqual(payoffs, ["2", "4", "8/3"])

    def test_journals_are_believed_and_not_played_again(self):
        before = [self.read(name) for name in JOURNALS]
        result = self.open("eval_journal.jsonl")["results"][0]
        self.assertEqual([result[key] for key in ("wins", "draws", "losses", "mean")], [6 + 4, 3 + 5, 1 + 1, 8 / 20])
        rounds = {row["agent"]: row["rounds"] for row in self.open("elimination_journal.jsonl")["standings"]}
        self.assertEqual(rounds, {"uniform": [0], "nash": [11, 3], "turtle": [6, 1]})
        points = {row["agent"]: row["points"] for row in self.open("round_robin_journal.jsonl")["standings"]}
        self.assertEqual(points, {"uniform": 0, "nash": 8 + 3, "turtle": 6})
        self.assertEqual([self.read(name) for name in JOURNALS], before)

    def test_jokenpo_records(self):
        for sample in ("jokenpo_game.csv", "jokenpo_game.json"):
            moves = [played["player_move"][0] + played["ai_move"][0] for played in self.open(sample)["rounds"]]
            self.assertEqual(moves, ["rp", "pp", "ss"])
        replayed = self.open("jokenpo_trace.jsonl")["rounds"]
        for ours, page in zip(replayed, self.lines("jokenpo_trace.jsonl")):
            self.assertAlmostEqual(ours["q"]["rock"], page["q"]["rock"])
        self.assertEqual(len(replayed), 3)

    def test_a_jokenpo_response_beats_the_bot_that_it_was_made_for(self):
        self.assertEqual(self.open("jokenpo_response.json")["wins"], 4)

    def test_a_kept_model_goes_on_from_its_game(self):
        twice = self.write("twice.csv", "player_move,ai_move\n" + "r,p\np,p\ns,s\n" * 2)
        whole = self.json("replay", "jokenpo", twice)["rounds"][3:]
        continued = self.open("jokenpo_model.json")["rounds"]
        self.assertEqual([played["q"] for played in continued], [played["q"] for played in whole])

    def test_a_configuration_and_a_profile_mean_their_options(self):
        typed = "ensemble:preset=deployed,epsilon=0.3/0.2/0.15/0.15,hover=0,budget=5"
        rounds = self.json("replay", "jokenpo", "jokenpo_trace.jsonl", "--agent", typed)["rounds"]
        self.assertEqual(self.open("jokenpo_config.json")["rounds"], rounds)
        self.assertNotEqual(self.open("jokenpo_trace.jsonl")["rounds"], rounds)
        events = self.open("profile.json", "hard-monopolist:aggression=0.85,trade-appetite=0.4")["events"]
        self.assertEqual(self.open("profile.json")["events"], events)
        self.assertNotEqual(self.open("profile.json", "hard-monopolist")["events"], events)

    def test_a_board(self):
        odds = self.open("board.json")
        self.assertEqual((len(odds["squares"]), odds["squares"][11], odds["per_roll"][11]), (14, "arrest", 0))
        dock = odds["lots"][0]
        self.assertEqual((dock["name"], dock["alone"]["cost"]), ("dock_1", 80))
        self.assertAlmostEqual(dock["alone"]["rent_per_turn"], 6 * odds["per_roll"][1] * odds["rolls_per_turn"])

    def test_a_position(self):
        bidders = self.open("position.json")["bidders"]
        self.assertEqual(
            [(bidder["agent"], bidder["cash"], bidder["situation"]) for bidder in bidders],
            [("medium-turtle", 540, "blocking"), ("hard-monopolist", 240, "completing")],
        )

    def test_a_bid_table_stops_a_bot_at_its_bids(self):
        limits = {"dock": 100, "ferry": 150, "hill": 200, "waterworks": 120}
        margins = [
            limits[event["square"].split("_")[0]] - event["amount"]
            for seed in range(1, 6)
            for event in self.json(*command("bid_table.json"), f"--seed={seed}")["events"]
            if (event["event"], event["seat"]) == ("bid", 1)
        ]
        self.assertIn(min(margins), (0, 10))  # The two bid by turns, in steps of 10.

    def test_an_auction(self):
        # The caps are 200 × (1 + 0.4 × aggression), and Ann makes the odd bids.
        sale = self.open("auction.json")
        self.assertEqual(sale["caps"], [280, 240])
        self.assertEqual((sale["all_bots"]["price"], sale["all_bots"]["utilities"]), (250, [150 - 250, -50]))
