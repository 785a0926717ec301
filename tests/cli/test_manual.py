"""The commands and the output that the manual shows, and the links between its pages."""

import os
import re
import shlex

from harness import ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TAKE_LONG = {"board": ("solve", "export", "exploit"), "jokenpo": ("exploit",), "--lot": ("auction",)}
# A person who types these in turn finishes any of the games, since a wrong answer is asked again.
ANSWERS = "0\nrock\ndecline\npass\nroll\ndone\nrefuse\n" * 1000
SCREEN = re.compile(r"```console\n\$ \./run (.*?)\n(.*?)```", re.DOTALL)


def is_slow(words):
    command, game = words[0], (words[1:] or [""])[0].split(":")[0]
    return command == "report" or "--black-box" in words or command in TAKE_LONG.get(game, ())


class Manual(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "docs").symlink_to(ROOT / "docs")

    def test_the_commands_shown_work(self):
        """The slow ones get little effort, so that the test is quick."""
        pages = 0
        for page in PAGES:
            lines = re.findall(r"^\./run (.*)$", page.read_text(), flags=re.MULTILINE)
            pages += bool(lines)
            for line in lines:
                with self.subTest(page=page.name, line=line):
                    words = shlex.split(line, comments=True)
                    if is_slow(words):
                        words += ["--effort", "0.01"]
                    self.assertTrue(self.standoff(*words, input=ANSWERS).stdout)
        self.assertGreater(pages, 15)
        self.assertEqual(self.read("leaks.svg"), (ROOT / "docs/leaks.svg").read_text(), "the README's picture is stale")

    def test_the_screens_shown_are_real(self):
        """A screen that ends in "..." shows its first lines. STANDOFF_REWRITE=1 brings the pages up to date."""

        def refreshed(match):
            lines = self.standoff(*shlex.split(match[1])).stdout.splitlines(keepends=True)
            if match[2].endswith("...\n"):
                lines = [*lines[: match[2].count("\n") - 1], "...\n"]
            return f"```console\n$ ./run {match[1]}\n{''.join(lines)}```"

        screens = 0
        for page in PAGES:
            text, count = SCREEN.subn(refreshed, page.read_text())
            screens += count
            if os.environ.get("STANDOFF_REWRITE"):
                page.write_text(text)
            self.assertEqual(page.read_text(), text, page.name)
        self.assertGreater(screens, 5)

    def test_the_tutorials_bot_is_the_example(self):
        code = re.search(r"```python\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.DOTALL)[1]
        self.assertIn(code, (ROOT / "docs/examples/bots/honest.py").read_text())

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name} links to {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)$", target.read_text(), flags=re.MULTILINE)
                    anchors = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
                    self.assertIn(anchor, anchors, page.name)
