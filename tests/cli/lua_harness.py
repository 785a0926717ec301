"""Writes small Lua games for the tests."""

from harness import ROOT, ProgramTest

GAMES = ROOT / "docs" / "examples" / "games"


def example(name, options=""):
    return f"{GAMES / name}.lua" + (f":{options}" if options else "")


class LuaTest(ProgramTest):
    def game(self, step, start="{ n = 0 }", actions="{ 1, 2 }", more="", name="game.lua"):
        """`actions` is on line 3, and `step` on line 5, with the arguments s, a and b."""
        return self.write(
            name,
            f"return {{\n  start = {start}, {more}\n"
            f"  actions = function(s, player) return {actions} end,\n"
            f"  step = function(s, a, b)\n    {step}\n  end,\n}}\n",
        )

    def brackets(self, solution, value, width=1e-9):
        self.assertLessEqual(solution["lower"], value + 1e-12)
        self.assertGreaterEqual(solution["upper"], value - 1e-12)
        self.assertLessEqual(solution["upper"] - solution["lower"], width)
