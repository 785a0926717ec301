"""A starter bot: standoff eval duel 'stdio:python3 stdio_bot.py'. Copy it freely."""

import os
import random
import sys

AMMO_CHANGE = {"0": 1, "1": -1, "2": -2, "-": 0, "=": 0}


def choose(ammo: int, opponent_ammo: int) -> str:
    """Any action that makes sense. Put your own idea here."""
    return random.choice("012"[: ammo + 1] + "-="[:opponent_ammo])


def main() -> None:
    random.seed(os.environ.get("STANDOFF_SEED"))
    ammo, opponent_ammo, own = 0, 0, "-"
    for line in sys.stdin:
        if line[0] == "I":  # A new duel.
            ammo = opponent_ammo = 0
        elif line[0] == "F":  # Our move.
            own = choose(ammo, opponent_ammo)
            print(own, flush=True)
        elif line[0] == "P":  # What the opponent played.
            ammo += AMMO_CHANGE[own]
            opponent_ammo += AMMO_CHANGE[line[1]]


if __name__ == "__main__":
    main()
