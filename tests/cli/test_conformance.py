"""What holds for every game. A new game needs one line in GAMES, and its playthrough."""

import csv
import json
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from harness import ROOT, ProgramTest

EXAMPLES = ROOT / "docs" / "examples"
PLAYTHROUGHS = Path(__file__).parent / "playthroughs"
STARTER = f"jsonl:{sys.executable} jsonl_bot.py"
CRASHES_LATER = """
import json, sys
games = 0
for message in map(json.loads, sys.stdin):
    games += message["type"] == "start"
    if message["type"] == "move":
        if games == 2:
            sys.exit("out of ideas")
        print(json.dumps({"action": message["legal"][0]}), flush=True)
"""


class Game(NamedTuple):
    name: str
    spec: str
    agent: str
    rival: str


GAMES = [
    Game("duel", "duel:turns=20", "barricade", "studious"),
    Game("jokenpo", "jokenpo:rounds=12", "iocaine", "ensemble"),
    Game("board", "board:players=2,rounds=12", "hard-monopolist", "easy-turtle"),
    Game("lua", "playground.lua", "champion", "nash"),
    Game("matrix", "rock_paper_scissors.nfg", "mix:0.5,0.3,0.2", "uniform"),
    Game("hidden", "leduc.lua", "uniform", "nash"),
    Game("efg", "bluff.efg", "uniform", "nash"),
    Game("repeated", "dilemma.csv:rounds=6,noise=0.1", "grim", "pavlov"),
]


def for_every_game(check):
    def test(self):
        for game in self.games:
            with self.subTest(game.name):
                check(self, game)

    return test


def rounded(cell):
    try:
        return round(float(cell), 6)
    except ValueError:
        return cell


class Conformance(ProgramTest):
    games = GAMES

    def setUp(self):
        super().setUp()
        games = "games/playground.lua", "games/leduc.lua", "games/bluff.efg", "matrix/rock_paper_scissors.nfg"
        for name in *games, "matrix/dilemma.csv", "bots/jsonl_bot.py":
            shutil.copy(EXAMPLES / name, self.folder)

    def evaluate(self, game, agent, *flags):
        return self.json("eval", game.spec, agent, "--against", game.rival, *flags)

    @for_every_game
    def test_the_playthrough_is_unchanged(self, game):
        """After a deliberate change of rules or bots, copy this command's file over the old one."""
        self.standoff("play", game.spec, game.agent, game.rival, "--game", "2", "-o", "played.csv")
        played, kept = (
            [list(map(rounded, row)) for row in csv.reader(path.read_text().splitlines())]
            for path in (self.folder / "played.csv", PLAYTHROUGHS / f"{game.name}.csv")
        )
        self.assertEqual(played, kept)

    @for_every_game
    def test_a_saved_game_can_be_replayed(self, game):
        played = self.json("play", game.spec, game.agent, game.rival, "-o", "saved.json")
        replayed = self.json("replay", game.spec, "saved.json")
        self.assertEqual((replayed["kind"], replayed["game"]), ("replay", played["game"]))
        for key in {"turns", "histories", "payoff", "payoffs", "winner"} & played.keys() & replayed.keys():
            self.assertEqual(replayed[key], played[key], key)
        self.refused("replay", game.spec, self.write("other.json", '{"kind": "eval", "format": 1}'), saying="other.json")

    @for_every_game
    def test_help_for_a_game_has_only_its_examples(self, game):
        shown = self.standoff("exploit", game.spec, "--help").stdout
        self.assertEqual(shown, self.standoff("help", "exploit", game.spec).stdout)
        self.assertIn("--effort", shown)
        self.assertEqual("exploit duel" in shown, game.name == "duel")
        self.assertEqual("--threat" in shown, game.name == "jokenpo")

    @for_every_game
    def test_no_output_replaces_a_bots_script(self, game):
        bot = f"jsonl:{sys.executable} {self.write('bot.md', self.read('jsonl_bot.py'))}"
        self.refused("eval", game.spec, bot, "-o", "bot.md", saying="this command reads it")

    @for_every_game
    def test_the_seed_decides_and_the_threads_do_not(self, game):
        def results(seed, threads):
            flags = "--games", "50", "--matches", "4", "--seed", seed, "--threads", threads
            (result,) = self.evaluate(game, game.agent, *flags)["results"]
            self.assertEqual(result["wins"] + result["draws"] + result["losses"], 200)
            return result["mean"], result["interval"]

        self.assertEqual(results("7", "1"), results("7", "2"))
        self.assertNotEqual(results("7", "1"), results("8", "1"))

    @for_every_game
    def test_the_json_file_is_what_json_prints(self, game):
        printed = self.evaluate(game, f"mine={game.agent}", "--games", "2", "-o", "result.json")
        self.assertEqual((printed["kind"], printed["format"], printed["agent"]), ("eval", 1, "mine"))
        self.assertEqual(json.loads(self.read("result.json")), printed)

    @for_every_game
    def test_any_program_gets_an_exploitability_in_either_seat(self, game):
        found = self.json("exploit", game.spec, STARTER, "--games", "10", "--seat", "2")["exploitability"]
        self.assertEqual(list(found), ["lower", "upper", "estimate", "method", "unit"])
        self.assertTrue(0 <= found["lower"] <= found["estimate"], found)

    @for_every_game
    def test_the_starter_bot_plays(self, game):
        (result,) = self.evaluate(game, STARTER, "--games", "4")["results"]
        self.assertEqual((result["games"], result["forfeits"]), (4, 0))

    @for_every_game
    def test_a_crash_forfeits_one_game_and_says_why(self, game):
        bot = f"jsonl:{sys.executable} {self.write('crash.py', CRASHES_LATER)}"
        (result,) = self.evaluate(game, bot, "--games", "3")["results"]
        self.assertEqual((result["forfeits"], result["opponent_forfeits"]), (1, 0))
        shown = self.json("play", game.spec, bot, game.rival, "--game", "2")
        self.assertIn("out of ideas", json.dumps(shown["first_forfeits"]))
        self.assertEqual(self.json("play", game.spec, bot, game.rival, "--game", "3")["first_forfeits"], [])

    @for_every_game
    def test_mistakes_in_naming_agents_get_the_same_help(self, game):
        self.refused("eval", game.spec, "jsonl_bot.py", saying=":python3 jsonl_bot.py'")
        self.refused("eval", game.spec, game.rival + "x", saying=f"did you mean '{game.rival}'")
        self.refused("eval", game.spec, game.rival + ":colour=red", saying="colour")
        self.refused("play", game.spec, game.rival, saying="needs 2 agents, not 1")

    @for_every_game
    def test_a_person_who_leaves_is_named(self, game):
        done = self.standoff("play", game.spec, "me=human", game.rival, status=2)
        self.assertRegex(done.stderr, "the input ended .*, before 'me' had chosen")
