"""The duel's rules and a best response, written apart from the program to check it."""

COST = [0, 1, 2, 0, 0]
CHANGE = [1, -1, -2, 0, 0]
KILLS = {(1, 0), (1, 4), (2, 0), (2, 1), (2, 3)}


def payoff(a, i, b, j, later, draw=0.0, cap=10**9):
    if COST[i] > a:
        return draw if COST[j] > b else -1.0
    if COST[j] > b or (i, j) in KILLS:
        return 1.0
    if (j, i) in KILLS:
        return -1.0
    return later(min(a + CHANGE[i], cap), min(b + CHANGE[j], cap))


def secured(probabilities, turns, draw=0.0, cap=10**9):
    """What probabilities(turn, ammo, opponent_ammo) gets against a best response."""
    values = [[draw] * (turns + 1)] * (turns + 1)
    for turn in reversed(range(turns)):

        def later(a, b, values=values):
            return values[a][b]

        def worst(a, b):
            mix = [(i, p) for i, p in enumerate(probabilities(turn, a, b)) if p]
            return min(
                sum(p * payoff(a, i, b, j, later, draw, cap) for i, p in mix) for j in range(5)
            )

        ammo = range(min(turn, cap) + 1)
        values = [[worst(a, b) for b in ammo] for a in ammo]
    return values[0][0]
