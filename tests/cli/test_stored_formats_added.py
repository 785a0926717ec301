"""The formats that came after the first release. Every later release must pass this on the same samples."""

import json
import re
import shutil

from harness import ROOT
from samples import BOARD, SampleTest

ADDED = ROOT / "tests/data/format_1_added"
RIVAL = "hard-risktaker:bid-first=2,bid-second=2"

# {} stands for the file. These have a version of their own.
VERSIONED = {
    "bid_table_with_worths.json": f"play {BOARD} hard-monopolist:bids={{}} {RIVAL}",
    "board_game.json": "replay board {}",
    "board_response.json": f"play {BOARD} {{}} {RIVAL}",
    "kuhn_game.json": "replay kuhn.lua {}",
    "kuhn_response.csv": "eval kuhn.lua {} --seat 2 --against uniform --games 2",
    "kuhn_table.csv": "exploit kuhn.lua {}",
    "kuhn_table.json": "exploit kuhn.lua {}",
    "lua_game.json": "replay game.lua {}",
    "matrix_game.json": "replay matrix.csv {}",
    "payoff_journal.jsonl": "tournament dilemma.csv:rounds=5 cooperate defect tit-for-tat --games 2 --journal {}",
    "repeated_game.json": "replay dilemma.csv {}",
    "repeated_response.csv": "play dilemma.csv:rounds=5 tit-for-tat {}",
    "seat_1.csv": "exploit three_pennies.csv {} seat_2.json seat_3.csv",
    "seat_2.json": "exploit three_pennies.csv seat_1.csv {} seat_3.csv",
    "three_pennies_game.json": "replay three_pennies.csv {}",
}


class AddedFormats(SampleTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ADDED, self.folder, dirs_exist_ok=True)

    def open(self, sample):
        return self.json(*VERSIONED[sample].format(sample).split())

    def test_a_later_version_is_refused_by_name(self):
        for sample, words in VERSIONED.items():
            with self.subTest(sample):
                later = self.write("later_" + sample, re.sub(r'(format(": ?| ))1', r"\g<1>2", self.read(sample), count=1))
                self.refused(*words.format(later).split(), saying=f"{later} has format 2")

    def test_saved_games_replay_to_their_results(self):
        for sample in VERSIONED:
            if sample.endswith("_game.json"):
                with self.subTest(sample):
                    saved, shown = json.loads(self.read(sample)), self.open(sample)
                    for key in saved.keys() & {"winner", "payoff", "payoffs", "turns", "moves", "histories"}:
                        self.assertEqual(shown[key], saved[key])

    def test_tables_by_key(self):
        for sample in ("kuhn_table.csv", "kuhn_table.json", "kuhn_solution.csv"):
            self.assertLessEqual(self.json("exploit", "kuhn.lua", sample)["exploitability"]["upper"], 1e-3)
        # A best response wins 5/12 from a first player who moves at random.
        self.assertAlmostEqual(self.open("kuhn_response.csv")["results"][0]["exact"]["mean"], 5 / 12)

    def test_a_tree(self):
        self.assertEqual(self.json("solve", "kuhn.efg", "--exact")["value"], "-1/18")

    def test_a_reply_in_a_repeated_game(self):
        # Four rounds of cooperation pay 3 each, and the last defection 5.
        self.assertEqual(self.open("repeated_response.csv")["payoffs"], [12, 17])

    def test_three_players(self):
        for game in ("three_pennies.csv", "three_pennies.nfg"):
            self.assertEqual(self.json("solve", game, "--exact")["equilibria"][0]["payoffs"], ["2/3", "3/4", "1/2"])
        self.assertLess(self.open("seat_2.json")["exploitability"]["upper"], 1e-3)

    def test_sheets(self):
        self.assertEqual(self.json("solve", "list.csv", "--exact")["value"], "3/4")
        # Each deck's share is in proportion to the margin between the other two.
        shares = self.json("solve", "chart.csv", "--exact")["strategy"]
        self.assertEqual(shares, {"Rush": "1/4", "Wall": "1/2", "Ramp": "1/4"})
        found = self.json("solve", "two_grids.csv", "--all", "--exact")["equilibria"]
        self.assertEqual(sorted(one["payoffs"][1] for one in found), ["2", "4", "8/3"])

    def test_bids(self):
        def wins(agent):
            return self.json("eval", BOARD, agent, "--against", "hard-turtle", "--games", "400")["results"][0]["wins"]

        # The dice are the same, so only the table's bids can change the count.
        self.assertNotEqual(wins("hard-monopolist:bids=bid_table_with_worths.json"), wins("hard-monopolist"))
        self.assertEqual(self.open("board_response.json")["players"][0]["style"], "original")

    def test_journals_are_complete(self):
        journals = {name: self.read(name) for name in ("payoff_journal.jsonl", "program_journal.jsonl")}
        # Defection gets 25 from cooperation and 9 from tit-for-tat, in each of two games.
        self.assertEqual(self.open("payoff_journal.jsonl")["standings"][0]["round_payoffs"], [68, 18])
        scored = self.json("eval", "dilemma.csv", "jsonl:python3 bot.py", "--against", "mix:1,0", "--games", "2",
                           "--matches", "2", "--journal", "program_journal.jsonl")
        self.assertEqual(scored["results"][0]["mean"], 5)
        self.assertEqual({name: self.read(name) for name in journals}, journals)
