"""The commands and the output that the manual shows, and the links between its pages."""

import os
import re
import shlex

from harness import ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SCREEN = re.compile(r"```console\n\$ \./run (.*?)\n(.*?)```", re.DOTALL)


class Manual(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "docs").symlink_to(ROOT / "docs")

    def test_the_commands_shown_work(self):
        for page in ("README.md", "docs/lua.md", "docs/hidden.md", "docs/balance.md", "docs/general.md", "docs/bots.md", "docs/duel.md"):
            lines = re.findall(r"^\./run (.*)$", (ROOT / page).read_text(), flags=re.MULTILINE)
            self.assertTrue(lines)
            for line in lines:
                with self.subTest(line):
                    self.assertTrue(self.standoff(*shlex.split(line, comments=True), input="0\n" * 100).stdout)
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
