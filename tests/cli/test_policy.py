"""Programs that state their probabilities, and tables that are aimed at a field."""

import re
import shutil

from harness import ROOT
from lua_harness import LuaTest, example

BOTS = ROOT / "docs/examples/bots"
PENALTY = str(ROOT / "docs/examples/matrix/penalty.csv")
FRAME = """import json, os, random, sys
count = 0
for line in sys.stdin:
    q = json.loads(line)
    legal, state, count = q["legal"], q.get("state"), count + 1
    {}
    print(json.dumps(answer), flush=True)
"""
CBETA = """a, b = state["ammo"], state["opponent_ammo"]
    excess = max(0, a - 4, b - 4)
    row, left, chances = {}[5 * max(0, a - excess) + max(0, b - excess)], 1, {{}}
    for name, chance in zip(["load", "bullet", "plasma", "metal"], row):
        chances[name] = min(chance, left)
        left -= chances[name]
    answer = {{"probabilities": {{**chances, "thermal": left}}}}"""


class PolicyTest(LuaTest):
    def program(self, body):
        return "policy:python3 " + self.write("bot.py", FRAME.format(body))

    def exploitability(self, *arguments):
        return self.json("exploit", *arguments)["exploitability"]


class Programs(PolicyTest):
    def test_cbeta_has_its_known_exploitability(self):
        rows = re.findall(r"\{([0-9., ]+)\},", (ROOT / "games/duel/cbeta_table.hpp").read_text())
        found = self.exploitability("duel", self.program(CBETA.format([eval(row) for row in rows])))
        self.assertEqual(found["method"], "exact")
        self.assertAlmostEqual(found["estimate"], 0.172715806398, places=11)

    def test_the_starters_are_judged_as_uniform_play_is(self):
        starters = [f"python3 '{BOTS}/policy_bot.py'", "./bot"]
        self.call("g++", "-std=c++17", BOTS / "policy_bot.cpp", "-o", "bot")
        starters += [f"node '{BOTS}/policy_bot.js'"] if shutil.which("node") else []
        for game in example("kuhn"), example("goofspiel", "cards=3"), PENALTY, "jokenpo":
            for command, seat in zip(starters, "212"):
                with self.subTest(game=game, command=command):
                    found = self.exploitability(game, "policy:" + command, "--seat", seat)
                    self.assertEqual(found["method"], "exact")
                    self.assertAlmostEqual(found["estimate"], self.exploitability(game, "uniform", "--seat", seat)["estimate"])

    def test_an_answer_may_depend_on_the_turn_and_the_seat(self):
        game = self.game("return { reward = a == b and 1 or 0, state = s }", more="turns = 4,")
        bot = self.program('answer = {"probabilities": {"1": 1} if q["turn"] < q["seat"] else {"1": 0.5, "2": 0.5}}')
        for seat in 1, 2:
            self.assertAlmostEqual(self.exploitability(game, bot, "--seat", str(seat))["estimate"], seat / 2)
        self.assertAlmostEqual(self.json("eval", game, bot, "--against", bot)["results"][0]["exact"]["mean"], 2.5)

    def test_it_is_asked_only_where_its_own_play_leads(self):
        bot = self.program('assert state["ammo"] == 0; answer = {"probabilities": {"metal": 1}}')
        self.assertAlmostEqual(self.exploitability("duel:turns=6", bot)["estimate"], 1)
        bot = self.program('assert ">" not in q["key"]; answer = {"probabilities": {"bet": 1}}')
        self.assertEqual(self.exploitability(example("kuhn"), bot)["method"], "exact")

    def test_changing_answers_are_refused(self):
        for chance in "random.random()", "min(count, 9) / 10", 'int(os.environ["STANDOFF_SEED"]) % 2':
            bot = self.program(f'p = {chance}; answer = {{"probabilities": {{legal[0]: p, legal[1]: 1 - p}}}}')
            for game in "duel", example("kuhn"), PENALTY, "jokenpo":
                with self.subTest(chance=chance, game=game):
                    self.refused("exploit", game, bot, saying="changed its answer")

    def test_a_claim_to_ignore_the_turn_is_checked(self):
        steady = 'answer = {"probabilities": {"load": 0.5, "metal": 0.5}, "every_turn": True}'
        found = self.exploitability("duel:turns=unlimited", self.program(steady))
        self.assertAlmostEqual(found["upper"], self.exploitability("duel:turns=unlimited", "mix:load=0.5,metal=0.5")["upper"])
        liar = self.program("""answer = {"probabilities": {legal[0]: 1} if q["turn"] >= 30 else {a: 1 / len(legal) for a in legal},
              "every_turn": True}""")
        self.refused("exploit", "duel:turns=unlimited", liar, saying="with every_turn")
        self.assertAlmostEqual(self.exploitability("jokenpo", liar)["estimate"], 20)

    def test_a_program_may_suit_one_seat(self):
        bot = self.program('assert q["seat"] == 2; answer = {"probabilities": {legal[0]: 1}, "every_turn": True}')
        for game in "duel:turns=5", "duel:turns=unlimited", PENALTY:
            self.assertEqual(self.exploitability(game, bot, "--seat", "2")["method"], "exact")

    def test_a_journal_refuses_an_edited_program_and_files_hide_its_command(self):
        bot = self.program('answer = {"probabilities": {legal[0]: 1}}') + " SECRET"
        run = "eval", "duel:turns=5", bot, "--against", "cbeta", "--journal", "j.jsonl"
        self.standoff(*run)
        for game in "duel:turns=5", example("kuhn"), PENALTY:
            self.standoff("export", game, "--against", bot, "-o", "t.py", "-o", "t.json")
            self.assertNotIn("SECRET", self.read("t.py") + self.read("t.json"))
        self.program('answer = {"probabilities": {legal[-1]: 1}}')
        self.refused(*run, saying="bot.py")

    def test_bad_answers_name_the_cause_and_the_question(self):
        for answer, cause in [
            ('{"action": "load"}', "not an object such as"),
            ('{"probabilities": {"load": 0.5}}', "sum to 0.5"),
            ('{"probabilities": {"load": 1.5, "metal": -0.5}}', "numbers from 0 to 1"),
            ('{"probabilities": {"plasma": 1}}', """'plasma', which is not legal, when it was asked {"seat":1,"turn":0,"""),
        ]:
            self.refused("exploit", "duel", self.program("answer = " + answer), saying=cause)


class Fields(PolicyTest):
    def mean(self, game, agent, field):
        flags = [word for rival in field for word in ("--against", rival)]
        results = self.json("eval", game, agent, *flags, "--games", "2", "--matches", "1")["results"]
        return sum(result["exact"]["mean"] for result in results) / len(field)

    def aim(self, game, field, limit, name="field.csv"):
        flags = [word for rival in field for word in ("--against", rival)]
        return self.json("export", game, *flags, "--max-exploitability", limit, "-o", name)

    def test_a_table_for_a_field_beats_one_for_a_member_and_the_equilibrium(self):
        for game, field in [("duel:turns=12", ["cbeta", "turtle", "fated", "deceptive"]),
                            (example("leduc"), ["mix:fold=0.9,call=0.1", "mix:call=1", "uniform"])]:
            with self.subTest(game):
                found = self.aim(game, field, "0.05")
                self.aim(game, field[:1], "0.05", "one.csv")
                mean = self.mean(game, "field.csv", field)
                self.assertAlmostEqual(found["against"]["mean"], mean)
                self.assertLessEqual(self.exploitability(game, "field.csv")["upper"], 0.05)
                self.assertGreater(mean, max(self.mean(game, rival, field) for rival in ("one.csv", "nash")) + 1e-3)

    def test_the_best_reply_to_a_field_may_be_best_against_no_member(self):
        game = self.write("game.csv", ",l,r\nleft,3,0\nright,0,3\nboth,2,2\n")
        self.aim(game, ["mix:1,0", self.program('answer = {"probabilities": {"r": 1}}')], "5", "field.py")
        self.assertEqual(self.call("python3", "-c", "import field; print(list(field.probabilities()))").stdout, "[0.0, 0.0, 1.0]\n")
