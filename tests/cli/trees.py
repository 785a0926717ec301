"""Small game trees, and a plain second method for them in exact arithmetic."""

import itertools
from fractions import Fraction
from typing import NamedTuple


class Choice(NamedTuple):
    seat: int
    number: int
    children: list


class Draw(NamedTuple):
    chances: list
    children: list


def random_tree(random, depth=4):
    """A leaf is the first player's payoff. Recall is perfect, since a set is all that a seat has seen and done."""
    sets = [{}, {}]

    def grow(keys, left):
        if left == 0 or (left < depth and random.random() < 0.15):
            return Fraction(random.randint(-6, 6), random.choice([1, 1, 2, 3]))
        mover = random.choice([0, 0, 1, 1, 2])
        seen = [random.random() < 0.4 or seat == mover for seat in (0, 1)]
        if mover < 2:
            number, count = sets[mover].setdefault(keys[mover], (len(sets[mover]) + 1, random.choice([1, 2, 2, 2, 3])))
        else:
            count = random.randint(2, 3)
        children = [
            grow([key + ((mover, action),) * sees for key, sees in zip(keys, seen)], left - 1) for action in range(count)
        ]
        if mover < 2:
            return Choice(mover, number, children)
        weights = [1] + [random.randint(0, 3) for _ in children[1:]]
        return Draw([Fraction(weight, sum(weights)) for weight in weights], children)

    return grow([(), ()], depth), [dict(own.values()) for own in sets]


def as_efg(tree, total=0):
    lines, numbers = ['EFG 2 R "random" { "A" "B" }'], itertools.count(1)

    def write(node):
        if isinstance(node, Fraction):
            return lines.append(f't "" {next(numbers)} "" {{ {node} {total - node} }}')
        if isinstance(node, Draw):
            actions = " ".join(f'"" {chance}' for chance in node.chances)
            lines.append(f'c "" {next(numbers)} "" {{ {actions} }} 0')
        else:
            actions = " ".join(f'"a{action}"' for action in range(len(node.children)))
            lines.append(f'p "" {node.seat + 1} {node.number} "" {{ {actions} }} 0')
        for child in node.children:
            write(child)

    write(tree)
    return "\n".join(lines) + "\n"


def payoff(node, profile):
    if isinstance(node, Fraction):
        return node
    chances = node.chances if isinstance(node, Draw) else profile[node.seat][node.number]
    return sum(chance * payoff(child, profile) for chance, child in zip(chances, node.children) if chance)


def pure_strategies(sets):
    rows = [[[int(action == chosen) for action in range(count)] for chosen in range(count)] for count in sets.values()]
    return [dict(zip(sets, choices)) for choices in itertools.product(*rows)]
