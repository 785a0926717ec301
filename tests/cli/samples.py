"""The samples of the stored formats, and a command that reads each."""

import shutil

from harness import ROOT, ProgramTest

SAMPLES = ROOT / "tests/data/format_1"
BOARD = "board:players=2,rounds=30,start-cash=250,file=board.json"
FIELD = "tournament duel:turns=5 uniform nash turtle --games 10"

# {} stands for the file.
COMMANDS = {
    "auction.json": "auction {}",
    "bid_table.json": f"play {BOARD} hard-monopolist:bids={{}} hard-risktaker:bid-first=2,bid-second=2",
    "bimatrix.csv": "solve {} --exact --all",
    "board.json": "odds board:file={}",
    "duel_histories.txt": "replay duel:turns=4 {}",
    "duel_response.csv": "eval duel:turns=3 {} --against uniform --seat 2 --games 2",
    "duel_solution.csv": "exploit duel:turns=3 {}",
    "duel_table.csv": "exploit duel:turns=3 {}",
    "duel_table.json": "exploit duel:turns=3 {}",
    "elimination_journal.jsonl": FIELD + " --repeat 2 --journal {}",
    "eval_journal.jsonl": "eval duel:turns=5 typed_table.csv --against uniform --games 10 --matches 2 --journal {}",
    "game.lua": "solve {}",
    "jokenpo_config.json": "replay jokenpo jokenpo_trace.jsonl --agent ensemble:config={}",
    "jokenpo_game.csv": "replay jokenpo {}",
    "jokenpo_game.json": "replay jokenpo {}",
    "jokenpo_model.json": "replay jokenpo jokenpo_game.csv --agent ensemble:state={}",
    "jokenpo_response.json": "play jokenpo:rounds=4 {} cycle",
    "jokenpo_table.csv": "exploit jokenpo:rounds=4 {}",
    "jokenpo_table.json": "exploit jokenpo:rounds=4 {}",
    "jokenpo_trace.jsonl": "replay jokenpo {} --agent ensemble:preset=deployed",
    "lua_table.csv": "exploit game.lua {}",
    "lua_table.json": "exploit game.lua {}",
    "matrix.csv": "solve {} --exact",
    "matrix.nfg": "solve {} --exact",
    "matrix_solution.csv": "exploit matrix.csv {}",
    "matrix_solution.json": "exploit matrix.csv {}",
    "mix.csv": "exploit matrix.csv {}",
    "mix.json": "exploit matrix.csv {}",
    "position.json": "auction --position {} --lot dock_1 --games 2",
    "profile.json": f"play {BOARD} {{}} hard-risktaker:bid-first=2,bid-second=2",
    "round_robin_journal.jsonl": FIELD + " --schedule round-robin --journal {}",
    "saved_duel.json": "replay duel {}",
    "typed_table.csv": "replay duel:turns=4 0000 =0== --agent {}",
}
JOURNALS = [name for name in COMMANDS if "journal" in name]


def command(sample, file=None):
    """The words that read `file` as a file of the sample's kind."""
    return [word.replace("{}", file or sample) for word in COMMANDS[sample].split()]


class SampleTest(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SAMPLES, self.folder, dirs_exist_ok=True)

    def open(self, sample, file=None, **options):
        return self.json(*command(sample, file), **options)
