"""Every reader, given the same kinds of odd and wrong files."""

import gzip
import io
import json
import os
import signal
import subprocess
import time
import zipfile
from pathlib import Path

from harness import PROGRAM
from samples import JOURNALS, SampleTest, command

# One sample for each reader but the journal's.
READERS = [
    "auction.json", "bid_table.json", "board.json", "duel_table.csv", "duel_table.json", "game.lua",
    "jokenpo_config.json", "jokenpo_game.csv", "jokenpo_game.json", "jokenpo_model.json",
    "jokenpo_response.json", "jokenpo_trace.jsonl", "matrix.csv", "matrix.nfg", "mix.csv", "mix.json",
    "position.json", "profile.json", "saved_duel.json",
]
JSON_READERS = [name for name in READERS if name.endswith(".json")]


def workbook():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as sheets:
        sheets.writestr("xl/workbook.xml", "<workbook/>")
    return archive.getvalue()


class BadFiles(SampleTest):
    def assert_same(self, sample, contents):
        clean, text = self.open(sample), self.read(sample)
        for index, variant in enumerate(contents(text)):
            with self.subTest(sample, variant=index):
                self.assertEqual(self.open(self.write(sample, variant)), clean)
        self.write(sample, text)

    def test_encodings_line_ends_and_a_fence_change_nothing(self):
        for sample in READERS:
            self.assert_same(sample, lambda text: [
                text.replace("\n", "\r\n").encode("utf-16"),
                text.strip().replace("\n", "\r").encode("utf-8-sig"),
                f"```text\n{text}```\n",
            ])

    def test_json_may_be_typed_loosely(self):
        for sample in JSON_READERS:
            self.assert_same(sample, lambda text: [f"// mine\n{text.strip()[:-1]}, /* end */ }}\n"])

    def test_what_is_not_text_is_named(self):
        for sample in READERS:
            name = "bad_" + sample
            for contents, saying in [
                (b" \r\n", "is empty"),
                (workbook(), "is not a text file; save it as CSV"),
                (bytes(range(256)) + bytes(4), "is not a text file"),
            ]:
                with self.subTest(sample, saying=saying):
                    self.refused(*command(sample, self.write(name, contents)), saying=f"{name} {saying}")
        for contents, saying in [(gzip.compress(b"1,2"), "is not a text file"), (rb"{\rtf1 1,2}", "holds no payoffs"), (b"", "empty")]:
            self.refused("solve", self.write("bad.csv", contents), saying=saying)

    def test_a_folder_is_named(self):
        for sample in READERS + JOURNALS[:1]:
            with self.subTest(sample):
                (self.folder / f"in_{sample}").mkdir()
                self.refused(*command(sample, f"in_{sample}"), saying=f"'in_{sample}': it is a folder")

    def test_broken_json_is_named(self):
        for sample in JSON_READERS:
            text = self.read(sample)
            for contents, saying in [
                (text[: len(text) // 2], "is not valid JSON"),
                ('{"a": 1, "a": 2,' + text[1:], '"a" twice'),
                ('{"a": ' + "[" * 100_000 + "]" * 100_000 + "," + text[1:], "nests deeper than the limit of 50"),
            ]:
                with self.subTest(sample, saying=saying):
                    self.refused(*command(sample, self.write("bad.json", contents)), saying=saying)

    def test_a_file_of_another_kind_is_named(self):
        for sample, other, saying in [
            ("auction.json", "position.json", "position.json is of the kind 'position', not an auction"),
            ("board.json", "position.json", "not a board"),
            ("bid_table.json", "duel_table.json", "not a bid table"),
            ("profile.json", "mix.json", "not a profile"),
            ("position.json", "saved_duel.json", "must be position"),
            ("saved_duel.json", "jokenpo_game.json", "is a record of jokenpo"),
            ("saved_duel.json", "duel_table.json", "not a saved duel"),
            ("jokenpo_game.json", "saved_duel.json", "is a record of duel"),
            ("jokenpo_game.json", "jokenpo_model.json", "not a record of jokenpo"),
            ("jokenpo_model.json", "jokenpo_game.json", "not a model"),
            ("duel_table.json", "saved_duel.json", "holds no table"),
            ("duel_table.csv", "mix.csv", "the header needs the columns"),
            ("mix.csv", "duel_table.csv", "holds no strategy"),
            ("matrix.csv", "duel_table.csv", "is a table for a bot"),
            ("eval_journal.jsonl", "jokenpo_trace.jsonl", "is not a journal"),
        ]:
            with self.subTest(sample, other=other):
                self.refused(*command(sample, other), saying=saying)

    def test_a_pipe_is_read_or_refused_but_never_waited_for_twice(self):
        read_once = {"auction.json", "game.lua", "jokenpo_game.csv", "jokenpo_game.json", "jokenpo_trace.jsonl",
                     "matrix.csv", "matrix.nfg", "position.json", "saved_duel.json"}
        for sample in READERS + JOURNALS[:1]:
            with self.subTest(sample):
                clean, text = self.open(sample), self.read(sample)
                (self.folder / sample).unlink()
                (self.folder / sample).symlink_to("/dev/stdin")
                if sample in read_once:
                    self.assertEqual(self.open(sample, input=text), clean)
                else:
                    self.refused(*command(sample), input=text, saying="is a pipe or a device")
                (self.folder / sample).unlink()
                self.write(sample, text)

    def test_a_game_without_an_extension_is_known_by_its_text(self):
        for sample in ("matrix.csv", "matrix.nfg", "game.lua"):
            with self.subTest(sample):
                expected = self.json("solve", sample)["value"]
                self.assertEqual(self.json("solve", "/dev/stdin", input=self.read(sample))["value"], expected)
                self.json("eval", "/dev/stdin", "nash", "--games=2", input=self.read(sample))
                for line in ('"$0" solve --json <(cat "$1")', '"$0" solve --json /dev/stdin < "$1"'):
                    printed = self.call("bash", "-c", line, PROGRAM, sample).stdout
                    self.assertEqual(json.loads(printed)["value"], expected)
        self.refused("solve", "/dev/stdin:lables=none", input="1,2\n3,4\n", saying="did you mean 'labels'?")
        self.refused("solve", "/dev/stdin", saying="/dev/stdin is empty")
        os.mkfifo(self.folder / "pipe")
        self.refused("solve", "pipe", saying="give its name an extension")

    def test_ctrl_c_ends_the_wait_for_a_pipe(self):
        os.mkfifo(self.folder / "slow.csv")
        with subprocess.Popen([PROGRAM, "solve", "slow.csv"], cwd=self.folder, stderr=subprocess.DEVNULL) as process:
            with open(self.folder / "slow.csv", "wb", buffering=0) as pipe:
                pipe.write(b" " * 1_000_000)
                while ") S " not in Path(f"/proc/{process.pid}/stat").read_text():
                    time.sleep(0.01)
                process.send_signal(signal.SIGINT)
                self.assertEqual(process.wait(timeout=60), -signal.SIGINT)

    def test_a_spreadsheet_s_error_or_total_is_named_and_not_passed_over(self):
        for cell in ("#REF!", "Total"):
            table = self.write("t.csv", self.read("typed_table.csv") + cell + ",0,1,1,1")
            self.refused("exploit", "duel:turns=3", table, saying="t.csv:6: ammo must be a whole number")

    def test_a_first_row_or_column_without_payoffs_is_not_taken_for_labels(self):
        for text, saying in [
            (",left,right\nup,,\ndown,1,0", "line 2 is below the labels but has no payoffs"),
            (",left,right\nup,tbd,?\ndown,1,0", "line 2 is below the labels"),
            (",left,right\nup,,\nmiddle,,\ndown,1,0", "line 2 is below the labels"),
            ("Penalties\nkick,left,right\nup,n/a,n/a\ndown,1,0", "line 3 is below the labels"),
            ("kick,left,right\nup,,\ndown,1,0", "line 2 is below the labels"),
            (",left,right\nup,,1\ndown,,0", "line 2, column 2 is empty"),
            (",left,right\nup,n/a,1\ndown,n/a,0", "line 2, column 2: 'n/a' is no payoff"),
        ]:
            with self.subTest(text):
                self.refused("solve", self.write("m.csv", text), saying=saying)

    def test_players_names_and_titles_may_stand_outside_the_labels(self):
        for text in [
            ",keeper,keeper\n,left,right\nup,0,1\ndown,1,0",
            ",,keeper\n,,left,right\nkicker,up,0,1\nkicker,down,1,0",
            "who,kick,left,right\nkicker,up,0,1\nkicker,down,1,0",
            "Kicks, dives, goals\nFinal\nkick,left,right\nup,0,1\ndown,1,0",
        ]:
            with self.subTest(text):
                game = self.json("solve", self.write("m.csv", text))
                self.assertEqual((game["rows"], game["columns"]), (["up", "down"], ["left", "right"]))

    def test_a_zero_byte_does_not_cut_a_message_short(self):
        position = self.write("p.json", self.read("position.json").replace("ferry_1", r"ferry\u0000", 1))
        self.refused(*command("position.json", position), saying=r"'ferry\x00' is no lot")

    def test_a_long_cell_is_not_repeated_in_full(self):
        table = self.write("t.csv", "ammo,opponent_ammo,load\n0,0," + "é" * 100_000)
        message = self.standoff("exploit", "duel:turns=3", table, status=2).stderr
        self.assertRegex(message, "^standoff: t.csv:2: load must be a probability.{0,600}é'$")

    def test_a_json_table_caps_only_the_fields_that_it_names_and_knows_its_seat(self):
        table = json.loads(self.read("lua_table.json"))
        for change, saying in [
            ({"cap": {}}, "has no row for kicks=1"),
            ({"cap": None}, "has no row for kicks=1"),
            ({"seat": "2"}, "is a table for seat 2"),
            ({"seat": 3}, "seat must be 1 or 2"),
        ]:
            self.refused("exploit", "game.lua", self.write("t.json", json.dumps({**table, **change})), saying=saying)

    def test_a_journal_with_impossible_numbers_is_refused(self):
        text = self.read("eval_journal.jsonl")
        for old, new in [('"draws":3', '"draws":-3'), ('"wins":6', '"wins":6.5'), ('"forfeits":0', '"forfeits":11'),
                         ('"squares":7.0', '"squares":-7'), ('"unit":0', '"unit":1e300')]:
            journal = self.write("j", text.replace(old, new, 1))
            self.refused(*command("eval_journal.jsonl", journal), saying="j:2: this line is damaged")
