"""The commands that the README and the tutorials show, and the links between the pages."""

import re
import shlex

from harness import ROOT, ProgramTest


class Manual(ProgramTest):
    def test_the_commands_shown_work(self):
        (self.folder / "docs").symlink_to(ROOT / "docs")
        for page in ("README.md", "docs/lua.md", "docs/hidden.md", "docs/balance.md", "docs/general.md"):
            lines = re.findall(r"^\./run (.*)$", (ROOT / page).read_text(), flags=re.MULTILINE)
            self.assertTrue(lines)
            for line in lines:
                with self.subTest(line):
                    self.assertTrue(self.standoff(*shlex.split(line, comments=True), input="0\n" * 100).stdout)
        self.assertEqual(self.read("leaks.svg"), (ROOT / "docs/leaks.svg").read_text(), "the README's picture is stale")

    def test_links_lead_somewhere(self):
        for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name} links to {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)$", target.read_text(), flags=re.MULTILINE)
                    anchors = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
                    self.assertIn(anchor, anchors, page.name)
