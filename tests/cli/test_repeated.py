"""Matrix games with the option `rounds`."""

import itertools
import sys

from harness import ROOT, ProgramTest

DILEMMA = str(ROOT / "docs" / "examples" / "matrix" / "dilemma.csv")
PAYS = {(0, 0): 3, (0, 1): 0, (1, 0): 5, (1, 1): 1}
# From each one's own moves and its opponent's to its next, where 1 defects.
RULES = {
    "tit-for-tat": lambda own, theirs: theirs[-1] if theirs else 0,
    "grim": lambda own, theirs: max(theirs, default=0),
    "pavlov": lambda own, theirs: own[-1] ^ theirs[-1] if own else 0,
    "cooperate": lambda own, theirs: 0,
    "defect": lambda own, theirs: 1,
}
# It defects on every second turn, and the Axelrod library calls it Alternator.
ALTERNATOR = "last,opponent_last,action\nnone,none,cooperate\n" + "".join(
    f"{own},{theirs},{answer}\n" for own, answer in (("cooperate", "defect"), ("defect", "cooperate"))
    for theirs in ("cooperate", "defect"))


def game(rounds, noise=None):
    return f"{DILEMMA}:rounds={rounds}" + (f",noise={noise}" if noise else "")


def total(rule, rival, rounds, noise, own=(), theirs=()):
    """By going through all histories. Without a rule, it is the best reply's."""
    if len(own) == rounds:
        return 0
    return max(
        sum((noise if a != choice else 1 - noise) * (noise if b != rival(theirs, own) else 1 - noise)
            * (PAYS[a, b] + total(rule, rival, rounds, noise, (*own, a), (*theirs, b))) for a, b in PAYS)
        for choice in ([rule(own, theirs)] if rule else (0, 1)))


class Repeated(ProgramTest):
    def test_scores_are_those_of_the_axelrod_library(self):
        # From axelrod 4.14: Match((a, b), turns=200).final_score().
        against_alternator = {"tit-for-tat": (498, 503), "grim": (597, 107), "pavlov": (450, 450), "cooperate": (300, 800), "defect": (600, 100)}
        against_defect = {"tit-for-tat": (199, 204), "grim": (199, 204), "pavlov": (100, 600), "cooperate": (0, 1000), "defect": (200, 200)}
        for rival, scores in ((self.write("alternator.csv", ALTERNATOR), against_alternator), ("defect", against_defect)):
            for agent, score in scores.items():
                self.assertEqual(tuple(self.json("play", game(200), agent, rival)["payoffs"]), score, agent)

    def test_means_are_exact_with_noise_and_play_agrees(self):
        for agent in ("tit-for-tat", "grim", "pavlov"):
            against = itertools.chain.from_iterable(("--against", rival) for rival in RULES)
            for rival, result in zip(RULES.values(), self.json("eval", game(5, 0.1), agent, *against, "--games", "4000")["results"]):
                mean = total(RULES[agent], rival, 5, 0.1)
                self.assertAlmostEqual(result["exact"]["mean"], mean, delta=1e-12)
                self.assertAlmostEqual(result["mean"], mean, delta=0.3)
                self.assertAlmostEqual(result["wins"] / 4000, result["exact"]["win"], delta=0.04)

    def test_the_best_reply_is_exact(self):
        found = self.json("exploit", game(200), "tit-for-tat")
        self.assertEqual((found["response_payoff"], found["agent_payoff"], found["worst_case"]), (602, 597, 199))
        self.assertEqual(found["usual_line"], ["cooperate"] * 199 + ["defect"])
        self.assertEqual((found["security_level"], found["exploitability"]["estimate"]), (200, 1))
        for agent, seat in itertools.product(("tit-for-tat", "grim", "pavlov"), "12"):
            found = self.json("exploit", game(4, 0.1), agent, "--seat", seat)
            self.assertAlmostEqual(found["response_payoff"], total(None, RULES[agent], 4, 0.1), delta=1e-12)

    def test_a_saved_reply_gets_what_is_claimed(self):
        for agent, name in (("pavlov", "reply.csv"), ("grim", "reply.json")):
            found = self.json("exploit", game(30, 0.05), agent, "--save-response", name)
            result = self.json("eval", game(30, 0.05), name, "--against", agent)["results"][0]
            self.assertAlmostEqual(result["exact"]["mean"], found["saved_response"]["payoff"], delta=1e-9)
            self.assertLessEqual(result["exact"]["mean"], found["response_payoff"] + 1e-9)

    def test_programs_see_the_last_round(self):
        self.write("copy.py", """import json, sys
for message in map(json.loads, sys.stdin):
    if "legal" in message:
        action = message["state"]["opponent_last"] or "cooperate"
        print(json.dumps({"action": action, "probabilities": {action: 1}}), flush=True)
""")
        program = f"{sys.executable} copy.py"
        self.assertEqual(self.json("exploit", game(20), f"policy:{program}")["response_payoff"], 62)
        for seed in "123":
            theirs, ours = (self.json("play", game(50, 0.2), "pavlov", agent, "--seed", seed)["turns"] for agent in (f"jsonl:{program}", "tit-for-tat"))
            self.assertEqual(theirs, ours)
        # Always defecting leaves a cooperator 0, where it could secure 20.
        found = self.json("exploit", game(20), "cooperate", "--black-box", "--games", "400")["exploitability"]
        self.assertEqual(found["estimate"], 20)

    def test_a_noisy_game_is_replayed(self):
        played = self.json("play", game(40, 0.3), "grim", "tit-for-tat", "-o", "game.json")
        self.assertTrue(any(turn["action_1"] != turn["played_1"] for turn in played["turns"]))
        self.assertEqual(self.json("replay", DILEMMA, "game.json")["turns"], played["turns"])

    def test_a_round_robin_ranks_by_payoff_and_evolves(self):
        result = self.json("tournament", game(200), "tit-for-tat", "cooperate", "defect", "--schedule", "round-robin", "--games", "1")
        self.assertEqual([(standing["agent"], standing["payoff"]) for standing in result["standings"]],
                         [("defect", 1204), ("tit-for-tat", 799), ("cooperate", 600)])
        means = [[600, 600, 199], [600, 600, 0], [204, 1000, 200]]
        shares = [1 / 3] * 3
        for _ in range(result["evolution"]["generations"][-1]):
            shares = [share * sum(pay * other for pay, other in zip(row, shares)) for share, row in zip(shares, means)]
            shares = [share / sum(shares) for share in shares]
        for agent, share in zip(("tit-for-tat", "cooperate", "defect"), shares):
            self.assertAlmostEqual(result["evolution"]["shares"][agent][-1], share)
        self.assertLess(shares[2], 0.001)

    def test_solve_gives_the_stage_equilibrium_in_totals(self):
        self.assertEqual(self.json("solve", game(200))["equilibria"][0]["payoffs"], [200, 200])
        # Both mean to defect, and one move in ten comes out as cooperation.
        self.assertEqual(self.json("solve", game(100, 0.1))["equilibria"][0]["payoffs"], [129, 129])

    def test_mistakes_are_named(self):
        self.refused("solve", DILEMMA + ":noise=0.1", saying="add the option rounds")
        self.refused("solve", game(0), saying="rounds")
        self.refused("solve", game(5, 2), saying="from 0 to 1")
        self.refused("eval", DILEMMA, "grim", saying="grim")
        self.refused("eval", game(5), self.write("t.csv", ALTERNATOR.replace("none", "start")), saying="for the first round write none")
        self.refused("eval", game(5), self.write("t.csv", ALTERNATOR.rsplit("defect,defect", 1)[0]), "--against", "defect",
                     saying="no row for last=defect,opponent_last=defect")
