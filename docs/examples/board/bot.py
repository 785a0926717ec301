"""A starter bot for the board: standoff eval board 'jsonl:python3 bot.py'. Copy it freely."""

import json
import sys
from typing import Any

RESERVE = 150


def choose(state: dict[str, Any], legal: list[str], seat: int, squares: list[Any]) -> str:
    """legal[0] always does the least: decline, pass, roll, refuse or done."""
    me = state["position"]["players"][seat - 1]
    if state["decision"] == "buy":
        return "buy"
    if state["decision"] == "bid":
        mine = {lot["name"] for lot in me["lots"]}
        lacking = [s for s in squares if s.get("group") == state["group"] and s["name"] not in mine]
        limit = state["list_price"] * (4 if len(lacking) == 1 else 1)
        return legal[1] if state["least_bid"] <= limit else "pass"
    if state["decision"] == "manage" and me["cash"] >= 200 + RESERVE:
        return next((a for a in legal if a.startswith(("build ", "redeem "))), "done")
    return legal[0]


def main() -> None:
    start: dict[str, Any] = {}
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            start = message
        elif message["type"] == "move":
            squares = start["options"]["squares"]
            action = choose(message["state"], message["legal"], start["seat"], squares)
            print(json.dumps({"action": action}), flush=True)


main()
