"""A starter for any game with tables: standoff exploit duel 'policy:python3 policy_bot.py'.

Copy it freely.
"""

import json
import sys

for line in sys.stdin:
    question = json.loads(line)
    # Put your own idea here. The question has "turn" and "state", or else "key".
    legal = question["legal"]
    print(json.dumps({"probabilities": {action: 1 / len(legal) for action in legal}}), flush=True)
