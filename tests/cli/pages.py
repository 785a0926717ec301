"""The commands whose pages the tests read, and a strict reader of those pages."""

import shlex
from html.parser import HTMLParser

from harness import ROOT

EXAMPLES = ROOT / "docs" / "examples"
HOSTILE = "</script></title><img src=x onerror=alert(1)>&amp;'\"*_|"

# Each with the number of charts that it must have at least.
COMMANDS = {
    "report duel:turns=12 --effort 0.02": 8,
    "report duel:turns=12 --agent cbeta --effort 0.1": 3,
    "report jokenpo:rounds=8 --effort 0.002": 7,
    "report jokenpo:rounds=8 --agent wsls --effort 0.05": 2,
    "report board --effort 0.002": 5,
    "report board:players=3 --agent original --effort 0.005": 3,
    "report examples/games/soccer.lua": 2,
    "report examples/games/oshi_zumo.lua --fields position": 2,
    "report examples/games/oshi_zumo.lua --agent uniform --seat 2 --effort 0.1": 2,
    "report examples/games/goofspiel.lua:cards=4": 2,
    "report examples/matrix/stag_hunt.csv": 3,
    "report examples/matrix/penalty.csv --agent uniform": 2,
    "solve duel:turns=unlimited --fit-cbeta": 3,
    "solve duel:turns=30 --state turn=20,ammo=12,opponent_ammo=9 --seat 2": 2,
    "solve duel:turns=1": 2,
    "solve jokenpo": 0,
    "solve board --games 1000": 1,
    "solve examples/matrix/rock_paper_scissors.nfg": 3,
    "report examples/matrix/decks.csv": 2,
    "balance examples/matrix/decks.csv --sweep Mill=0..12:2": 3,
    "balance examples/matrix/penalty.csv --games-per-cell 50": 3,
    "balance examples/games/playground.lua --sweep bazooka=1..4": 2,
    "balance examples/games/kuhn.lua": 2,
    "solve examples/matrix/three_pennies.csv --all": 1,
    "report examples/matrix/three_pennies.csv --agent uniform --seat 3": 2,
    "solve examples/matrix/chicken.csv --correlated": 1,
    "solve examples/games/entry.efg": 0,
    "exploit examples/matrix/dilemma.csv:rounds=20 grim": 0,
    "tournament examples/matrix/dilemma.csv:rounds=20,noise=0.05 --schedule round-robin --games 2": 2,
    "export duel:turns=5": 0,
    "export jokenpo": 0,
    "export board --games 1000": 0,
    "export examples/matrix/penalty.csv": 0,
    "export examples/games/playground.lua": 0,
    "exploit duel:turns=9 fated --black-box --games 2000": 2,
    "exploit jokenpo:rounds=6 ensemble:budget=1 --threat blind --effort 0.002": 5,
    "exploit examples/matrix/penalty.csv uniform --black-box --games 400": 0,
    "eval duel:turns=9 cbeta --against uniform --sprt": 1,
    "play duel nash uniform": 0,
    "play jokenpo cycle ensemble": 1,
    "play board mixed mixed": 1,
    "play examples/games/playground.lua nash uniform": 0,
    "play examples/matrix/penalty.csv nash uniform": 0,
    "tournament duel:turns=9 nash cbeta fated --repeat 3 --games 10": 2,
    "tournament jokenpo --schedule round-robin --games 2": 1,
    "replay duel 001 000": 0,
    "odds board:file=examples/board/small_board.json": 2,
    "auction examples/board/auction.json --details": 1,
    "auction --list-price 200 --aggression 0.5,0.25": 0,
    "list": 0,
    "list duel": 0,
}


def write_hostile_games(test):
    """Returns commands whose titles, fields, actions, labels and bots' errors are all markup."""
    name = "[==[" + HOSTILE + "]==]"
    test.write("odd.lua", f"""
        local text = {name} .. "\\255\\27[2J"
        return {{
          title = text, turns = 3, start = {{ a = text, b = 0 }},
          actions = function() return {{ text, "=1+1" }} end,
          step = function(state, first, second)
            return {{ reward = first == second and 1 or 0, state = {{ a = first, b = 1 }} }}
          end }}""")
    quoted = '"' + HOSTILE.replace('"', '""') + '"'
    test.write("odd.csv", f",{quoted},{'W' * 200}\n{quoted},1e99,-1\n@猜拳猜拳猜拳猜拳猜拳猜拳,-1e99,2\n")
    test.write("odd.py", "import sys\nwhile input() != 'F': pass\nprint('-', flush=True)\n"
               f"sys.stderr.buffer.write({HOSTILE.encode()!r} + b'\\xff\\x1b[2J')\n")
    bot = shlex.quote("stdio:python3 odd.py " + shlex.quote(HOSTILE))
    # A page hides a program's arguments, but names a table as it was typed.
    (test.folder / HOSTILE).parent.mkdir(parents=True)
    table = shlex.quote(test.write(HOSTILE + ".csv", "ammo,opponent_ammo,metal\n0+,0+,1\n"))
    return ["report odd.lua", "report odd.lua --agent mix:1,0 --effort 0.1", "report odd.csv",
            "exploit odd.csv uniform", f"tournament duel:turns=3 turtle {bot} {table} --games 1 --schedule round-robin"]


class Page(HTMLParser):
    """Refuses tags that do not nest."""

    def __init__(self, text):
        super().__init__()
        self.open, self.elements = [], []
        self.feed(text)
        assert not self.open, self.open

    def handle_starttag(self, tag, attributes):
        element = {"tag": tag, "text": "", **dict(attributes)}
        self.elements.append(element)
        if tag not in ("meta", "wbr"):
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop()["tag"] == tag, tag

    def handle_data(self, data):
        for element in self.open[2:]:
            element["text"] += data

    def texts(self, tag, **attributes):
        return [element["text"] for element in self.elements
                if element["tag"] == tag and attributes.items() <= element.items()]
