"""Probability tables as agents."""

import json

from harness import ROOT, ProgramTest
from lua_harness import LuaTest

DATA = ROOT / "tests" / "data" / "duel"
CLEAN = "ammo,opponent_ammo,load,bullet,metal\n0,0,1,0,0\n0,1,0.5,0,0.5\n1,0,0.25,0.75,0\n1,1,0,0.5,0.5\n"
VARIANTS = {
    "order and case": "METAL,Opponent Ammo,Load,Bullet,AMMO\n0,0,1,0,0\n.5,1,.5,0,0\n0,0,.25,.75,1\n.5,1,0,.5,1",
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "percentages": CLEAN.replace("0.5", "50%").replace("0.25", "25 %").replace("0.75", "75%"),
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "titles": "My bot,,,,\n\n" + CLEAN.replace("\n1,0", "\n,,,,\nWhen armed\n1,0"),
    "symbols": CLEAN.replace("load,bullet,metal", "0,1,-"),
    "blanks and fractions": CLEAN.replace("0.25,0.75,0", "1/4,3/4,"),
}


class Tables(ProgramTest):
    def results(self, agent, game="duel"):
        report = self.json("eval", game, agent, "--against=fated", "--against=barricade")
        return [(result["wins"], result["losses"]) for result in report["results"]]

    def test_a_table_reads_the_same_however_it_was_saved(self):
        clean = self.results(self.write("t.csv", CLEAN) + ":beyond=clamp")
        for name, text in VARIANTS.items():
            with self.subTest(name):
                self.assertEqual(self.results(self.write("v.csv", text) + ":beyond=clamp"), clean)

    def test_the_published_tables_play_like_their_bots(self):
        self.assertEqual(self.results(f"{DATA}/botrobot.csv:beyond=metal"), self.results("botrobot"))
        self.assertEqual(self.results(f"{DATA}/cbeta.csv:beyond=shift"), self.results("cbeta"))

    def test_what_solve_and_export_write_can_play(self):
        game = "duel:turns=12"
        self.standoff("solve", game, "-o", "all.csv", "--decimal-comma")
        self.assertEqual(self.results("all.csv", game), self.results("nash", game))
        self.standoff("export", game, "-o", "t.csv", "-o", "t.json")
        self.assertEqual(self.results("t.csv"), self.results("t.json"))

    def test_faults_name_the_place_and_the_fix(self):
        def refuses(text, saying):
            self.refused("eval", "duel", self.write("t.csv", text), saying=saying)

        refuses(CLEAN, "no row for ammo=1,opponent_ammo=2")
        refuses(CLEAN, "t.csv:beyond=clamp")
        refuses(CLEAN.replace("0.75", "0.65"), "t.csv:4: the probabilities sum to 0.9")
        refuses(CLEAN.replace("0.75", "most"), "t.csv:4: bullet must be a probability")
        refuses(CLEAN + "1,1,1,0,0", "t.csv:6: line 5")
        refuses("", "t.csv is empty")
        self.write("t.csv", CLEAN)
        self.refused("eval", "duel", "t.csv:beyond=clamp", "-o", "t.csv", saying="reads it")


class NothingIsDroppedInSilence(LuaTest):
    def refuses(self, game, text, saying, name="t.csv"):
        self.refused("exploit", game, self.write(name, text), saying=saying)

    def test_jokenpo_has_no_round_0(self):
        header = "round,rock,paper,scissors\n"
        self.refuses("jokenpo", header + "0,1,0,0\n1+,0,1,0\n", "t.csv:2: there is no round 0")
        found = self.json("exploit", "jokenpo:rounds=3", self.write("t.csv", header + "0+,1,0,0\n"))
        self.assertEqual(found["exploitability"]["estimate"], 3)

    def test_a_small_probability_under_an_unknown_heading_is_refused(self):
        lua = self.game("return { reward = 0 }", actions="{ 'left', 'right', 'up', 'centre' }")
        for game, text, saying in [
            ("duel", "ammo,opp_ammo,load,metal,thermal,bulet\n0+,0+,.33,.33,.33,.01", "did you mean 'bullet'?"),
            ("duel", "ammo,opp_ammo,load,metal,thermal,gun\n0+,0+,33,33,33,1", "no action is called 'gun'"),
            ("duel", "ammo,opp_ammo,load,metal,thermal,gun,ray\n0+,0+,.33,.33,.33,.004,.006", "no action is called"),
            ("jokenpo", "round,rock,paper,scisors\n1+,0.5,0.5,0.01", "did you mean 'scissors'?"),
            ("jokenpo", "round,rock,paper,x\n1+,0.5,0.49995,0.00005", "no action is called 'x'"),
            (lua, "n,left,right,up,center\n0,.33,.33,.33,.01", "did you mean 'centre'?"),
        ]:
            with self.subTest(text):
                self.refuses(game, text, saying)
        row = {"round": "1+", "rock": 0.5, "paper": 0.5, "scisors": 0.01}
        text = json.dumps({"columns": ["round", "rock", "paper"], "rows": [row]})
        self.refuses("jokenpo", text, "did you mean 'scissors'?", name="t.json")

    def test_other_columns_are_still_ignored(self):
        text = "round,rock,paper,scissors,value,total,visits,note\n1+,.33,.33,.33,0.01,0.99,0.2,even"
        found = self.json("exploit", "jokenpo", self.write("t.csv", text))
        self.assertAlmostEqual(found["exploitability"]["estimate"], 0)

    def test_a_misspelt_value_of_a_field_is_refused(self):
        game = self.game("return { state = s }", start="{ stance = 'high' }", more="turns = 3,")
        self.refuses(game, "from_turn,stance,action\n0,high,1\n1,hihg,2\n", "t.csv:3: stance is never 'hihg'")

    def test_a_plus_never_moves_to_a_smaller_number(self):
        game = self.game("return { state = s.n < 6 and { n = s.n + 2 } or nil }")
        self.refuses(game, "n,action\n0,1\n2,1\n3+,2\n", "t.csv:4: n is never 3 in this game; start the row at 4+")
        self.refuses(game, "n,action\n0,1\n2,1\n9+,2\n", "no row for n=4")

    def test_a_fault_in_one_seat_of_a_symmetric_matrix_is_not_covered_by_the_other(self):
        game = self.write("g.csv", ",left,right\nleft,0,1\nright,-1,0\n")
        self.refuses(game, "seat,action,probability\n1,left,1\n2,rihgt,1\n", "seat 2 has no action")
