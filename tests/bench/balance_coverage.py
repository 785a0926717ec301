"""Measures how often the intervals of `balance` cover the truth, for docs/balance.md."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from test_balance import BalanceTest  # noqa: E402


def covered(pairs):
    return sum(found["share_interval"][0] <= share <= found["share_interval"][1] for share, found in pairs) / len(pairs)


runner = BalanceTest()
runner.setUp()
print("actions, games, charts | covered | covered if in use | called dead | largest true share of those")
for size, games, charts in [(8, 20, 500), (8, 200, 500), (8, 2000, 300), (30, 200, 200)]:
    pairs = runner.calibrate(size, games, charts, seed=9000 + size + games)
    dead = [share for share, found in pairs if found["verdict"] == "dead"]
    used = [pair for pair in pairs if pair[0] > 0]
    print(f"{size}, {games}, {charts} | {covered(pairs):.1%} | {covered(used):.1%} | {len(dead)} | {max(dead, default=0):.1%}")
runner.doCleanups()
