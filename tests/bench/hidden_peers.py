"""Times standoff beside OpenSpiel, LiteEFG and HiGHS on games with hidden information.

Usage: python3 tests/bench/hidden_peers.py [GAME...], after ./run has built the program.
The first run installs the peers from PyPI into build/peers.
"""

import json
import math
import os
import subprocess
import sys
import time
from collections import defaultdict

from peers import PROGRAM, ROOT, run_with

EXAMPLES = ROOT / "docs/examples/games"
GAP = 2e-4
AVERAGES = "linear-avg-iterate", "last-iterate"
GAMES = {
    "leduc": ("leduc.lua:suits=true", "leduc_poker"),
    "liars_dice": ("liars_dice.lua", "liars_dice"),
    "goofspiel": ("blind_goofspiel.lua", "goofspiel(imp_info=True,num_cards=5,points_order=descending)"),
}
# A peer that needs longer is stopped, and its time is scaled up.
PATIENCE = float(os.environ.get("PATIENCE", "10"))


def standoff(*arguments):
    command = [PROGRAM, *arguments, "--json", "--threads", "1"]
    return json.loads(subprocess.run(command, cwd=EXAMPLES, check=True, capture_output=True).stdout)


def time_ours(game, gap):
    """The quickest of several whole runs, from the Lua file to the proof."""
    times = []
    while len(times) < 3 or (sum(times) < 2 and len(times) < 20):
        start = time.perf_counter()
        assert standoff("solve", game, "--tolerance", str(gap))["gap"] <= gap
        times.append(time.perf_counter() - start)
    return min(times)


def time_peer(iterate, gap):
    """Returns the seconds of iterating, without building or checking, and whether they are scaled up.

    Scaling assumes that the gap falls with the square of the iterations, which favours the peer.
    """
    spent, count = 0.0, 0
    while True:
        start = time.perf_counter()
        for _ in range(batch := max(10, count // 8)):
            iterate()
        spent, count = spent + time.perf_counter() - start, count + batch
        if spent < PATIENCE / 10:
            continue
        now = gap()
        if now <= GAP or spent > PATIENCE:
            return spent * math.sqrt(now / GAP), now > GAP


def load(name):
    import pyspiel

    return pyspiel.load_game_as_turn_based(name)


def open_spiel(name):
    import pyspiel

    game = load(name)
    solver = pyspiel.CFRPlusSolver(game)
    return time_peer(solver.evaluate_and_update_policy, lambda: pyspiel.nash_conv(game, solver.average_policy()))


def lite_efg(name, variant):
    import LiteEFG

    graph = getattr(LiteEFG.baselines, variant).graph()
    game = LiteEFG.OpenSpielEnv(load(name), traverse_type="Enumerate")
    game.set_graph(graph)

    def iterate():
        graph.update_graph(game)
        if variant != "DCFR":
            game.update_strategy(graph.current_strategy())

    def gap():
        if variant != "DCFR":
            return min(sum(game.exploitability(graph.current_strategy(), kind)) for kind in AVERAGES)
        return sum(game.exploitability(graph.current_strategy("average-iterate")))

    return time_peer(iterate, gap)


def sequence_form(name):
    """Each seat's sets as (parent, sequences), and the payoff of each pair of sequences."""
    sets, counts, payoffs = [{}, {}], [1, 1], defaultdict(float)

    def walk(state, sequences, chance):
        if state.is_terminal():
            payoffs[sequences] += chance * state.returns()[0]
        elif state.is_chance_node():
            for action, probability in state.chance_outcomes():
                walk(state.child(action), sequences, chance * probability)
        else:
            seat, key, actions = state.current_player(), state.information_state_string(), state.legal_actions()
            if len(actions) == 1:
                return walk(state.child(actions[0]), sequences, chance)
            if key not in sets[seat]:
                sets[seat][key] = sequences[seat], range(counts[seat], counts[seat] + len(actions))
                counts[seat] += len(actions)
            for action, own in zip(actions, sets[seat][key][1]):
                walk(state.child(action), (own, sequences[1]) if seat == 0 else (sequences[0], own), chance)

    walk(load(name).new_initial_state(), (0, 0), 1.0)
    return [list(own.values()) for own in sets], counts, payoffs


def highs(name):
    """The quicker of HiGHS's simplex and interior point methods, on a programme that is already built."""
    from scipy import optimize, sparse

    sets, counts, payoffs = sequence_form(name)
    plans = []
    for own, count in zip(sets, counts):
        plans.append(sparse.lil_matrix((len(own) + 1, count)))
        plans[-1][0, 0] = 1
        for row, (parent, sequences) in enumerate(own, 1):
            plans[-1][row, [parent, *sequences]] = [-1] + [1] * len(sequences)
    matrix = sparse.coo_matrix((list(payoffs.values()), tuple(zip(*payoffs))), shape=counts)
    replies = len(sets[1]) + 1
    programme = {
        "c": [0] * counts[0] + [-1] + [0] * (replies - 1),
        "A_ub": sparse.hstack([-matrix.T, plans[1].T]),
        "b_ub": [0] * counts[1],
        "A_eq": sparse.hstack([plans[0], sparse.coo_matrix((len(sets[0]) + 1, replies))]),
        "b_eq": [1] + [0] * len(sets[0]),
        "bounds": [(0, None)] * counts[0] + [(None, None)] * replies,
    }
    best = math.inf
    for method in "highs-ipm", "highs-ds":
        start = time.perf_counter()
        if optimize.linprog(**programme, method=method, options={"time_limit": min(best, 300)}).success:
            best = min(best, time.perf_counter() - start)
    return best


def compare(game):
    lua, name = GAMES[game]
    ours = time_ours(lua, GAP)
    print(f"{game}: standoff proves {GAP} in {ours:.3f} s", flush=True)
    peers = {"OpenSpiel CFR+": open_spiel(name)}
    for variant in "CFRplus", "DCFR", "PCFR":
        peers[f"LiteEFG {variant}"] = lite_efg(name, variant)
    for peer, (seconds, is_scaled) in peers.items():
        print(f"  {peer}: {'at least ' * is_scaled}{seconds:.1f} s, {seconds / ours:.0f} times as long")
    ours, theirs = time_ours(lua, 1e-9), highs(name)
    print(f"  to 1e-9: standoff {ours:.3f} s, HiGHS {theirs:.3f} s, {theirs / ours:.2f} times as long", flush=True)


def main():
    run_with("open-spiel", "liteefg", "scipy")
    for game in sys.argv[1:] or GAMES:
        compare(game)


if __name__ == "__main__":
    main()
