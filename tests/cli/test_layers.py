"""Each folder may include only itself and those below it."""

import re
import unittest

from harness import ROOT

BASE = ["solvers/", "games/common/"]
SHARED = [*BASE, "games/arena/", "games/tables/", "games/tabular/"]
MAY_INCLUDE = {
    "solvers": ["solvers/"],
    "games/common": BASE,
    "games/arena": [*BASE, "games/arena/"],
    "games/tables": [*BASE, "games/arena/", "games/tables/"],
    "games/tabular": SHARED,
    "games": ["solvers/", "games/"],
    "reports": ["solvers/", "games/", "reports/"],
    "library": ["solvers/", "games/", "reports/", "library/"],
    "cli": [*BASE, "reports/document", "reports/render/", "library/commands/", "cli/"],
    # The public library is built without the other games.
    "games/duel": [*SHARED, "games/duel/"],
    "library/cpp": [*SHARED, "games/duel/", "library/cpp/"],
}
PRINTS_OR_EXITS = re.compile(r"<iostream>|fmt::print|\b(printf|puts|exit|abort)\(")


class Layers(unittest.TestCase):
    def test_includes_follow_the_arrows(self):
        for folder, allowed in MAY_INCLUDE.items():
            for path in (ROOT / folder).rglob("*.[ch]pp"):
                if path.parent.name == "player":
                    continue  # Compiled with a user's entry, and no part of the library.
                code = path.read_text()
                for header in re.findall(r'#include "(.*pp)"', code):
                    self.assertTrue(header.startswith(tuple(allowed)), f"{path} includes {header}")
                if folder != "cli":
                    self.assertIsNone(PRINTS_OR_EXITS.search(code), path)

    def test_public_headers_include_only_each_other_and_the_standard_library(self):
        public = ROOT / "library" / "cpp" / "include"
        paths = list(public.rglob("*.hpp"))
        self.assertTrue(paths)
        for path in paths:
            for header in re.findall(r"#\s*include\s*(\S+)", path.read_text()):
                self.assertRegex(header, r"^<([a-z_]+|standoff/[a-z_/]+\.hpp)>$", path)

    def test_only_the_library_uses_the_public_headers(self):
        for folder in ("solvers", "games", "reports", "library/commands", "cli"):
            for path in (ROOT / folder).rglob("*.[ch]pp"):
                self.assertNotIn("#include <standoff/", path.read_text(), path)

    def test_the_solvers_and_the_terminal_name_no_game(self):
        paths = [*(ROOT / "solvers").rglob("*.[ch]pp"), *(ROOT / "cli").rglob("*.[ch]pp")]
        self.assertTrue(paths)
        for path in paths:
            self.assertNotRegex(path.read_text().lower(), r"\b(duel|ammo|plasma|jokenpo)\b", path)
