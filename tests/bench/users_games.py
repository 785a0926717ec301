"""Times users' games beside an earlier standoff, by the clock and on two threads.

Usage: python3 tests/bench/users_games.py EARLIER_PROGRAM, after ./run has built this one.
"""

import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/standoff"
EXAMPLES = ROOT / "docs/examples/games"
GAMES = ROOT / "tests/bench/games"


def measure(game, program=PROGRAM):
    """The least seconds of up to five runs that reach the tolerance, and the megabytes of that run."""
    runs = []
    while not runs or (len(runs) < 5 and sum(seconds for seconds, _ in runs) < 3):
        start = time.perf_counter()
        child = subprocess.Popen([program, "solve", game, "--threads", "2"], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0, game
        runs.append((time.perf_counter() - start, usage.ru_maxrss // 1024))
    return min(runs)


def compare(title, ours, other):
    print(f"{title}: {ours[0]:.3f} s, {ours[1]} MB against {other[0]:.3f} s, {other[1]} MB; "
          f"{ours[0] / other[0]:.2f} times as long", flush=True)


def write_sheet(path, rows):
    with open(path, "w") as sheet:
        sheet.writelines(",".join(map(str, row)) + "\n" for row in rows)
    return path


def blotto_rows(castles, soldiers):
    plans = [plan for plan in itertools.product(range(soldiers + 1), repeat=castles) if sum(plan) == soldiers]
    for mine in plans:
        leads = (sum(worth * ((a > b) - (a < b)) for worth, a, b in zip(itertools.count(1), mine, theirs))
                 for theirs in plans)
        yield [(lead > 0) - (lead < 0) for lead in leads]


def main(earlier, folder):
    for game in "ruin.lua:n=1000", "slow_chain.lua":
        print(f"{game}: {measure(GAMES / game)[0]:.3f} s")
    for discount in "0.999", "1":
        compare(f"walk at {discount} and at 0.9", measure(GAMES / f"walk.lua:n=1000,d={discount}"),
                measure(GAMES / "walk.lua:n=1000,d=0.9"))
    soccer = "soccer.lua:width=12,height=8"
    times = {}
    for game in soccer, "oshi_zumo.lua:coins=50", "goofspiel.lua:cards=6", "goofspiel.lua:cards=7":
        times[game] = measure(EXAMPLES / game)
        compare(f"{game}, now and earlier", times[game], measure(EXAMPLES / game, earlier))
    compare("soccer with 179,400 states and with 18,240", measure(EXAMPLES / "soccer.lua:width=25,height=12"),
            times[soccer])
    compare("Blotto from Lua and from a sheet", measure(GAMES / "blotto.lua:castles=5,soldiers=12"),
            measure(write_sheet(folder / "blotto.csv", blotto_rows(5, 12))))
    draw = random.Random(1).random
    tall, short = (write_sheet(folder / f"{rows}.csv", ([f"{draw():.6f}", f"{draw():.6f}"] for _ in range(rows)))
                   for rows in (100_000, 10_000))
    compare("100,000 × 2 and 10,000 × 2", measure(tall), measure(short))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
