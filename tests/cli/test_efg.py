"""Gambit's game trees: reading, exact answers and writing."""

import itertools
import math
import random
import shutil
from fractions import Fraction

from harness import ROOT, ProgramTest
from trees import Choice, as_efg, payoff, pure_strategies, random_tree

EXAMPLES = ROOT / "docs/examples/games"
HEAD = 'EFG 2 R "t" { "A" "B" }\n'
CHOICE = 'p "" 1 1 "" { "a" "b" } 0\n'
LEAVES = 't "" 1 "" { 1 -1 }\nt "" 2 "" { 0 0 }\n'


class Efg(ProgramTest):
    def value(self, text):
        return self.json("solve", self.write("game.efg", text), "--exact")["value"]

    def test_random_trees_agree_with_their_strategic_form(self):
        generator, checked = random.Random(16), 0
        while checked < 60:
            tree, sets = random_tree(generator, generator.randint(3, 5))
            if not 6 <= math.prod(count for own in sets for count in own.values()) <= 400:
                continue
            checked += 1
            with self.subTest(checked):
                self.check_tree(tree, *map(pure_strategies, sets), total=checked % 3)

    def check_tree(self, tree, rows, columns, total):
        cells = [payoff(tree, (row, column)) for column in columns for row in rows]
        form = f'NFG 1 R "" {{ "A" "B" }} {{ {len(rows)} {len(columns)} }}\n' + " ".join(f"{x} {-x}" for x in cells)
        value = Fraction(self.json("solve", self.write("form.nfg", form), "--exact")["value"])
        game = self.write("game.efg", as_efg(tree, total))
        for flags in ["--exact"], []:
            found = self.json("solve", game, *flags)
            lower, upper = Fraction(found["lower"]), Fraction(found["upper"])
            self.assertTrue(lower <= value <= upper and upper - lower <= (0 if flags else 6e-6))
            (equilibrium,) = found["equilibria"]
            self.assertAlmostEqual(Fraction(equilibrium["payoffs"][1]), total - value, places=5)
            first, second = (
                {int(number): [Fraction(p) / sum(map(Fraction, row)) for p in row] for number, row in own.items()}
                for own in equilibrium["strategies"]
            )
            self.assertGreaterEqual(min(payoff(tree, (first, column)) for column in columns), lower)
            self.assertLessEqual(max(payoff(tree, (row, second)) for row in rows), upper)

    def test_an_action_that_only_a_mix_dominates_is_not_played_after_a_mistake(self):
        # Entering is a mistake, but only against a mix: each pure answer would tempt the rival to enter.
        for order in itertools.permutations([(7, -3), (-2, 6), (1, 1)]):
            rival = Choice(1, 1, [Fraction(0)] + [Choice(0, 1, [Fraction(row[side]) for row in order]) for side in (0, 1)])
            game = self.write("game.efg", as_efg(rival))
            for flags in ["--exact"], []:
                with self.subTest(order=order, flags=flags):
                    found = self.json("solve", game, *flags)
                    self.assertEqual(Fraction(found["equilibria"][0]["strategies"][0]["1"][order.index((1, 1))]), 0)

    def test_a_tree_keeps_the_names_of_its_sets_when_it_is_written_again(self):
        self.standoff("solve", self.write("game.efg", HEAD + CHOICE.replace('1 1 ""', '1 7 "dawn"') + LEAVES), "-o", "b.efg")
        self.assertIn('p "" 1 7 "dawn" { "a" "b" } 0', self.read("b.efg"))

    def test_forms_that_gambit_writes_or_people_type(self):
        inner = 'p "" 1 7 "" { "a" "a" } 3 "toll" { -1/4, 1/4, }\n' + LEAVES
        self.assertEqual(self.value(HEAD + inner), "3/4")
        self.assertEqual(self.value(HEAD.replace(" R ", " D ") + '"a \\"note\\"\non two lines"' + CHOICE + LEAVES), "1")
        self.assertEqual(self.value(HEAD + 'c "" 1 "" { "" .1 "" 9e-1 } 0\nt "" 1 "" { 1 4 }\nt "" 2 "" { 2 3 }'), "19/10")
        self.assertEqual(self.value(HEAD + 't "" 0'), "0")
        self.assertEqual(self.value(("\ufeff" + HEAD + CHOICE + LEAVES).replace("\n", "\r\n").encode("utf-16-le")), "1")
        self.assertEqual(self.json("solve", "/dev/stdin", "--exact", input=HEAD + CHOICE + LEAVES)["value"], "1")

    def test_other_games_and_mistakes_are_refused_with_the_reason(self):
        forgetful = 'p "" 1 5 "" { "l" "r" } 0\n' + LEAVES
        for text, reason in [
            (HEAD.replace('"B"', '"B" "C"') + CHOICE, "has 3 players"),
            (HEAD + CHOICE + forgetful * 2, "information set 5 of player 1"),
            (HEAD + CHOICE + 't "" 0\n', "line 3"),
            (HEAD + CHOICE + LEAVES.replace("1 -1", "1e-309 -1e-309"), "limit of 1e-200"),
            (HEAD + CHOICE + LEAVES + 't "" 0', "line 5: expected no more nodes"),
            (HEAD + 'c "" 1 "" { "" 0.333 "" 0.666 } 0\n' + LEAVES, "line 2: the probabilities sum to"),
            (HEAD + CHOICE + LEAVES.replace('2 ""', '1 ""'), "line 4: outcome 1 has other payoffs"),
        ]:
            with self.subTest(reason):
                self.refused("solve", self.write("game.efg", text), saying=reason)

    def test_a_lua_game_keeps_its_value_as_a_tree(self):
        for name in "kuhn.lua", "goofspiel.lua", "duel.lua", "bluff.efg":
            shutil.copy(EXAMPLES / name, self.folder)
        for game in "kuhn.lua", "goofspiel.lua:cards=3", "duel.lua:turns=3", "bluff.efg":
            value = self.json("solve", game, "-o", "tree.efg")["value"]
            self.assertAlmostEqual(Fraction(self.json("solve", "tree.efg", "--exact")["value"]), value, places=8)
        self.refused("solve", "duel.lua", "-o", "tree.efg", saying="beyond the limit")
