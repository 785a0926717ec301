import json
import shlex
import sys

from harness import ROOT, ProgramTest

LANDING = json.loads((ROOT / "tests/data/board/landing.json").read_text())
CLASSIC = (ROOT / "games/board/classic_board.json").read_text()
EXAMPLES = ROOT / "docs/examples/board"


def jsonl(path):
    return "jsonl:" + shlex.join([sys.executable, str(path)])


class Odds(ProgramTest):
    def test_landing_chances_match_the_reference(self):
        for policy in ("short", "long", "long_reroll"):
            found = self.json("odds", "board", "--jail", policy)
            self.assertEqual(len(found["per_roll"]), 41)
            for ours, theirs in zip(found["per_roll"], LANDING[policy]["per_roll"]):
                self.assertAlmostEqual(ours, theirs, delta=1e-12)
            self.assertAlmostEqual(
                found["rolls_per_turn"], LANDING[policy]["rolls_per_turn"], delta=1e-11
            )

    def test_they_match_the_published_tables(self):
        for policy, column in (("short", "short_percent"), ("long_reroll", "long_percent")):
            found = self.json("odds", "board", "--jail", policy)["per_roll"]
            for ours, theirs in zip(found, LANDING["published"][column]):
                self.assertAlmostEqual(100 * ours, theirs, delta=1e-4)

    def test_rent_and_payback_of_a_street(self):
        lot = next(lot for lot in self.json("odds", "board")["lots"] if lot["name"] == "orange_3")
        landings = LANDING["short"]["per_roll"][19] * LANDING["short"]["rolls_per_turn"]
        self.assertAlmostEqual(lot["alone"]["payback_turns"], 200 / (16 * landings))
        self.assertAlmostEqual(lot["in_set"]["rent_per_turn"], 32 * landings)
        for stage, added in zip(lot["buildings"], (48, 140, 380, 200, 200)):
            self.assertAlmostEqual(stage["payback_turns"], 100 / (added * landings))

    def test_a_ring_of_any_length_without_arrests_is_nearly_even(self):
        for length in (2, 7, 300):
            kinds = ["start", "jail"] + ["rest"] * (length - 2)
            squares = [{"name": f"s{index}", "kind": kind} for index, kind in enumerate(kinds)]
            self.write("b.json", json.dumps({"rules": {"doubles_to_jail": 5}, "squares": squares}))
            chances = self.json("odds", "board:file=b.json")["per_roll"]
            self.assertAlmostEqual(sum(chances), 1)
            for chance in chances[:-1]:
                self.assertAlmostEqual(chance * length, 1, delta=0.05)
            self.assertEqual(
                self.json("play", "board:file=b.json", "mixed", "mixed")["rounds"], 200
            )

    def test_a_wrong_board_is_refused_by_field(self):
        loop = [{"effect": "advance_to", "square": 7}]
        for change, saying in [
            (lambda b: b["squares"][1].pop("price"), "squares[1].price is missing"),
            (lambda b: b["squares"][1].update(price=-5), "squares[1].price must be"),
            (lambda b: b["squares"][1].update(rent=[1, 2]), "squares[1].rent must have 6"),
            (lambda b: b["squares"][5].update(rent_by_count=[25]), "squares[5].rent_by_count"),
            (lambda b: b["squares"][3].update(kind="castle"), "squares[3].kind"),
            (lambda b: b["squares"][3].update(name="brown_1"), "squares[3].name"),
            (lambda b: b["squares"][3].update(index=4), "squares[3].index"),
            (lambda b: b["squares"][2].update(deck="z"), "squares[2].deck"),
            (lambda b: b["squares"][10].update(kind="rest"), "squares has no jail"),
            (lambda b: b["decks"]["a"][0].update(square=40), "decks.a[0].square"),
            (lambda b: b["decks"].update(a=loop), "squares[7].deck can send a token"),
            (lambda b: b["decks"].update(a=[]), "decks.a must have"),
            (lambda b: b["rules"].update(salry=5), "rules.salry is no rule; did you mean 'salary'"),
            (lambda b: b.update(format=2), "later version"),
        ]:
            board = json.loads(CLASSIC)
            change(board)
            self.refused(
                "odds", "board:file=" + self.write("b.json", json.dumps(board)), saying=saying
            )
        self.refused(
            "odds", "board:file=" + self.write("b.json", CLASSIC), "-o", "b.json", saying="b.json"
        )
        self.refused("odds", "board:players=7", saying="players must be")


class Play(ProgramTest):
    def test_the_log_has_auctions_and_reactions(self):
        game = ["play", "board", "hard-risktaker", "medium-turtle", "hard-monopolist", "mixed"]
        screen = self.standoff(*game).stdout
        for words in ("so it is auctioned", "reacts: [", "wins"):
            self.assertIn(words, " ".join(screen.split()))
        self.assertEqual(screen, self.standoff(*game).stdout)
        self.assertNotEqual(screen, self.standoff(*game, "--seed", "2").stdout)
        self.refused("play", "board:players=3", "mixed", "mixed", saying="needs 3 agents")

    def test_a_makers_profile_equals_the_same_options(self):
        def events(agent):
            return self.json("play", "board", agent, "medium-turtle", "medium-turtle")["events"]

        profile = {
            "difficulty": "hard", "archetype": "riskTaker", "aggression": 0.1, "tradeAppetite": 1
        }
        from_file = events(self.write("p.json", json.dumps({**profile, "avatar": "fox"})))
        self.assertEqual(from_file, events("hard-risktaker:aggression=0.1,trade-appetite=1"))
        self.assertNotEqual(from_file, events("hard-risktaker"))
        self.assertEqual(events(self.write("p.json", '{"difficulty": "easy"}')), events("original"))
        self.write("p.json", json.dumps({**profile, "aggression": 3}))
        self.refused("eval", "board", "p.json", saying="p.json: aggression")

    def test_a_person_can_buy_and_bid(self):
        game = ["play", "board:rounds=6", "human", "medium-turtle"]
        # A line that is no answer to a question is asked again.
        events = self.json(*game, input="?\n333\nbuy\ndone\nroll\npass\n" * 100)["events"]
        self.assertIn(("buy", 1), [(event["event"], event["seat"]) for event in events])
        events = self.json(*game, input="333\ndecline\ndone\nroll\n" * 100)["events"]
        self.assertIn(
            ("win_auction", 1, 333), [(e["event"], e["seat"], e["amount"]) for e in events]
        )
        self.assertIn("the input ended", self.standoff(*game, status=2).stderr)

    def test_outside_bots_take_a_seat(self):
        flags = ["--against", "medium-turtle", "--games", "24"]
        starter = self.json(
            "eval", "board:rounds=60", jsonl(EXAMPLES / "bot.py"), *flags
        )["results"][0]
        random = self.json(
            "eval", "board:rounds=60", jsonl(EXAMPLES / "../bots/jsonl_bot.py"), *flags
        )["results"][0]
        self.assertEqual((starter["forfeits"], random["forfeits"]), (0, 0))
        self.assertGreater(starter["wins"], random["wins"])

    def test_a_bot_that_cheats_leaves_and_the_rest_play_on(self):
        code = "import sys\nfor line in sys.stdin:\n"
        code += """  if "legal" in line: print('{"action": "steal"}', flush=True)"""
        game = self.json("play", "board", jsonl(self.write("c.py", code)), "original", "original")
        self.assertEqual(game["players"][0]["result"], "loss")
        self.assertIn("steal", game["first_forfeits"][0]["cause"])
        self.assertGreater(game["rounds"], 10)


class Arena(ProgramTest):
    def test_a_bot_gets_an_even_share_against_itself(self):
        for players in (2, 5):
            flags = [f"board:players={players}", "mixed", "--against", "mixed", "--games", "3000"]
            result = self.json("eval", *flags)["results"][0]
            self.assertAlmostEqual(result["mean"], 0, delta=0.03)
            self.assertAlmostEqual(result["wins"] / 3000, 1 / players + result["mean"], delta=0.002)

    def test_play_shows_the_game_that_eval_lost(self):
        for seed in range(1, 9):
            flags = ["--against", "easy-turtle", "--games", "20", "--seed", str(seed)]
            command = self.json(
                "eval", "board:players=2", "hard-risktaker", *flags
            )["results"][0]["replay_loss"]
            self.assertEqual(self.json(*shlex.split(command)[1:])["winner"], "easy-turtle")

    def test_tournaments_work_at_every_table_size(self):
        field = ["hard-risktaker", "never=easy-turtle:bid-first=0", "original"]
        for players in range(2, 7):
            game = [f"board:players={players}", *field, "--games", "200"]
            robin = self.json("tournament", *game, "--schedule", "round-robin")
            self.assertEqual(robin["standings"][-1]["agent"], "never")
            self.assertAlmostEqual(
                sum(entry["points"] for entry in robin["standings"]), 600, delta=3
            )
            first, second = robin["standings"][:2]
            self.assertEqual(
                first["against"][second["agent"]]["mean"],
                -second["against"][first["agent"]]["mean"],
            )
            knockout = self.json("tournament", *game, "--threads", "1")
            self.assertEqual(knockout["standings"][-1]["agent"], "never")
            self.assertEqual(knockout, self.json("tournament", *game, "--threads", "3"))
