import json
import sys

for line in sys.stdin:
    if json.loads(line)["type"] == "move":
        print(json.dumps({"action": "defect"}), flush=True)
