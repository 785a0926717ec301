"""Pages as files: what they hold, what reproduces them, and that users' text stays text."""

import json
import os
import re
import shlex
from xml.etree import ElementTree

from harness import PROGRAM, ROOT, ProgramTest
from pages import COMMANDS, EXAMPLES, HOSTILE, Page, write_hostile_games

TAGS = set("""html head meta title style body header h1 h2 h3 h4 p nav ul li a main section dl div dt dd
    b small code pre table thead tr th td figure figcaption details summary svg g rect path text footer
    script noscript wbr""".split())


class Report(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "examples").symlink_to(EXAMPLES)

    def page(self, command, *more):
        self.standoff(*shlex.split(command), "-o", "page.html", *more)
        page = Page(self.read("page.html"))
        for element in page.elements:
            self.assertIn(element["tag"], TAGS)
            self.assertFalse([name for name in element if name.startswith("on") or name == "src"])
            self.assertRegex(element.get("href", "#"), "^#")
        return page

    def test_every_command_writes_a_page_that_its_last_line_reproduces(self):
        for command, charts in COMMANDS.items():
            with self.subTest(command):
                page = self.page(command, "-o", "page.md", "--seed", "7", "--threads", "1")
                first, markdown = self.read("page.html"), self.read("page.md")
                [finding] = page.texts("p", **{"class": "finding"})
                self.assertRegex(finding, r"^\S.*\.$")
                self.assertEqual(markdown.splitlines()[2].replace("\\", ""), finding)
                self.assertGreaterEqual(len(page.texts("figure")), charts)
                self.assertNotRegex(re.sub(r"<(script|style).*?</\1>", "", first, flags=re.DOTALL), r"\b(nan|inf)\b")
                self.assertRegex(page.texts("footer")[0], r"standoff \d+\.\d+\.\d+ with seed 7")
                again = page.texts("pre")[-1]
                self.assertTrue(markdown.endswith(again.replace("page.html", "page.md") + "\n```\n"))
                (self.folder / "page.html").unlink()
                self.standoff(*shlex.split(again)[1:])
                self.assertEqual(self.read("page.html"), first)

    def test_a_shell_reproduces_a_page_with_odd_names_or_side_files(self):
        odd = self.write(os.fsdecode(b"it's\t\\ \n\xff.csv"), ",a,b\nc,1,0\nd,0,1\n")
        for command in (["solve", odd], ["export", "duel:turns=3", "-o", "my table.csv"],
                        ["tournament", "duel:turns=3", "nash", "cbeta", "--journal", "games.jsonl"]):
            with self.subTest(command):
                self.standoff(*command, "-o", "page.md")
                first = self.read("page.md")
                (self.folder / "page.md").unlink()
                self.call("bash", "-c", 'standoff() { "$0" "$@"; }\n' + first.splitlines()[-2], PROGRAM)
                self.assertEqual(self.read("page.md"), first)

    def test_an_argument_that_starts_with_a_dash_is_reproduced(self):
        self.standoff("solve", "-o", "page.md", "--", self.write("-a.csv", ",a\nb,1\n"))
        self.assertEqual(self.read("page.md").splitlines()[-2], "standoff solve --seed 1 -o page.md -- -a.csv")

    def test_all_three_games_fit_one_small_file(self):
        page = self.page("report --effort 0.002", "-o", "all.json", "-o", "all.csv")
        self.assertEqual(page.texts("h2"), ["Gun duel, 100 turns", "Jokenpô, 50 rounds", "Classic board, 4 players"])
        self.assertLess((self.folder / "page.html").stat().st_size, 2_000_000)
        self.assertEqual([row["game"] for row in self.rows("all.csv")], ["duel", "jokenpo", "board"])
        data = json.loads(self.read("all.json"))
        self.assertEqual((data["kind"], data["format"]), ("report", 1))
        self.assertAlmostEqual(data["duel"]["exploitability"]["cbeta"]["estimate"], 0.172715806398)
        self.assertIn("none is sounder than cbeta: a best response gains 0.1727", "".join(page.texts("p")))
        self.assertLessEqual(data["jokenpo"]["blind"]["exploitability"]["lower"], 43.97)
        self.assertEqual(len(data["board"]["styles"]), 10)

    def test_the_value_map_shows_the_reference_values(self):
        page = self.page("solve duel:turns=unlimited")
        cells = [element["text"] for element in page.elements if "data-cell" in element][:49]
        checked = 0
        for row in self.rows(ROOT / "tests/data/duel/unlimited.csv"):
            ammo, opponent = int(row["ammo"]), int(row["opponent_ammo"])
            value = f"{round(float(row['value']), 2) + 0.0:.2f}"
            self.assertEqual(cells[7 * ammo + opponent], f"ammo {ammo}, opponent ammo {opponent}: {value}{value}")
            checked += 1
        self.assertEqual(checked, 36)

    def test_a_scorecard_shows_a_lost_game_even_of_a_bot_that_ignores_its_seed(self):
        self.write("bot.py", "import json, random, sys\nfor line in sys.stdin:\n"
                   "    message = json.loads(line)\n"
                   "    if 'legal' in message: print(json.dumps({'action': random.choice(message['legal'])}), flush=True)\n")
        card = self.json("report", "duel:turns=9", "--agent", "mine=jsonl:python3 bot.py", "--against", "nash", "--effort", "0.02")
        self.assertEqual([result["forfeits"] for result in card["eval"]["results"]], [0])
        self.assertEqual(card["exploit"]["exploitability"]["method"], "black-box")
        self.assertEqual(card["lost_game"]["winner"], "nash")

    def test_a_scorecard_opens_with_forfeits_and_whole_names(self):
        self.write("Dr. No.sh", """while read -r line; do case $line in *legal*) echo '{"action": "none"}';; esac; done""")
        page = self.page("report examples/matrix/stag_hunt.csv --agent 'jsonl:sh \"Dr. No.sh\"' --against uniform --effort 0.001")
        self.assertRegex(page.texts("header")[0], r"Dr\. No\.sh gets .* Dr\. No\.sh forfeited (\d+) of \1 games\.")
        self.assertIn("uniform wins by forfeit.", page.texts("p"))

    def test_a_scorecard_tells_an_agent_from_its_copy(self):
        card = self.json("report", "duel:turns=9", "--agent", "uniform", "--against", "uniform", "--effort", "0.1")
        self.assertEqual(card["lost_game"]["winner"], "uniform#2")

    def test_exact_means_decide_who_is_ahead(self):
        # Two games prove nothing, but an equilibrium gains on uniform play and is level with itself.
        page = self.page("eval duel:turns=9 nash --against uniform --against nash --games 2 --matches 1")
        self.assertIn("ahead of 1 opponent, behind 0,", page.texts("header")[0])
        self.assertEqual(page.texts("p")[1], "Exact.")
        # The stag hunt pays 4, 0, 3 and 2.
        page = self.page("eval examples/matrix/stag_hunt.csv uniform --against uniform --games 2 --matches 1")
        self.assertIn("gets +2.250 a game against uniform (exact", page.texts("header")[0])

    def test_maps_say_what_they_leave_out(self):
        self.write("walk.lua", """return { discount = 0.5, start = { x = 0 }, actions = function() return { 1 } end,
            step = function(state) return { reward = 1, state = { x = (state.x + 1) % 50 } } end }""")
        text = self.page("report walk.lua").texts("figure")[0]
        self.assertIn("The states go on beyond these", text)
        self.assertIn("discounted payoff", text)

    def test_a_large_payoff_that_nobody_gets_does_not_blur_the_last_turns(self):
        self.write("trap.lua", """return { turns = 4, start = { x = 0 }, actions = function() return { "on", "trap" } end,
            step = function(state, first)
              if first == "trap" then return { reward = -1e6 } end
              return { reward = 1, state = state } end }""")
        self.page("report trap.lua", "-o", "page.md")
        self.assertRegex(self.read("page.md"), r"\| 0 +\| 4\.00 \|\n\| 1 +\| 3\.00 \|\n\| 2 +\| 2\.00 \|\n\| 3 +\| 1\.00 \|")

    def test_fields_and_state_choose_the_map(self):
        page = self.page("report examples/games/oshi_zumo.lua --fields position,second --state first=6,second=7,position=1")
        text = "".join(page.texts("figure"))
        self.assertIn("These are states with first = 6", text)
        value = self.json("solve", "examples/games/oshi_zumo.lua", "--state", "first=6,second=7,position=1")["value"]
        self.assertIn(f"position 1, second 7: {value:.2f}", text)

    def test_users_text_stays_text(self):
        for command in write_hostile_games(self):
            with self.subTest(command):
                page = self.page(command, "-o", "page.md", "-o", "page.svg", "-o", "page.csv")
                self.assertIn(HOSTILE, page.texts("main")[0])
                self.assertLessEqual(len(page.texts("script")), 2)
                for data in page.texts("script", type="application/json"):
                    self.assertIn(HOSTILE, json.loads(data)["actionNames"][0] + json.loads(data)["actionNames"][1])
                picture = ElementTree.fromstring(self.read("page.svg"))
                self.assertLessEqual({part.tag.split("}")[1] for part in picture.iter()}, {"desc", *TAGS} - {"script"})
                prose = re.sub(r"```text.*?```", "", self.read("page.md"), flags=re.DOTALL)
                self.assertNotRegex(prose, r"(?<!\\)<")
                self.assertNotRegex(self.read("page.csv"), r'(?m)(^|,)"?[=@+]')
                for name in ("page.html", "page.md", "page.svg", "page.csv"):
                    self.assertNotIn("\x1b", self.read(name))

    def test_export_writes_its_table_beside_its_page(self):
        page = self.page("export duel:turns=5 --as player -o Mine.hpp")
        self.assertIn("class Mine", self.read("Mine.hpp"))
        self.assertIn("Mine.hpp", page.texts("dl")[0])

    def test_mistakes(self):
        self.refused("report", "duel", saying="-o report.html")
        self.refused("report", "--agent", "cbeta", "-o", "a.html", saying="--agent needs a GAME")
        self.refused("report", "duel", "--against", "cbeta", "-o", "a.html", saying="belongs to --agent")
        self.refused("report", "duel", "--agent", "human", "-o", "a.html", saying="too many for a person")
        self.refused("report", "duel", "--agent", "cbetta", "-o", "a.html", saying="did you mean 'cbeta'")
        self.refused("report", "examples/games/soccer.lua", "--fields", "x1,bal", "-o", "a.html", saying="ball")
        self.refused("report", "examples/games/soccer.lua", "--fields", "x1,x1", "-o", "a.html", saying="two different")
        self.refused("list", "-o", "a.html", "-o", "a.svg", saying="no chart")
        self.assertEqual(self.files(), ["examples"])
