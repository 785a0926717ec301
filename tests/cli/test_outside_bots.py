"""The protocols, the starter bots and exported bots."""

import json
import os
import shutil
import signal

from harness import PROGRAM, ROOT, ProgramTest

STARTERS = ROOT / "docs" / "examples" / "bots"
RECORDER = """
import os, sys
print(os.environ["STANDOFF_SEED"], file=open("seed", "w"))
with open("heard", "w") as log:
    for line in sys.stdin:
        log.write(line)
        if line == "F\\n": print(0, flush=True)
        if '"move"' in line: print('{"action": "load"}', flush=True)
"""
ENTRY = """
#include <iostream>
#include "Counter_notes.hpp"
class Counter final : public Player {
 public:
  Counter(size_t opponent = -1) : Player(opponent) { std::cout << "hello" << std::endl; }
  Action fight() override {
    static int duels[20];
    if (getTurn() == 0) ++duels[getOpponent()];
    if (getTurn() == 1 && (toActionString(getHistory()) != "0" || getAmmoOpponent() != 1)) throw 1;
    return losses() < 2 || getTurn() == 0 ? load() : getAmmoOpponent() ? metal() : bullet();
  }
  void declared(Result result) override { losses() += result == LOSS; }
};
"""
POINTER_ENTRY = """
class Pointer final : public Player {
 public:
  Pointer(size_t opponent = -1) : Player(opponent) {}
  Action fight() override {
    Action (Pointer::*const moves[])() = {&Pointer::load, &Pointer::bullet, &Pointer::metal, &Pointer::thermal};
    return getAmmo() < 2 ? (this->*moves[0])() : fire();
  }
  Action fire() const {
    Action (Player::*const move)() const = &Pointer::plasma;
    return getAmmo() < 2 ? load() : (this->*move)();
  }
};
"""


class OutsideBots(ProgramTest):
    def standoff(self, *arguments, **options):
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.folder / "cache")}
        return super().standoff(*arguments, env=environment, **options)

    def result(self, agent, opponent, games, game="duel"):
        return self.json("eval", game, agent, "--against", opponent, "--games", str(games))["results"][0]

    def test_stdio_hears_what_the_contest_would_say(self):
        self.write("bot.py", RECORDER)
        self.result("stdio:python3 bot.py", "gunclub", 2)
        self.assertEqual(self.read("heard").split(), ["I1", "F", "P0", "F", "P1"] * 2)
        seed = self.read("seed")
        self.standoff("play", "duel", "stdio:python3 bot.py", "gunclub", "--seed", "2")
        self.assertNotEqual(self.read("seed"), seed)

    def test_exitcode_gets_the_contests_arguments(self):
        self.write("my bot.sh", f'echo "$*" >> {self.folder}/heard; exit 48')
        self.result("exitcode:sh 'my bot.sh'", "gunclub", 1)
        self.assertEqual(self.read("heard"), "1 0 3 0 0\n1 1 3 1 1 0 0\n1 2 2 2 0 00 01\n")

    def test_exitcode_has_an_id_for_each_opponent_and_fresh_files_for_each_match(self):
        for folder in ("work/state", "bots"):
            (self.folder / folder).mkdir(parents=True)
        self.write("work/state/all", "old\n")
        self.write("bots/notes.sh", f"""[ "$2" = 0 ] || exit 48
            echo game >> notes_$1; echo game >> state/all
            echo $1 $(cat notes_* | wc -l) $(wc -l < state/all) >> {self.folder}/heard; exit 48""")
        run = ["eval", "duel:turns=2", "exitcode:sh ../bots/notes.sh", "--against=gunclub", "--against=turtle"]
        self.call("env", "-C", "work", PROGRAM, *run, "--games=2", "--matches=3")
        self.assertEqual(sorted(self.read("heard").splitlines()), sorted(["1 1 2", "1 2 3", "2 1 2", "2 2 3"] * 3))
        self.assertEqual((os.listdir(self.folder / "work"), self.read("work/state/all")), (["state"], "old\n"))

    def test_exit_codes_arrive_even_if_our_parent_ignores_its_children(self):
        agent = "exitcode:sh " + self.write("bot.sh", "exit 48")
        result = self.json("eval", "duel:turns=2", agent, "--against=gunclub", "--games=2",
                           preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN))["results"][0]
        self.assertEqual((result["losses"], result["forfeits"]), (2, 0))

    def test_jsonl_hears_the_documented_messages(self):
        self.write("bot.py", RECORDER)
        self.standoff("play", "duel:max-ammo=3", "gunclub", "jsonl:python3 bot.py")
        start, *rest = map(json.loads, self.read("heard").splitlines())
        self.assertEqual((start["game"], start["seat"], start["options"]["max-ammo"]), ("duel", 2, 3))
        state = {"ammo": 1, "opponent_ammo": 1}
        legal = ["load", "bullet", "metal", "thermal"]
        self.assertEqual(
            rest[2:],
            [
                {"type": "move", "turn": 1, "state": state, "legal": legal},
                {"type": "turn", "turn": 1, "actions": ["bullet", "load"]},
                {"type": "end", "result": "loss", "payoff": -1},
            ],
        )

    def test_every_starter_plays_cleanly_and_reproducibly(self):
        agents = [str(STARTERS / "StarterPlayer.hpp")]
        for protocol in ("stdio", "exitcode", "jsonl"):
            for extension in ("py", "js", "cpp"):
                shutil.copy(STARTERS / f"{protocol}_bot.{extension}", self.folder)
            self.call("c++", f"{protocol}_bot.cpp", "-o", protocol)
            commands = [f"python3 {protocol}_bot.py", f"node {protocol}_bot.js", f"./{protocol}"]
            agents += [f"{protocol}:{command}" for command in commands]
        for agent in agents:
            with self.subTest(agent):
                games = 3 if agent.startswith("exitcode") else 200
                result = self.result(agent, "fated", games)
                self.assertEqual(result["forfeits"], 0)
                self.assertGreater(result["wins"], games // 10 if games > 3 else -1)
                self.assertEqual(result, self.result(agent, "fated", games))

    def test_exported_bots_hold_their_own(self):
        game = "duel:turns=20,max-ammo=3"
        self.standoff("export", game, "--as=stdio", "-o", "b.py", "-o", "b.js", "-o", "t.ts", "-o", "b.cpp")
        self.standoff("export", game, "--as=player", "-o", "Mine.hpp")
        self.call("c++", "-std=c++11", "-Wall", "-Werror", "b.cpp", "-o", "b")
        self.call("tsc", "--strict", "t.ts")
        for agent in ["stdio:python3 b.py", "stdio:node b.js", "stdio:node t.js", "stdio:./b", "Mine.hpp"]:
            with self.subTest(agent):
                # studious wins nearly every game against a bot that miscounts ammo.
                result = self.result(agent, "studious", 3000, game)
                self.assertEqual(result["forfeits"], 0)
                self.assertGreater(result["mean"], -0.07)
        self.refused("export", "duel", "--as=player", "-o", "my-bot.hpp", saying="MyPlayer.hpp")
        self.refused("export", "duel", "--as=stdio", "-o", "t.csv", saying=".py")

    def test_an_entry_may_point_to_the_members_that_return_actions(self):
        self.write("Pointer.hpp", POINTER_ENTRY)
        # Plasma goes through a metal shield.
        self.assertEqual(self.result("Pointer.hpp", self.write("t.csv", "ammo,opp_ammo,metal\n0+,0+,1"), 2)["wins"], 2)

    def test_an_entry_may_print_keep_statics_and_bring_more_files(self):
        self.write("Counter.hpp", ENTRY)
        self.write("Counter_notes.hpp", "int& losses();")
        self.write("Counter_notes.cpp", '#include "Counter_notes.hpp"\nint& losses() { static int n; return n; }')
        result = self.result("Counter.hpp", "gunclub", 10)
        self.assertEqual((result["losses"], result["wins"], result["forfeits"]), (2, 8, 0))

        cache = self.folder / "cache" / "standoff"
        (program,) = cache.iterdir()
        built = program.stat().st_mtime_ns
        self.result("Counter.hpp", "gunclub", 1)
        self.assertEqual(program.stat().st_mtime_ns, built)

        self.write("Counter_notes.hpp", "int& losses() = nonsense;")
        said = self.standoff("eval", "duel", "Counter.hpp", status=2).stderr
        self.assertRegex(said, r"(?s)does not compile.*Counter_notes.hpp:1.*error")
        self.assertEqual(list(cache.iterdir()), [program])
