"""Game trees whose payoffs do not sum to a constant."""

import itertools
import random
from fractions import Fraction

from harness import ROOT, ProgramTest

ENTRY = str(ROOT / "docs" / "examples" / "games" / "entry.efg")


class RandomTree:
    """Each move is seen by the other player or not, by its depth. A node is its kind, its set and its children."""

    def __init__(self, chance, is_open):
        self.chance = chance
        self.levels = [(chance.choice("12c"), chance.randint(2, 3), is_open or chance.random() < 0.4) for _ in range(chance.randint(2, 5))]
        self.sets = {}
        self.lines = ['EFG 2 R "" { "A" "B" }']
        self.root = self.grow(())

    def grow(self, path):
        if len(path) == len(self.levels) or (path and self.chance.random() < 0.15):
            payoffs = [self.chance.randint(-2, 2) for _ in range(2)]
            self.lines.append(f't "" {len(self.lines)} "" {{ {payoffs[0]}, {payoffs[1]} }}')
            return "t", payoffs, []
        mover, count, _ = self.levels[len(path)]
        seen = tuple(move if is_seen or who == mover else None for move, (who, _, is_seen) in zip(path, self.levels))
        number = str(self.sets.setdefault((mover, seen), len(self.sets) + 1))
        actions = " ".join(f'"{action}"' + (f" 1/{count}" if mover == "c" else "") for action in range(count))
        self.lines.append(f'{"c" if mover == "c" else "p"} "" {"" if mover == "c" else mover} {number} "" {{ {actions} }} 0')
        return mover, number, [self.grow((*path, action)) for action in range(count)]


def worth(nodes, seat, strategies, deviates):
    """Of weighted nodes that the seat cannot tell apart so far, with or without its best response."""
    total, own, waiting = 0, {}, list(nodes)
    while waiting:
        weight, (mover, label, children) = waiting.pop()
        if mover == "t":
            total += weight * label[seat]
        elif deviates and mover == str(seat + 1):
            own.setdefault(label, []).append((weight, children))
        else:
            chances = [Fraction(1, len(children))] * len(children) if mover == "c" else map(Fraction, strategies[int(mover) - 1][label])
            waiting += [(weight * chance, child) for chance, child in zip(chances, children)]
    for members in own.values():
        total += max(worth([(weight, children[action]) for weight, children in members], seat, strategies, True)
                     for action in range(len(members[0][1])))
    return total


def subtrees(node):
    return [node, *itertools.chain.from_iterable(map(subtrees, node[2]))]


class GeneralTrees(ProgramTest):
    def test_an_empty_threat_is_not_believed(self):
        result = self.json("solve", ENTRY)
        self.assertEqual(result["equilibria"], [{"payoffs": [1, 2], "strategies": [{"1": [0, 1]}, {"1": [0, 1]}], "regret": 0}])
        self.assertTrue(result["subgame_perfect"])

    def test_nobody_gains_in_random_trees_full_of_ties(self):
        chance = random.Random(1)
        mixed = 0
        for index in range(300):
            tree = RandomTree(chance, is_open=index % 5 == 0)
            result = self.json("solve", self.write("tree.efg", "\n".join(tree.lines)), "--exact")
            if "value" in result:
                continue
            (found,) = result["equilibria"]
            self.assertEqual(found["regret"], "0")
            mixed += "/" in str(found["strategies"]) and not result["subgame_perfect"]
            for seat in (0, 1):
                self.assertEqual(worth([(1, tree.root)], seat, found["strategies"], False), Fraction(found["payoffs"][seat]))
                for node in subtrees(tree.root) if index % 5 == 0 else [tree.root]:
                    self.assertEqual(*(worth([(1, node)], seat, found["strategies"], deviates) for deviates in (False, True)))
        self.assertGreater(mixed, 30)

    def test_it_is_played_scored_and_written(self):
        self.assertEqual(self.json("play", ENTRY, "nash", "nash")["payoffs"], [1, 2])
        for seat, mean in (("1", 0), ("2", 3)):
            result = self.json("eval", ENTRY, "nash", "--against", "uniform", "--seat", seat)["results"][0]
            self.assertEqual(result["exact"]["mean"], mean)
        self.standoff("solve", ENTRY, "--seat", "2", "-o", "copy.efg", "-o", "table.csv")
        self.assertEqual(self.json("play", "copy.efg", "nash", "table.csv")["payoffs"], [1, 2])
        for command in (["exploit", ENTRY, "nash"], ["export", ENTRY, "-o", "t.py"], ["balance", ENTRY]):
            self.refused(*command, saying="general-sum")
