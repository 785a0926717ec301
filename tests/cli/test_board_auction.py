import copy
import json

from harness import ROOT, ProgramTest

REFERENCE = json.loads((ROOT / "tests/data/board/auction_cases.json").read_text())
EXAMPLES = ROOT / "docs/examples/board"
CASE = {key: value for key, value in REFERENCE["cases"][1].items() if key != "expected"}


class AuctionFile(ProgramTest):
    def changed(self, **bidder):
        case = copy.deepcopy(CASE)
        case["bidders"][1].update(bidder)
        return self.write("a.json", json.dumps(case))

    def test_every_field_of_the_reference_cases(self):
        for case in REFERENCE["cases"]:
            with self.subTest(case["id"]):
                found = self.json("auction", self.write("a.json", json.dumps(case)))
                self.assertEqual(found, {"kind": "auction", "format": 1, **case["expected"]})

    def test_caps_round_as_doubles_do(self):
        for case in REFERENCE["cap_rounding"]:
            flags = [
                "--list-price", str(case["list_price"]), "--aggression", str(case["aggression"])
            ]
            found = self.json("auction", *flags)
            self.assertEqual(found["caps"], [case["cap"]])
            self.assertEqual(found["exact_half_up"], [case["exact_half_up"]])

    def test_the_quick_question(self):
        flags = ["--list-price", "200", "--aggression", "1, 0.5"]
        expected = REFERENCE["cases"][1]["expected"]
        self.assertEqual(
            self.json("auction", *flags, "--cash", "1000")["bounds"], expected["bounds"]
        )
        self.assertIsNone(self.json("auction", *flags)["bounds"]["max_bids_any_play"])
        self.assertIn("240 to 250", self.standoff("auction", *flags).stdout)

    def test_a_bidder_may_have_its_own_cap(self):
        found = self.json("auction", self.changed(cap=700, aggression=None))
        self.assertEqual(found["caps"], [280, 700])
        self.assertEqual((found["all_bots"]["winner"], found["all_bots"]["price"]), (1, 280))

    def test_the_screen_leads_with_the_plain_answer(self):
        plain = " ".join(self.standoff("auction", str(EXAMPLES / "auction.json")).stdout.split())
        for words in ("Ann wins at 250", "Bea wins at 740", "raise by the minimum", "costs Bea the most: 670"):
            self.assertIn(words, plain[:300])
        self.assertNotIn("931", plain)
        self.assertIn(
            "931", self.standoff("auction", str(EXAMPLES / "auction.json"), "--details").stdout
        )

    def test_the_screen_counts_unnamed_bidders_from_1(self):
        bidders = [{"cash": 100, "cap": cap, "payoff_by_winner": [0, 0]} for cap in (20, 50)]
        self.write("a.json", json.dumps({"bidders": bidders}))
        self.assertEqual(self.json("auction", "a.json")["all_bots"]["winner"], 1)
        self.assertIn("P2 wins at 20", self.standoff("auction", "a.json").stdout)

    def test_a_file_as_people_type_it(self):
        text = json.dumps(CASE, indent=1).replace(
            "1000,", '"1000", // cash'
        ).replace("900", "900.0,")
        typed = self.write("b.json", text.replace("\n", "\r\n").encode("utf-16"))
        clean = self.json("auction", self.changed())
        self.assertEqual(self.json("auction", typed), clean)
        self.assertEqual(
            self.json("auction", self.write("b.json", f"```json\n{text}\n```\n")), clean
        )

    def test_large_auctions_lose_parts_and_then_are_refused(self):
        found = self.json("auction", self.changed(cash=2_000_000))
        self.assertEqual(found["equilibrium"]["step"]["sincere"]["price"], 740)
        self.assertIsNone(found["equilibrium"]["free"])
        self.assertIsNone(found["all_equilibria_step"])
        self.refused("auction", self.changed(cash=10**12), saying="raise the increment")

    def test_faults_name_their_field(self):
        for change, saying in [
            ({"cash": -1}, "bidders[1].cash must be a whole number"),
            ({"cash": 10.5}, "bidders[1].cash must be a whole number"),
            ({"aggression": 2}, "bidders[1].aggression"),
            ({"aggression": None}, "bidders[1] needs an aggression"),
            ({"payoff_by_winner": [1]}, "bidders[1].payoff_by_winner must have 2 entries"),
            ({"Cap": 5}, "did you mean 'cap'"),
        ]:
            self.refused("auction", self.changed(**change), saying=saying)
        self.refused("auction", self.write("a.json", '{"id": 1, "id": 2}'), saying="twice")
        self.refused("auction", self.write("a.json", "[" * 1000), saying="nests deeper")
        self.refused("auction", self.write("a.json", json.dumps(REFERENCE)), saying="list of cases")
        self.refused("auction", self.changed(), "-o", "a.json", saying="a.json")
        self.refused("auction", self.changed(), "--lot", "red_1", saying="--lot does not go with")
        self.refused("auction", "--list-price", "200", saying="--aggression")
        self.refused("auction", saying="needs a FILE")


class Lot(ProgramTest):
    def solve(self, *flags, position=str(EXAMPLES / "position.json")):
        return self.json("auction", "--lot", "orange_3", "--position", position, *flags)

    def test_a_set_is_worth_far_more_than_the_cap(self):
        found = self.solve("--games", "600")
        self.assertEqual([b["situation"] for b in found["bidders"]],
                         ["blocking", "completing", "blocking", "blocking"])
        self.assertEqual(found["caps"][1], 256)
        self.assertGreater(found["bidders"][1]["worth_against"][2]["interval"][0], 256)
        self.assertGreater(
            found["equilibrium"]["step"]["sincere"]["price"], found["all_bots"]["price"]
        )
        own = [sale["win_chances"][1] for sale in found["sales"] if sale["winner"] == 1]
        self.assertGreater(own[0]["interval"][0], own[-1]["interval"][1], "paying must cost")
        for sale in found["sales"]:
            self.assertAlmostEqual(sum(chance["estimate"] for chance in sale["win_chances"]), 1)

    def test_threads_do_not_matter_and_seeds_do(self):
        runs = [
            self.solve("--games", "30", *flags)
            for flags in (["--threads=1"], ["--threads=3"], ["--seed=2"])
        ]
        self.assertEqual(runs[0], runs[1])
        self.assertNotEqual(runs[0]["sales"], runs[2]["sales"])

    def test_play_saves_a_position_that_can_be_solved(self):
        agents = ["original", "mixed", "easy-turtle"]
        game = self.json(
            "play", "board:jackpot=on", *agents, "--save-position", "p.json", "--at-round", "4"
        )
        cash, owned = [1500] * 3, set()
        for event in game["events"]:
            if event["round"] < 4 and event["other"] is not None and event["event"] not in (
                "offer", "refuse"
            ):
                cash[event["seat"] - 1] -= event["amount"]
                if isinstance(event["other"], int):
                    cash[event["other"] - 1] += event["amount"]
                if event["event"] in ("buy", "win_auction"):
                    owned.add(event["square"])
        saved = json.loads(self.read("p.json"))
        self.assertEqual([player["cash"] for player in saved["players"]], cash)
        self.assertEqual(
            {lot["name"] for player in saved["players"] for lot in player["lots"]}, owned
        )
        unsold = min({"green_1", "green_2", "green_3", "dark_blue_1", "dark_blue_2"} - owned)
        found = self.json("auction", "--lot", unsold, "--position", "p.json", "--games", "5")
        self.assertEqual(
            [b["agent"] for b in found["bidders"]], [p["style"] for p in game["players"]]
        )
        self.assertIn("jackpot=on", found["game"])
        self.refused(
            "auction", "--lot", min(owned), "--position", "p.json", saying="belongs to player"
        )

    def test_impossible_positions_are_refused(self):
        for lots, saying in [
            (["red_9"], "players[0].lots[0]: 'red_9' is no lot"),
            (["red_1", "red_1"], "one owner"),
            ([{"name": "red_1", "houses": 1}], "has houses on red"),
            ([{"name": "station_1", "houses": 1}], "players[0].lots[0].houses"),
        ]:
            self.write("p.json", json.dumps({"players": [{"cash": 1, "lots": lots}, {"cash": 1}]}))
            self.refused("auction", "--lot", "pink_1", "--position", "p.json", saying=saying)
        self.refused("auction", "--lot", "orang_3", saying="did you mean 'orange_3'")
        self.refused("auction", "--lot", "red_1", "--against", "human", saying="built-in bot")
