"""Tests of the Python package, each in a folder of its own, with the program at hand to compare with."""

import os
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
from harness import ROOT, ProgramTest

EXAMPLES = ROOT / "docs" / "examples"
KUHN = str(EXAMPLES / "games" / "kuhn.lua")
DILEMMA = str(EXAMPLES / "matrix" / "dilemma.csv")
ROCK_PAPER_SCISSORS = [[0, -1, 1], [1, 0, -1], [-1, 1, 0]]


class ModuleTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)

    def python(self, code, **options):
        return self.call(sys.executable, "-B", "-c", code, **options)
