"""Probability tables as agents."""

from harness import ROOT, ProgramTest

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
