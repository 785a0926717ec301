"""Hovers over one button and clicks another. Copy it freely.

standoff eval jokenpo 'jsonl:python3 bluffer.py' --against ensemble
"""

import json
import random
import sys

MOVES = ["rock", "paper", "scissors"]

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "move":
        # An opponent that believes the hover plays the next move, and the one after that beats it.
        shown = random.randrange(3)
        signals = {"decision_ms": 500, "hover_ms": {MOVES[shown]: 300}}
        print(json.dumps({"action": MOVES[(shown + 2) % 3], "signals": signals}), flush=True)
