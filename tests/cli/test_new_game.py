"""The game that docs/architecture.md adds passes the suite of every game, in a program of its own."""

import test_conformance


class Undercut(test_conformance.Conformance):
    games = [test_conformance.Game("undercut", "undercut:rounds=6", "uniform", "uniform")]

    def test_uniform_play_loses_what_the_rules_say(self):
        # Against each number once, a 2 gains -3 + 0 + 5 - 2 - 3 and a 3 gains 2 - 5 + 0 + 7 - 2.
        # No number gains more than the 4, with 3 + 2 - 7 + 0 + 9.
        found = self.json("exploit", "undercut:rounds=10", "uniform")["exploitability"]
        self.assertLessEqual(found["lower"], 14)
        self.assertAlmostEqual(found["estimate"], 14, delta=1.5)
