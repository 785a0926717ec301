"""Runs the jobs of docs/peers.md, and times the Python package beside Nashpy.

Usage: /usr/bin/python3 tests/bench/python_peers.py, after ./check has built the package. The first
run installs the peers from PyPI into build/peers, and compiles pygambit for some minutes.
"""

import os
import re
import signal
import threading
import time
import timeit

from peers import ROOT, import_standoff, run_with


def seconds_of(work):
    timer = timeit.Timer(work)
    calls, _ = timer.autorange()
    return min(timer.repeat(5, calls)) / calls


def run_page():
    os.chdir(ROOT)
    start, *jobs = (ROOT / "docs/peers.md").read_text().split("\n## ")
    names = {}
    exec(re.search(r"```python\n(.*?)```", start, re.DOTALL)[1], names)
    for job in jobs:
        print(job.splitlines()[0])
        answers = []
        for tool, text in re.findall(r"(\w+):\n\n```python\n(.*?)```", job, re.DOTALL):
            code = compile(text, tool, "exec")
            seconds = seconds_of(lambda code=code: exec(code, names))
            answers.append(float(names["answer"]))
            print(f"  {tool}: {answers[-1]:.6f} in {1e6 * seconds:,.0f} µs")
        assert max(answers) - min(answers) < 1e-5, answers


def time_arrays(standoff):
    import nashpy
    import numpy

    chance = numpy.random.default_rng(1)
    for size in (3, 200):
        games = [chance.uniform(-1, 1, (size, size)) for _ in range(5)]
        for game in games:
            assert abs(standoff.solve(game).value - nashpy.Game(game)[nashpy.Game(game).linear_program()][0]) < 1e-6
        ours = seconds_of(lambda games=games: [standoff.solve(game, threads=1).value for game in games]) / len(games)
        theirs = seconds_of(lambda games=games: [nashpy.Game(game).linear_program() for game in games]) / len(games)
        print(
            f"{size} x {size}: standoff {1e6 * ours:,.0f} µs, Nashpy {1e6 * theirs:,.0f} µs, {theirs / ours:.1f} times as long"
        )


def time_interrupts(standoff):
    import numpy

    large = numpy.random.default_rng(1).normal(size=(1500, 1500))
    works = {
        "a long duel": lambda: standoff.solve("duel:turns=1000", solver="glpk"),
        "a large array": lambda: standoff.solve(large, exact=True),
        "a tournament": lambda: standoff.tournament("duel", games=10**6),
        "a Python agent": lambda: standoff.exploit(
            "duel:turns=300", lambda view: view.legal[0] if view.turn else "load"
        ),
    }
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for name, work in works.items():
        start = time.perf_counter()
        timer = threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT))
        timer.start()
        try:
            work()
            timer.cancel()
            print(f"{name} ended before the interrupt")
        except KeyboardInterrupt:
            print(f"{name} stops {time.perf_counter() - start - 0.5:.2f} s after an interrupt")


if __name__ == "__main__":
    run_with("nashpy", "pygambit", "open_spiel", "cvxpy", "ecos")
    package = import_standoff()
    run_page()
    time_arrays(package)
    time_interrupts(package)
