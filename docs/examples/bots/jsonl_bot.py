"""A starter bot for any game: standoff eval duel 'jsonl:python3 jsonl_bot.py'. Copy it freely."""

import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "move":
        # Any legal action. Put your own idea here; message["state"] says how things stand.
        print(json.dumps({"action": random.choice(message["legal"])}), flush=True)
