"""Agents as functions, objects and results."""

import pandas
import standoff
from module_harness import DILEMMA, KUHN, ROCK_PAPER_SCISSORS, ModuleTest
from test_games import walk


def uniform(view):
    return {action: 1 / len(view.legal) for action in view.legal}


class Copycat:
    def __init__(self):
        self.seen = []

    def act(self, view):
        self.seen.append(view.state["opponent_last"])
        return self.seen[-1] or "cooperate"


class Agents(ModuleTest):
    def test_a_function_is_judged_exactly(self):
        for game in ("duel:turns=8", KUHN, walk(), [[3, -1], [-2, 1]], DILEMMA + ":rounds=5"):
            with self.subTest(game):
                own = standoff.exploit(game, uniform).exploitability
                built_in = standoff.exploit(game, "uniform").exploitability
                self.assertEqual(own.method, built_in.method)
                self.assertAlmostEqual(own.estimate, built_in.estimate, delta=1e-8)
        self.assertEqual(standoff.exploit(ROCK_PAPER_SCISSORS, lambda view: view.legal[0]).exploitability.estimate, 1)

    def test_a_mix_is_an_agent(self):
        game = [[3, -1], [-2, 1]]
        for mix in ([0.5, 0.5], {"1": 0.5, "2": 0.5}, {"mine": (0.5, 0.5)}):
            self.assertAlmostEqual(standoff.exploit(game, mix).exploitability.estimate, 1 / 7)
        self.assertEqual(standoff.exploit(game, standoff.solve(game, exact=True).strategy()).exploitability.estimate, 0)
        self.assertEqual(standoff.play(game, [1, 0], [0, 1]).payoffs, [-1, 1])

    def test_a_function_may_read_the_turn(self):
        def late_defector(view):
            return "defect" if view.turn >= 3 else "cooperate"

        self.assertEqual(standoff.exploit(DILEMMA + ":rounds=5", late_defector).response_payoff, 3 * 5 + 2 * 1)

    def test_an_object_remembers_and_can_be_looked_at(self):
        bot = Copycat()
        self.assertEqual(standoff.play(DILEMMA + ":rounds=3", bot, "defect").payoffs, [2, 7])
        self.assertEqual(bot.seen, [None, "defect", "defect"])

    def test_a_dict_labels_the_entrants(self):
        entrants = {"mine": Copycat(), "nice": "cooperate", "coin": uniform}
        found = standoff.tournament(DILEMMA + ":rounds=4", entrants, schedule="round-robin", games=4)
        self.assertEqual({standing.agent for standing in found.standings}, set(entrants))

    def test_the_seed_decides_an_objects_draws(self):
        class Dice:
            act = staticmethod(uniform)

        first, again, other = (
            standoff.eval("jokenpo:rounds=9", Dice(), games=5, seed=seed).results for seed in (1, 1, 2)
        )
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_exports_and_solutions_are_agents(self):
        for game in ("duel:turns=8", "jokenpo", KUHN, walk(), [[3, -1], [-2, 1]]):
            for result in (standoff.export(game), standoff.solve(game)):
                with self.subTest(game=game, result=result):
                    self.assertLess(standoff.exploit(game, result).exploitability.estimate, 0.011)
        self.assertEqual(self.files(), [])

    def test_a_solution_plays_both_seats(self):
        for game in (KUHN, walk()):
            self.assertLess(standoff.exploit(game, standoff.solve(game), seat=2).exploitability.estimate, 1e-3)

    def test_a_bot_may_hold_a_solution(self):
        class Follower:
            def __init__(self):
                self.act = standoff.solve(walk()).strategy

        self.assertEqual(standoff.eval(walk(), Follower(), against="uniform", games=2, matches=3).results[0].games, 6)

    def test_a_journal_notices_any_change_of_a_bot(self):
        class Slotted:
            __slots__ = ("_plan",)

            def __init__(self, plan):
                self._plan = plan

            def act(self, view):
                return self._plan["move"][0]

        for kind in (dict, pandas.DataFrame):
            journal = f"{kind.__name__}.jsonl"
            for _ in range(2):
                standoff.eval(DILEMMA + ":rounds=2", Slotted(kind({"move": ["defect"]})), games=2, journal=journal)
            with self.assertRaisesRegex(standoff.InputError, "another run"):
                standoff.eval(DILEMMA + ":rounds=2", Slotted(kind({"move": ["cooperate"]})), games=2, journal=journal)

    def test_a_solutions_strategy_is_an_agent(self):
        for game in ("duel:turns=5", KUHN, walk()):
            for seat in (1, 2):
                with self.subTest(game=game, seat=seat):
                    found = standoff.exploit(game, standoff.solve(game).strategy, seat=seat)
                    self.assertLess(found.exploitability.estimate, 1e-3)

    def test_an_exception_is_no_forfeit(self):
        def broken(view):
            return 1 / view.state["ammo"]

        class Broken:
            act = staticmethod(broken)

        for agent in (broken, Broken()):
            with self.subTest(agent), self.assertRaises(ZeroDivisionError) as caught:
                standoff.eval("duel:turns=5", agent)
            self.assertIn('"ammo":0', caught.exception.__notes__[0].replace(" ", ""))

    def test_bad_answers_are_refused(self):
        for answer in (None, {"load": 0.5}, {"dance": 1}):
            with self.subTest(answer), self.assertRaises(standoff.InputError):
                standoff.exploit("duel:turns=3", lambda view, answer=answer: answer)
        with self.assertRaisesRegex(standoff.InputError, "no agent"):
            standoff.eval("duel", Copycat)
