"""Times standoff beside pygambit on games of three and five players, and checks its scores in the
repeated prisoner's dilemma against the Axelrod library's.

Usage: /usr/bin/python3 tests/bench/general_sum_peers.py, after ./check has built the package. The
first run installs the peers from PyPI into build/peers, and compiles pygambit for some minutes.
"""

import itertools
import json
import math
import multiprocessing
import random
import subprocess
import tempfile
import time
from pathlib import Path

from peers import PROGRAM, ROOT, import_standoff, run_with

GAMES = 50
# Payoffs run from 0 to 100. A peer's answer counts with a regret this large; ours must reach 1e-9.
PEERS_REGRET = 1e-4
PATIENCE = 10


def write_game(path, shape, chance):
    players = " ".join(f'"P{number}"' for number in range(len(shape)))
    payoffs = " ".join(str(chance.randint(0, 100)) for _ in range(len(shape) * math.prod(shape)))
    path.write_text(f'NFG 1 R "" {{ {players} }} {{ {" ".join(map(str, shape))} }}\n{payoffs}\n')
    return str(path)


def standoff(*arguments):
    return json.loads(subprocess.run([PROGRAM, *arguments, "--json", "--threads", "1"], check=True, capture_output=True).stdout)


def solve_with(method, game):
    import pygambit

    first = game.mixed_strategy_profile()
    for player in game.players:
        for place, strategy in enumerate(player.strategies):
            first[strategy] = float(place == 0)
    return {
        "ipa": lambda: pygambit.nash.ipa_solve(first),
        "gnm": lambda: pygambit.nash.gnm_solve(first),
        "logit": lambda: pygambit.nash.logit_solve(game),
        "liap": lambda: pygambit.nash.liap_solve(game.mixed_strategy_profile()),
        "simpdiv": lambda: pygambit.nash.simpdiv_solve(game.mixed_strategy_profile(rational=True)),
        "enumpoly": lambda: pygambit.nash.enumpoly_solve(game, stop_after=1),
    }[method]().equilibria


def time_peer(method, paths):
    """The seconds of solving, without reading, and the numbers of games solved to each regret."""
    import pygambit

    seconds, solved, closely = 0, 0, 0
    for game in map(pygambit.read_nfg, paths):
        start = time.perf_counter()
        try:
            found = solve_with(method, game)
        except RuntimeError:
            found = []
        seconds += time.perf_counter() - start
        solved += any(profile.max_regret() <= PEERS_REGRET for profile in found)
        closely += any(profile.max_regret() <= 1e-9 for profile in found)
    return seconds, solved, closely


def compare(shape, folder):
    chance = random.Random(1)
    paths = [write_game(folder / f"{number}.nfg", shape, chance) for number in range(GAMES)]
    start = time.perf_counter()
    assert all(standoff("solve", path)["equilibria"][0]["regret"] <= 1e-9 for path in paths)
    whole = time.perf_counter() - start
    package = import_standoff()
    start = time.perf_counter()
    assert all(package.solve(path, threads=1).equilibria[0].regret <= 1e-9 for path in paths)
    ours = time.perf_counter() - start
    print(f"{' x '.join(map(str, shape))}: standoff takes {1000 * ours / GAMES:.2f} ms a game, or {1000 * whole / GAMES:.1f} as a process")
    for method in ("ipa", "gnm", "logit", "liap", "simpdiv", "enumpoly"):
        with multiprocessing.Pool(1) as pool:
            try:
                seconds, solved, closely = pool.apply_async(time_peer, (method, paths)).get(PATIENCE)
                print(f"  {method}: solves {solved} of {GAMES} ({closely} to 1e-9), {1000 * seconds / GAMES:.1f} ms a game, "
                      f"{seconds / ours:.1f} times as long")
            except multiprocessing.TimeoutError:
                print(f"  {method}: not done after {PATIENCE} s, over {PATIENCE / ours:.0f} times as long")


def check_dilemma():
    import axelrod

    agents = {"tit-for-tat": axelrod.TitForTat, "grim": axelrod.Grudger, "pavlov": axelrod.WinStayLoseShift,
              "cooperate": axelrod.Cooperator, "defect": axelrod.Defector}
    game = f"{ROOT}/docs/examples/matrix/dilemma.csv:rounds=200"
    for pair in itertools.product(agents, repeat=2):
        match = axelrod.Match([agents[name]() for name in pair], turns=200)
        match.play()
        assert standoff("play", game, *pair)["payoffs"] == list(match.final_score()), pair
    print(f"All {len(agents) ** 2} scores equal those of axelrod {axelrod.__version__}.")


if __name__ == "__main__":
    run_with("pygambit", "axelrod")
    check_dilemma()
    with tempfile.TemporaryDirectory() as scratch:
        compare((5, 5, 5), Path(scratch))
        compare((3,) * 5, Path(scratch))
