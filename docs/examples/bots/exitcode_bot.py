"""A starter bot: standoff eval duel 'exitcode:python3 exitcode_bot.py'. Copy it freely."""

import os
import random
import sys

IN_PLAY = 3

random.seed(os.environ.get("STANDOFF_SEED"))
opponent_id, turn, status, ammo, opponent_ammo = map(int, sys.argv[1:6])
if status == IN_PLAY:
    # Any action that makes sense. Put your own idea here.
    sys.exit(ord(random.choice("012"[: ammo + 1] + "-="[:opponent_ammo])))
