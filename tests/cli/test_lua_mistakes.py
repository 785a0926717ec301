"""A script's mistakes are named with their place, and it cannot leave its limits."""

from lua_harness import LuaTest

GO_ON = "if s.n < 2 then return { state = { n = s.n + 1 } } end "


class Mistakes(LuaTest):
    def test_a_mistake_in_step_names_the_line_the_state_and_the_way_there(self):
        place = "(in the state {n=2} with the actions 1 and 1, reached on turn 2 by 1/1, 1/1)"
        cases = [
            ("return s.missing.x", "game.lua:5: attempt to index"),
            ("error({})", "game.lua:5: an error without a message"),
            ("return { { chance = 0.5 }, { chance = 0.4 } }", "game.lua:4: the chances that step returned sum to 0.9"),
            ("return { { chance = 1.5 }, { chance = -0.5 } }", "a chance that is 1.5"),
            ("return { {}, {} }", "each needs a chance"),
            ("return { reward = 0/0 }", "a reward that is NaN"),
            ("return { reward = 1/0 }", "a reward that is inf"),
            ("return { reward = '1' }", 'a reward that is "1"'),
            ("return { rewards = 1 }", "an outcome with 'rewards'"),
            ("return { state = { n = 1, m = 1 } }", "the field 'm', which start lacks"),
            ("return { state = {} }", "without the field 'n'"),
            ("return { state = { n = 0.5 } }", "the field 'n' is 0.5"),
            ("return { state = { n = {} } }", "the field 'n' is a table"),
            ("return", "step returned nil"),
            ("return { reward = math.random() }", "game.lua:5: math.random is not available"),
            ("return ('x'):rep({})", "game.lua:4: bad argument"),
        ]
        for code, cause in cases:
            with self.subTest(code):
                self.refused("solve", self.game(GO_ON + code), saying=cause)
                self.refused("solve", "game.lua", saying=place)

    def test_mistakes_in_the_rules(self):
        cases = [
            ({"actions": "{}"}, "game.lua:3: player 1 has no actions"),
            ({"actions": "nil"}, "actions returned nil"),
            ({"actions": "{ 'a', 'a' }"}, "twice"),
            ({"actions": "{ 1, '1' }"}, 'both 1 and "1"'),
            ({"actions": "{ 1.5 }"}, "is 1.5"),
            ({"start": "3"}, "start must be a table"),
            ({"start": "{ 1, 2 }"}, "give each field a name"),
            ({"more": "turns = 0,"}, "turns must be"),
            ({"more": "discount = 1.1,"}, "discount must be"),
            ({"more": "discout = 0.5,"}, "did you mean 'discount'"),
            ({"more": "turns = = 1,"}, "game.lua:2: unexpected symbol"),
        ]
        for parts, cause in cases:
            with self.subTest(cause):
                self.refused("solve", self.game("return {}", **parts), saying=cause)
        self.refused("solve", self.write("empty.lua", ""), saying="empty.lua is empty")
        self.refused("solve", self.write("silent.lua", "local game = {}"), saying="must return a table")
        self.refused("solve", "absent.lua", saying="absent.lua")

    def test_options(self):
        game = self.game("return { reward = s.n * option('late', 1) }", start="{ n = option('coins', 1) }")
        self.assertAlmostEqual(self.json("solve", game + ":coins=3,late=0.5")["value"], 1.5)
        self.refused("solve", game + ":coin=3", saying="did you mean 'coins'")
        self.refused("solve", game + ":coins=many", saying="game.lua:2: the option coins must be a number")
        self.assertEqual([option["name"] for option in self.json("list", game)["options"]], ["coins"])

    def test_unbounded_reward_shows_its_cycle(self):
        game = self.game("if a == 1 then return {} end return { state = { n = 1 - s.n }, reward = s.n }")
        self.refused("solve", game, saying="{n=1} by 2/1, paying +1, to {n=0} by 2/1 to {n=1}; set turns or discount")

    def test_nothing_outside_can_be_reached(self):
        calls = ["io.open('made', 'w')", "os.execute('touch made')", "require('os')", "dofile('game.lua')",
                 "load('return 1')", "debug.sethook()", "setmetatable({}, { __gc = print })"]
        for call in calls:
            self.refused("solve", self.game(call), saying="is not available")
        self.refused("solve", self.write("game.lua", b"\x1bLJ"), saying="binary chunk")  # LuaJIT's.
        self.assertEqual(self.files(), ["game.lua"])

    def test_limits_stop_a_script_and_flags_raise_them(self):
        endless = ["while true do end", "while true do pcall(function() while true do end end) end",
                   "(''):rep(1e17)", "table.move({}, 1, 1e17, 2)", "('a'):rep(9999):find('.-.-.-.-b')"]
        for code in endless:
            self.refused("solve", self.game(code), "--max-instructions=1000000", saying="game.lua:5: ")
        self.refused("solve", self.game("local function f() return 1 + f() end f()"), saying="stack overflow")
        cases = [
            ("for i = 1, 50000 do end return {}", "--max-instructions", "10000", "1000000"),
            ("local t = {} for i = 1, 300000 do t[i] = i end return {}", "--max-memory", "1", "64"),
            ("return { state = s.n < 99 and { n = s.n + 1 } or nil }", "--max-states", "99", "100"),
        ]
        for code, flag, low, high in cases:
            self.refused("solve", self.game(code), flag, low, saying="raise " + flag)
            self.standoff("solve", "game.lua", flag, high)

    def test_too_many_states_times_turns_are_refused(self):
        self.write("clock.lua", """return { turns = 400000, start = { n = 0 }, actions = function() return { 1 } end,
                                            step = function(s) return { state = { n = s.n + 1 } } end }""")
        self.refused("solve", "clock.lua", saying="states on 400,000 turns are beyond the limit")

    def test_printing_keeps_clear_of_the_result(self):
        done = self.standoff("solve", self.game("print('seen', a, b) return {}"), "--json")
        self.assertIn("seen 2 1\n", done.stderr)
        self.assertNotIn("seen", done.stdout)

    def test_a_script_reads_as_people_save_it(self):
        text = self.read(self.game("return { reward = -1 }"))
        self.write("saved.lua", b"\xef\xbb\xbf#!/usr/bin/lua\r\n" + text.replace("\n", "\r\n").encode())
        self.assertAlmostEqual(self.json("solve", "saved.lua")["value"], -1)
