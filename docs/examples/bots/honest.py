"""A bot for Kuhn poker that never bluffs. The tutorial finds its leaks. Copy it freely."""

import json
import sys

for line in sys.stdin:
    card = json.loads(line)["key"][0]
    action = "bet" if card == "K" else "pass"
    print(json.dumps({"probabilities": {action: 1}}), flush=True)
