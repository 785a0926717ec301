"""Encodings, and what the commands say about how a sheet was read."""

import json

from harness import ROOT
from samples import SampleTest, command
from test_bad_files import READERS

CHART = ",Fée,Orc,Elf\nFée,,60%,\nOrc,40%,,70%\nElf,,30%,\n"


class Sheets(SampleTest):
    def test_every_reader_takes_a_named_encoding(self):
        for sample in READERS:
            with self.subTest(sample):
                clean, text = self.open(sample), self.read(sample)
                self.write(sample, text.encode("utf-16"))
                self.assertEqual(self.open(sample), clean)
                self.write(sample, text.encode("utf-16-le"))
                self.refused(*command(sample), saying="--encoding")
                # The other files of the command need a byte order mark now.
                others = {name: self.read(name) for name in self.files() if name != sample}
                for name, contents in others.items():
                    self.write(name, contents.encode("utf-8-sig"))
                self.standoff(*command(sample), "--encoding=UTF-16LE")
                for name, contents in {**others, sample: text}.items():
                    self.write(name, contents)

    def test_bytes_that_do_not_fit_name_the_line_and_the_flag(self):
        self.write("chart.csv", ("Title\n\n" + CHART).encode("cp1252"))
        self.refused("solve", "chart.csv", saying="chart.csv, line 3 is not in UTF-8; name the file's --encoding, which is most often windows-1252")
        self.assertEqual(self.json("solve", "chart.csv", "--encoding=windows-1252")["rows"], ["Fée", "Orc", "Elf"])
        self.refused("solve", "chart.csv", "--encoding=klingon", saying="'klingon' is unknown")

    def test_a_journal_of_the_first_release_knows_its_latin_1_game(self):
        self.write("latin.csv", ",é,b\r\né,0,1\r\nb,-1,0\r\n".encode("latin-1"))
        self.write("j", (ROOT / "tests/data/journals/latin_journal.jsonl").read_text())
        run = ["eval", "latin.csv", "nash", "--against=uniform", "--games=2", "--journal=j", "--encoding=latin1"]
        self.assertIn("1 of 1 unit came from the journal", self.standoff(*run).stdout)

    def test_a_workbook_gets_advice(self):
        self.write("game.xlsx", b"PK\x03\x04")
        self.refused("solve", "game.xlsx", saying="save the sheet as CSV")
        self.refused("eval", "duel", "game.xlsx", saying="save the sheet as CSV")

    def test_every_command_says_how_the_file_was_read(self):
        self.write("chart.tsv", CHART.replace(",", "\t"))
        for name, *rest in (["solve"], ["exploit", "uniform"], ["export", "-o", "t.csv"], ["eval", "nash"], ["tournament"],
                            ["play", "nash", "nash"], ["report", "-o", "r.md"], ["report", "--agent=nash", "-o", "r.md"]):
            with self.subTest(name):
                screen = " ".join(self.standoff(name, "chart.tsv", *rest).stdout.split())
                self.assertIn("read as a matchup chart", screen)
                self.assertIn("counted as even: Fée against Elf", self.read("r.md") if name == "report" else screen)
                result = self.json(name, "chart.tsv", *rest)
                self.assertIn("a matchup chart", result["read_as"])
                self.assertIn("Fée against Elf", json.dumps(result, ensure_ascii=False))

    def test_wide_letters_take_two_columns(self):
        screen = self.standoff("solve", self.write("m.txt", ",x,y\n石头,1,0\nabcd,0,1\n")).stdout
        wide, plain = (next(line for line in screen.splitlines() if line.startswith(f"  {name}")) for name in ("石头", "abcd"))
        self.assertEqual(wide.replace("石头", "abcd"), plain)

    def test_a_records_columns_can_be_named(self):
        self.write("mine.csv", "Día;Yo;Él\n1;r;p\n1;p;p\n2;s;r\n")
        self.write("usual.csv", "game,player_move,opponent_move\n1,r,p\n1,p,p\n2,s,r\n")
        self.refused("replay", "jokenpo", "mine.csv", saying="--columns player_move=HEADING")
        named = self.json("replay", "jokenpo", "mine.csv", "--columns", "player_move=Yo,opponent_move=él,game=Día")
        self.assertEqual(named["rounds"], self.json("replay", "jokenpo", "usual.csv")["rounds"])
        self.refused("replay", "jokenpo", "mine.csv", "--columns", "player_move=Yo,game=Day", saying="no column is called Day")
