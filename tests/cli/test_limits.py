"""The limits of docs/limits.md: what is beyond one is refused by name."""

import json
import resource
import subprocess

from harness import PROGRAM
from samples import SampleTest, command

HEADER = "ammo,opponent_ammo,load\n"
NFG = 'NFG 1 R "" { "a" "b" } '


class Limits(SampleTest):
    def assert_refused(self, cases):
        for sample, contents, saying in cases:
            with self.subTest(sample, saying=saying):
                self.refused(*command(sample, self.write("big_" + sample, contents)), saying=saying)

    def edited(self, sample, **members):
        return json.dumps({**json.loads(self.read(sample)), **members})

    def test_running_out_of_memory_in_exact_arithmetic_is_an_ordinary_failure(self):
        # The estimate for these cells is 40 MB, but fractions of 300 digits take more.
        self.write("g.csv", (",".join(["7e-300"] * 400) + "\n") * 400)

        def restrict():
            resource.setrlimit(resource.RLIMIT_DATA, (40_500_000, 40_500_000))

        if subprocess.run([PROGRAM, "--version"], capture_output=True, preexec_fn=restrict).returncode != 0:
            self.skipTest("a sanitizer cannot start with so little memory")
        self.refused("solve", "g.csv", "--exact", "--threads=1", saying="out of memory", status=3, preexec_fn=restrict)

    def test_a_file_s_size(self):
        for sample in ("matrix.csv", "duel_table.csv", "eval_journal.jsonl"):
            with open(self.folder / sample, "wb") as sparse:
                sparse.truncate(1_000_000_001)
            self.refused(*command(sample), saying=f"{sample} is larger than the limit of 1 GB")

    def test_nesting_up_to_the_limit_is_read(self):
        def nested(depth):
            return '{"note": ' + "[" * (depth - 1) + "]" * (depth - 1) + "," + self.read("profile.json")[1:]

        self.open("profile.json", self.write("p.json", nested(50)))
        self.assert_refused([("profile.json", nested(51), "limit of 50")])

    def test_tables(self):
        self.assert_refused([
            ("duel_table.csv", HEADER + "\n" * 20_000_000, "limit of 20,000,000 lines"),
            ("duel_table.csv", HEADER + "0," * 20_000, "csv:2: more than the limit of 20,000 columns"),
            ("duel_table.csv", "x," * 9_999 + HEADER + "0\n" * 30_000, "limit of 300,000,000 in all"),
            ("duel_table.json", json.dumps([{str(key): 0} for key in range(20_001)]), "limit of 20,000 columns"),
            ("duel_table.csv", HEADER + "10001,0,1", "up to 10,000,"),
            ("duel_table.csv", "turn," + HEADER + "1000000001,0,0,1", "up to 1,000,000,000"),
            ("duel_table.csv", HEADER + "10000,10000,1", "limit of 100,000,000"),
            ("mix.csv", "action,probability\n" + "\n" * 5_000_000, "limit of 5,000,000 lines"),
            ("mix.csv", "a," * 1000, "limit of 1,000 columns"),
        ])

    def test_matrices(self):
        self.assert_refused([
            ("matrix.csv", "1\n" * 1_000_001, "limit of 1,000,000 lines"),
            ("matrix.csv", "1," * 1_000_000, "limit of 1,000,000 columns"),
            ("matrix.csv", "1,2\n3,0." + "1" * 10_000, "at most 10,000 characters"),
            ("matrix.csv", "1,2\n3,1e-1001", "exponent is at least -1000"),
            ("matrix.csv", "1,2\n3,1e101", "at most 1e100"),
            ("matrix.csv", ",a,b\n" + "x" * 1001 + ",1,2\ny,3,4", "limit of 1,000 bytes"),
            ("matrix.nfg", NFG + "{ 100001 1 }", "100,000 for a player"),
            ("matrix.nfg", NFG + "{ 4000 4000 }", "10,000,000 cells"),
            ("matrix.nfg", NFG + "{ 1000 1000 } 1 2", "but the file ends"),
            ("matrix.nfg", NFG + "{ {" + '""' * 1_000_001, "limit of 1,000,000 names"),
        ])

    def test_records(self):
        self.assert_refused([
            ("jokenpo_game.csv", "player_move\n" + "r\n" * 5_000_000, "limit of 5,000,000 lines"),
            ("jokenpo_trace.jsonl", "{}\n" * 5_000_001, "limit of 5,000,000 lines"),
            ("jokenpo_game.csv", "player_move" + "," * 1000, "limit of 1,000 columns"),
            ("saved_duel.json", self.edited("saved_duel.json", histories=["-" * 1_000_001] * 2), "1,000,000 moves"),
            ("duel_histories.txt", "0 " * 5_000_001, "limit of 10 MB"),
        ])

    def test_board_files(self):
        board, auction = json.loads(self.read("board.json")), json.loads(self.read("auction.json"))
        self.assert_refused([
            ("board.json", self.edited("board.json", squares=[{}] * 1001), "2 to 1000 entries"),
            ("board.json", self.edited("board.json", decks={"news": board["decks"]["news"] * 23}), "1 to 200 entries"),
            ("board.json", self.edited("board.json", decks=dict.fromkeys(range(1001))), "limit of 1,000 keys"),
            ("board.json", self.read("board.json").replace("park", "p" * 101), "1 to 100 bytes"),
            ("board.json", self.edited("board.json", rules={"salary": 10**9 + 1}), "0 to 1000000000"),
            ("bid_table.json", self.edited("bid_table.json", bids=[{}] * 100_001), "0 to 100000 entries"),
            ("auction.json", self.edited("auction.json", bidders=auction["bidders"] * 4), "2 to 6 entries"),
            ("auction.json", self.edited("auction.json", id="x" * 10_001), "limit of 10,000 bytes"),
            ("auction.json", self.edited("auction.json", list_price=10**12 + 1), "0 to 1000000000000"),
        ])

    def test_options_and_flags(self):
        for line, saying in [
            ("solve duel:turns=1000000001", "1 to 1000000000"),
            ("solve duel:max-ammo=1000000001", "0 to 1000000000"),
            ("solve duel:turns=1000000000", "states"),
            ("solve duel:turns=unlimited --up-to 1001", "1000"),
            ("solve jokenpo:rounds=10001", "1 to 10000"),
            ("eval jokenpo markov:order=9", "0 to 8"),
            ("odds board:players=7", "2 to 6"),
            ("odds board:rounds=10001", "1 to 10000"),
            ("odds board:start-cash=1000010", "100000 steps"),
            ("solve board --games 50000001", "to 50000000"),
            ("exploit jokenpo ensemble --games 10000001", "to 10000000"),
            ("exploit jokenpo ensemble --effort 101", "to 100"),
            ("exploit duel:turns=3 nash --match-length 1000001", "to 1000000"),
            ("eval duel:turns=3 nash --games 1000000001", "to 1000000000"),
            ("eval duel:turns=3 nash --matches 100000001", "to 100000000"),
            ("eval duel:turns=3 nash --move-time 1000001", "up to 1000000 s"),
            ("eval duel:turns=3 nash --threads 4097", "to 4096"),
            ("eval duel:turns=3 nash --seed 9223372036854775808", "to 9223372036854775807"),
            ("tournament duel:turns=3" + " nash" * 1001, "1000"),
        ]:
            with self.subTest(line[:60]):
                self.refused(*line.split(), saying=saying)
