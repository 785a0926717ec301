"""What a result offers, also after it has been pickled."""

import doctest
import pickle
import re
from fractions import Fraction

import standoff
from module_harness import DILEMMA, KUHN, ROCK_PAPER_SCISSORS, ROOT, ModuleTest
from test_agents import Copycat, uniform


class Results(ModuleTest):
    def test_it_is_short_and_shows_the_programs_screen(self):
        found = standoff.solve("duel:turns=5")
        self.assertLess(len(repr(found)), 170)
        self.assertEqual(str(found).split(), self.standoff("solve", "duel:turns=5").stdout.split())
        self.assertIn("&lt;svg", found._repr_html_())
        self.assertIn("value", dir(found))
        with self.assertRaisesRegex(AttributeError, "it has kind"):
            _ = found.valeu

    def test_it_saves_what_the_program_writes(self):
        for command, names in (
            (("solve", "duel:turns=5"), "a.html a.md a.json a.csv"),
            (("export", "duel:turns=5"), "a.csv a.py"),
            (("exploit", "duel:turns=5", "cbeta"), "a.svg a.csv"),
            (("solve", KUHN), "a.efg"),
        ):
            result = getattr(standoff, command[0])(*command[1:])
            for name in names.split():
                with self.subTest(command=command, name=name):
                    self.standoff(*command, "-o", name)
                    expected = self.read(name)
                    (self.folder / name).unlink()
                    result.save(name)
                    without_command = re.compile(r"standoff (solve|export|exploit)[^<`\n]*")
                    self.assertEqual(without_command.sub("", self.read(name)), without_command.sub("", expected))

    def test_it_never_saves_another_answer(self):
        rows, bias = [[3, -1], [-2, 1]], [1]
        table = standoff.export(rows)
        aimed = standoff.export(rows, against=lambda view: view.legal[bias[0]], max_exploitability=0.5)
        table.save("before.csv")
        rows[0][0], bias[0] = 100, 0
        table.save("after.csv")
        self.assertEqual(self.read("after.csv"), self.read("before.csv"))
        with self.assertRaisesRegex(standoff.InputError, "has changed"):
            aimed.save("aimed.csv")
        self.assertNotIn("aimed.csv", self.files())

    def test_any_state_has_its_strategy(self):
        found = standoff.solve("duel:turns=9")
        expected = self.json("solve", "duel:turns=9", "--state", "turn=4,ammo=2,opponent_ammo=1")["strategy"]
        for action, chance in found.strategy(turn=4, ammo=2, opponent_ammo=1).items():
            self.assertAlmostEqual(chance, expected[action], delta=1e-9)
        with self.assertRaises(standoff.InputError):
            found.strategy(turn=4, amo=2)

    def test_the_table_is_a_data_frame(self):
        self.assertEqual(set(standoff.solve(ROCK_PAPER_SCISSORS, exact=True).table["probability"]), {Fraction(1, 3)})
        self.standoff("solve", "duel:turns=5", "-o", "whole.csv")
        self.assertEqual(standoff.solve("duel:turns=5").table.shape[0], len(self.rows("whole.csv")))

    def test_numpy_and_pandas_are_optional(self):
        code = "import sys; sys.modules.update(numpy=None, pandas=None); import standoff; print(standoff.solve([[1]]).table[0].probability)"
        self.assertEqual(float(self.python(code).stdout), 1)

    def test_a_copy_answers_as_the_original(self):
        found = standoff.solve("duel:turns=5")
        copy = pickle.loads(pickle.dumps(found))
        self.assertEqual((copy, str(copy), copy._repr_html_()), (found, str(found), found._repr_html_()))
        self.assertEqual(
            copy.strategy(turn=2, ammo=1, opponent_ammo=0), found.strategy(turn=2, ammo=1, opponent_ammo=0)
        )
        table = pickle.loads(pickle.dumps(standoff.export("duel:turns=5")))
        self.assertLess(standoff.exploit("duel:turns=5", table).exploitability.upper, 0.0011)

    def test_a_stored_pickle_opens(self):
        stored = (ROOT / "tests/data/format_1_added/solution.pickle").read_bytes()
        found = pickle.loads(stored)
        self.assertEqual((found.value, found.strategy["1"]), (Fraction(1, 7), Fraction(3, 7)))
        self.assertIn("1/7", str(found))
        with self.assertRaisesRegex(standoff.InputError, "has format 2"):
            pickle.loads(re.sub(rb"(_format\np\d+\nI)1", rb"\g<1>2", stored))

    def test_no_shell_command_names_an_agent_that_lives_in_python(self):
        self.assertNotIn("standoff ", str(standoff.eval(KUHN, uniform, games=50)))

    def test_shards_merge_into_the_whole(self):
        game = DILEMMA + ":rounds=9,noise=0.1"
        for run in (
            lambda **shard: standoff.tournament(
                game, Copycat(), uniform, "grim", schedule="round-robin", games=9, **shard
            ),
            lambda **shard: standoff.eval(game, Copycat(), games=9, matches=3, **shard),
        ):
            shards = [pickle.loads(pickle.dumps(run(shard=f"{number}/3"))) for number in (3, 1, 2)]
            self.assertEqual(standoff.merge(shards).to_dict(), run().to_dict())
        self.assertEqual(self.files(), [])

    def test_shards_of_different_agents_do_not_merge(self):
        shards = [
            standoff.eval(DILEMMA + ":rounds=3", {"mine": agent}, shard=f"{number}/2")
            for number, agent in ((1, lambda view: "defect"), (2, lambda view: "cooperate"))
        ]
        with self.assertRaises(standoff.InputError):
            standoff.merge(shards)

    def test_the_manual_shows_what_happens(self):
        text = re.sub(r"(?m)^```$", "", (ROOT / "docs/python.md").read_text())
        test = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
        failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
        self.assertEqual((failed, tried > 15), (0, True))
