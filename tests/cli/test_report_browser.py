"""Pages in headless Chromium: quiet, offline, tidy at every width, and the widgets work."""

import shlex
import unittest

from browser import CHROMIUM, Browser
from harness import ACTIONS, ProgramTest
from pages import COMMANDS, EXAMPLES, HOSTILE, write_hostile_games

# Text that leaves its chart or covers other text, and a page that scrolls sideways.
LAYOUT_FAULTS = """{
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  for (const chart of document.querySelectorAll("svg")) {
    const frame = chart.getBoundingClientRect();
    const texts = [...chart.querySelectorAll("text")]
      .filter((text) => frame.width > 0 && text.textContent && !text.closest(".empty"))
      .map((text) => [text.textContent, text.getBoundingClientRect()]);
    texts.forEach(([text, box], index) => {
      if (box.left < frame.left - 1 || box.right > frame.right + 1 ||
          box.top < frame.top - 2 || box.bottom > frame.bottom + 2) faults.push(`${text} is cut off`);
      for (const [other, next] of texts.slice(index + 1)) {
        const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
        const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
        if (across > 2 && down > 2) faults.push(`${text} covers ${other}`);
      }
    });
  }
  faults }"""
BUTTON = '[data-widget="duel"] button:nth-child({})'


@unittest.skipUnless(CHROMIUM, "Chromium is not installed")
class InBrowser(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def make(self, command):
        self.standoff(*shlex.split(command), "-o", "page.html")
        return self.folder / "page.html"

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def test_every_page_is_quiet_offline_and_tidy(self):
        (self.folder / "examples").symlink_to(EXAMPLES)
        for command in [*COMMANDS, *write_hostile_games(self)]:
            page = self.make(command)
            for width in (1100, 360):
                with self.subTest(command, width=width):
                    self.browser.open(page, width)
                    self.assertEqual(self.browser.value(LAYOUT_FAULTS), [])
                    self.assertEqual(self.browser.complaints(), [])
                    self.assertEqual(self.browser.requests(), [page.as_uri()])

    def test_the_layout_check_finds_faults(self):
        self.browser.open(self.make("solve duel:turns=9"))
        self.browser.value('for (const text of document.querySelectorAll("text")) text.style.fontSize = "40px"')
        faults = " ".join(self.browser.value(LAYOUT_FAULTS))
        self.assertIn("covers", faults)
        self.assertIn("is cut off", faults)

    def test_the_slider_and_a_click_show_what_solve_finds(self):
        self.browser.open(self.make("solve duel"))
        self.browser.value('document.querySelector("input[type=range]").focus()')
        self.browser.press("End", 35)
        for _ in range(4):
            self.browser.press("ArrowLeft", 37)
        self.browser.click('[data-cell="23"]')
        solved = self.json("solve", "duel", "--state", "turn=95,ammo=3,opponent_ammo=2")

        self.assertEqual(self.browser.texts("figcaption")[0], "Value in each state, on turn 95")
        self.assertEqual(self.browser.texts('[data-cell="23"] text'), [f"{solved['value']:.2f}"])
        heights = self.browser.value('[...document.querySelectorAll(`[data-cell="23"] .bar`)].map(bar => bar.height.baseVal.value)')
        self.assertEqual(len(heights), len(ACTIONS))
        for height, action in zip(heights, ACTIONS):
            self.assertAlmostEqual(height, solved["strategy"][action], delta=1e-3)
        self.assertIn("turn 95, ammo 3, opponent ammo 2", self.browser.texts(".state b")[0])
        for row, payoffs in enumerate(solved["payoffs"]):
            shown = self.browser.texts(f".state tr:nth-child({row + 3}) td")[2:]
            self.assertEqual(len(shown), len(payoffs))
            for text, payoff in zip(shown, payoffs):
                self.assertAlmostEqual(float(text), payoff, delta=1e-3)

        self.browser.value('document.querySelector("input[type=range]").focus()')
        self.browser.press("Home", 36)
        self.assertEqual(len(self.browser.texts("[data-cell]:not(.empty)")), 2)
        self.assertIn("cannot reach turn 0, ammo 3", self.browser.texts(".state")[0])

    def test_duels_in_the_page_end_as_the_referee_says(self):
        self.browser.open(self.make("report duel:turns=12 --effort 0.002"), width=360)
        self.browser.value("{ let state = 1; Math.random = () => (state = state * 48271 % 2147483647) / 2147483647 }")
        words = {"win": "You win.", "draw": "A draw.", "loss": "The table wins."}
        results = set()
        for game in range(12):
            turn = 0
            while (status := self.browser.texts("[role=status] b")[0]).startswith("Turn"):
                legal = self.browser.value('[...document.querySelectorAll("button")].slice(0, 5).flatMap((b, i) => b.disabled ? [] : i)')
                self.browser.click(BUTTON.format(1 + legal[turn * game % len(legal)]))
                turn += 1
            histories = ["".join("012-="[ACTIONS.index(name)] for name in reversed(self.browser.texts(f'[data-widget="duel"] td:nth-child({column})')))
                         for column in (2, 3)]
            replay = self.json("replay", "duel:turns=12", *histories)
            self.assertEqual(status, words[replay["result"]])
            # The table is all but an equilibrium, so none of its moves gives much away.
            self.assertLess(max(move["cost_2"] for move in replay["turns"]), 0.05)
            results.add(replay["result"])
            self.browser.click(BUTTON.format(6))
        self.assertLessEqual({"win", "loss"}, results)

    def test_names_stay_text_in_the_explorer(self):
        self.browser.open(self.make(write_hostile_games(self)[0]))
        self.assertIn(HOSTILE, self.browser.texts(".state table")[0])
        self.assertEqual(self.browser.texts("img"), [])

    def test_it_reads_without_scripts_in_the_dark_and_in_print(self):
        page = self.make("solve duel:turns=9")
        paper = "getComputedStyle(document.body).backgroundColor"
        self.browser.open(page, scheme="dark", scripts=False)
        self.assertEqual(self.browser.value(paper), "rgb(20, 23, 27)")
        self.assertEqual(self.browser.texts("input"), [])
        self.assertEqual(len(self.browser.texts("[data-cell]:not(.empty) text")), 49)
        self.assertIn("with JavaScript", self.browser.value("document.body.innerText"))
        self.browser.open(page, width=700, scheme="dark", media="print")
        self.assertEqual(self.browser.value(paper), "rgb(255, 255, 255)")
        self.assertEqual(self.browser.value(LAYOUT_FAULTS), [])
