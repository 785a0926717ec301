"""Games as arrays, DataFrames and functions."""

import math
from fractions import Fraction

import numpy
import pandas
import standoff
from module_harness import ROCK_PAPER_SCISSORS, ModuleTest


def walk(**changes):
    """The first player pushes a token right by matching, and wins at the right end."""

    def step(state, first, second):
        state["place"] += 1 if first == second else -1
        return {"state": state} if 0 < state["place"] < 4 else {"reward": state["place"] / 4}

    return standoff.Game(**{"start": {"place": 1}, "actions": lambda state, player: range(2), "step": step, **changes})


def kuhn():
    ends = {"pp": 1, "bb": 2, "pbb": 2}

    def step(state, first, second):
        if not state["cards"]:
            deals = [own + theirs for own in "JQK" for theirs in "JQK" if own != theirs]
            return [{"chance": Fraction(1, 6), "state": {"cards": cards, "bets": ""}} for cards in deals]
        bets = state["bets"] + (first, second)[len(state["bets"]) % 2][0]
        if bets.endswith("bp"):
            return {"reward": 1 if bets == "bp" else -1}
        if bets in ends:
            return {"reward": ends[bets] if state["cards"] in ("KQ", "KJ", "QJ") else -ends[bets]}
        return {"state": {**state, "bets": bets}}

    def observe(state, player, theirs):
        if state["cards"] and not state["bets"]:
            return state["cards"][player - 1]
        return None if theirs == "wait" else theirs

    def actions(state, player):
        return ["pass", "bet"] if state["cards"] and len(state["bets"]) % 2 + 1 == player else ["wait"]

    return standoff.Game(start={"cards": "", "bets": ""}, actions=actions, step=step, observe=observe)


class Arrays(ModuleTest):
    def test_any_kind_of_array_is_the_same_game(self):
        rows = [[3, -1], [-2, 1]]
        turned = numpy.array(rows).T.copy().T
        for game in (
            rows,
            ((3, -1), (-2, 1)),
            numpy.array(rows, "int8"),
            numpy.array(rows, "float32"),
            turned,
            pandas.DataFrame(rows),
            [[Fraction(3), -1], [-2.0, numpy.int64(1)]],
        ):
            with self.subTest(game):
                self.assertEqual(standoff.solve(game, exact=True).value, Fraction(1, 7))

    def test_a_flag_is_off_unless_it_is_true(self):
        self.assertEqual(standoff.solve([[3, -1], [-2, 1]], exact=numpy.False_).value, 1 / 7)

    def test_decimals_mean_what_was_typed(self):
        self.assertEqual(standoff.solve([[0.3, -0.1], [-0.2, 0.1]], exact=True).value, Fraction(1, 70))

    def test_other_floats_keep_their_binary_values(self):
        for number in (math.pi, -math.e * 1e-3, math.pi * 1e-30, math.pi * 1e12, -math.pi * 1e40):
            for game in ([[number]], numpy.array([[number]])):
                self.assertEqual(standoff.solve(game, exact=True).value, Fraction(number))

    def test_a_large_array_is_solved_within_its_bounds(self):
        payoffs = numpy.random.default_rng(1).normal(size=(40, 60))
        found = standoff.solve(payoffs)
        self.assertAlmostEqual(min(numpy.array([*found.strategy.values()]) @ payoffs), found.value, delta=1e-9)
        self.assertAlmostEqual(max(payoffs @ [*found.opponent_strategy.values()]), found.value, delta=1e-9)

    def test_a_data_frame_keeps_its_labels(self):
        frame = pandas.DataFrame([[3, -1], [-2, 1]], index=["up, high", "down"], columns=["left", "right"])
        found = standoff.solve(frame, exact=True)
        self.assertEqual(found.strategy(), {"up, high": Fraction(3, 7), "down": Fraction(4, 7)})
        self.assertEqual(found.strategy(seat=2), {"left": Fraction(2, 7), "right": Fraction(5, 7)})

    def test_a_chart_is_matched_by_name(self):
        names = ["rock", "paper", "scissors"]
        frame = pandas.DataFrame([[0, -1, 2], [1, 0, -1], [-2, 1, 0]], index=names, columns=names)
        for chart in (frame, frame[names[::-1]]):
            self.assertEqual(standoff.solve(chart).strategy, {"rock": 0.25, "paper": 0.5, "scissors": 0.25})

    def test_a_tuple_has_an_array_for_each_player(self):
        found = standoff.solve(([[3, 0], [0, 2]], [[2, 0], [0, 3]]), all=True, exact=True)
        self.assertEqual(sorted(each.payoffs for each in found.equilibria), [[Fraction(6, 5)] * 2, [2, 3], [3, 2]])
        payoffs = numpy.random.default_rng(2).normal(size=(3, 2, 3, 4))
        mixes = standoff.solve(tuple(payoffs)).equilibria[0].strategies
        for player, formula in enumerate(("abc,b,c", "abc,a,c", "abc,a,b")):
            gains = numpy.einsum(formula, payoffs[player], *mixes[:player], *mixes[player + 1 :])
            self.assertLess(max(gains) - gains @ mixes[player], 1e-8)

    def test_options_repeat_an_array(self):
        dilemma = [[3, 0], [5, 1]], [[3, 5], [0, 1]]
        self.assertEqual(standoff.exploit(dilemma, "tit-for-tat", options={"rounds": 200}).response_payoff, 602)

    def test_bad_arrays_are_named(self):
        for game, saying in [
            ([[1, math.nan]], r"\[0, 1\] is 'nan'"),
            ([[1, 2], [3]], "differ in length"),
            ([1, 2], "2 dimensions"),
            ([[]], "empty"),
            (([[1]], [[1, 2]]), "different shapes"),
            (7, "no game"),
            ([[1, None]], "None"),
        ]:
            with self.subTest(game), self.assertRaisesRegex(standoff.InputError, saying):
                standoff.solve(game)
        with self.assertRaisesRegex(ValueError, "--seat"):
            standoff.exploit(ROCK_PAPER_SCISSORS, "uniform", seat=3)


class Rules(ModuleTest):
    def test_a_fair_walk_has_the_gamblers_value(self):
        found = standoff.solve(walk())
        self.assertAlmostEqual(found.value, 1 / 4, delta=1e-9)
        self.assertAlmostEqual(found.strategy(place=3)["0"], 1 / 2, delta=1e-6)
        self.assertAlmostEqual(standoff.solve(walk(turns=3)).value, 1 / 8, delta=1e-9)

    def test_kuhn_poker_has_its_known_value(self):
        found = standoff.solve(kuhn(), tolerance=1e-8)
        self.assertAlmostEqual(found.value, -1 / 18, delta=1e-8)
        self.assertAlmostEqual(
            standoff.exploit(kuhn(), "uniform", seat=2).exploitability.estimate, 1 / 2 + 1 / 18, delta=1e-3
        )

    def test_an_exception_arrives_unchanged_with_its_state(self):
        mine = KeyError("mine")

        def actions(state, player):
            if state["place"] == 3:
                raise mine
            return [0, 1]

        with self.assertRaises(KeyError) as caught:
            standoff.solve(walk(actions=actions))
        self.assertIs(caught.exception, mine)
        self.assertIn("{'place': 3}", mine.__notes__[0])

    def test_one_dict_may_serve_several_outcomes_only_unchanged(self):
        def step(state, places):
            outcomes = []
            for reward, place in enumerate(places):
                state["place"] = place
                outcomes.append({"chance": 0.5, "state": state, "reward": reward})
            return outcomes

        self.assertEqual(standoff.solve(walk(step=lambda state, *_: step(state, (2, 2)), turns=4)).value, 2)
        with self.assertRaisesRegex(standoff.InputError, "outcomes 1 and 2 hold one and the same dict"):
            standoff.solve(walk(step=lambda state, *_: step(state, (2, 3)), turns=4))

    def test_list_shows_the_keys(self):
        self.assertIn(">pass bet", str(standoff.list(kuhn())))

    def test_rules_that_break_the_contract_are_refused(self):
        with self.assertRaisesRegex(standoff.InputError, "chance"):
            standoff.solve(walk(step=lambda *_: [{"chance": 0.3, "reward": 1}]))
        with self.assertRaisesRegex(TypeError, "rules cannot hold"):
            standoff.solve(walk(actions=lambda *_: {"a", "b"}))
