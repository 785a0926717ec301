"""A script is solved as its author meant it, the same on every run, or else its author is told."""

from lua_harness import LuaTest


class ScriptTest(LuaTest):
    def script(self, before, step="return {}", **parts):
        """`before` shares line 1 with the start of the rules."""
        return self.write("game.lua", before + " " + self.read(self.game(step, **parts)))

    def printed(self, code, *flags):
        return self.standoff("solve", self.script(code), *flags).stderr.splitlines()

    def solves_quietly(self, game, value):
        self.assertEqual(self.standoff("solve", game).stderr, "")
        self.brackets(self.json("solve", game), value)


class Text(ScriptTest):
    def test_strings_keep_their_characters(self):
        for literal, escaped in (("'\u2212'", r"\u{2212}"), ('"\u00a0"', r"\u{A0}"), ("[=[\u202f]=]", r"\u{202F}")):
            self.solves_quietly(self.game(f"return {{ reward = {literal} == '{escaped}' and 1 or -1 }}"), 1)

    def test_pasted_numbers_may_have_typographic_signs_but_code_may_not(self):
        self.refused("solve", self.game("return { reward = \u22122 }"), saying="game.lua:5:")
        for text in ("3,\u22121\n\u22122,\u00a04\u00a0\n", "3\u00a0\u22121\n\u22122\u00a04\n", '3,\u00a0"-1"\n-2,4\n'):
            self.assertAlmostEqual(self.json("solve", self.write("pennies.csv", text))["value"], 1)


class Totals(LuaTest):
    def test_rewards_that_cancel_make_a_draw(self):
        step = "return { reward = ({ 0.1, 0.2, -0.3 })[s.n + 1], state = s.n < 2 and { n = s.n + 1 } or nil }"
        found = self.json("eval", self.game(step), "uniform", "--against", "uniform", "--games", "7", "--matches", "1")
        self.assertEqual(found["results"][0]["draws"], 7)


class Memory(ScriptTest):
    def test_a_score_outside_the_state_is_refused(self):
        step = ("score = score + (a == b and 1 or 0) s.n = s.n + 1 "
                "return s.n == 3 and { reward = score } or { state = s }")
        for before in ("local score = 0", "score = 0"):
            self.refused("solve", self.script(before, step), saying="game.lua:4: step answers differently when asked again")
        self.refused("solve", "game.lua", saying="in the state {n=2} with the actions 2 and 2, reached on turn 2")

    def test_a_memory_that_ends_as_it_began_is_refused(self):
        game = self.script("local odd = false", "odd = not odd return { reward = odd and 1 or 0 }")
        self.refused("solve", game, saying="step answers differently")

    def test_actions_that_change_are_refused(self):
        game = self.script("local hand = { 1, 2, 3, 4, 5 }", actions="{ table.remove(hand) }")
        self.refused("solve", game, saying="game.lua:3: actions answers differently")

    def test_one_changed_answer_in_a_large_game_is_found(self):
        step = ("if s.n == 12345 and a == 1 and b == 2 then seen.count = seen.count + 1 return { reward = seen.count } end "
                "return { state = s.n < 20000 and { n = s.n + 1 } or nil }")
        self.refused("solve", self.script("local seen = { count = 0 }", step), saying="in the state {n=12345}")

    def test_a_cache_is_fine(self):
        step = "cache[a] = cache[a] or { reward = a } calls = calls + 1 return cache[a]"
        self.solves_quietly(self.script("cache, calls = {}, 0", step), 2)

    def test_print_writes_each_line_once(self):
        step = "print(a, b) return { { chance = 0.5, state = s, reward = 1 }, { chance = 0.5, state = s } }"
        self.assertEqual(self.standoff("solve", self.game(step, more="turns = 1,")).stderr, "1 1\n1 2\n2 1\n2 2\n")


class SharedTables(ScriptTest):
    PAY = "if s.n ~= 0 then return { reward = s.n } end "

    def test_a_table_that_changes_between_outcomes_is_refused(self):
        loop = "local out = {} for _, d in ipairs { 1, -1 } do %s end return out"
        for step in (
            loop % "s.n = d out[#out + 1] = { chance = 0.5, state = s }",
            loop % "s.n = d table.insert(out, { chance = 0.5, state = s, reward = d })",
            "local copy = {} " + loop % "copy.n = d out[#out + 1] = { chance = 0.5, state = copy }",
            "local one = { chance = 0.5 } " + loop % "one.reward = d out[#out + 1] = one",
            "local function go(d) s.n = d return s end "
            "return { { chance = 0.5, state = go(1) }, { chance = 0.5, state = go(-1) } }",
        ):
            with self.subTest(step):
                self.refused("solve", self.game(self.PAY + step), saying="outcomes 1 and 2 hold one and the same table")

    def test_a_table_that_changed_before_both_outcomes_gets_a_note(self):
        step = ("local up, down = s, s up.n = 1 down.n = -1 "
                "return { { chance = 0.5, state = up }, { chance = 0.5, state = down } }")
        told = self.standoff("solve", self.game(self.PAY + step)).stderr
        self.assertEqual(told.count("hold one and the same table"), 1)

    def test_outcomes_that_differ_in_reward_may_share_a_state(self):
        step = "s.n = 1 return { { chance = 0.5, state = s, reward = 4 }, { chance = 0.5, state = s } }"
        self.solves_quietly(self.game(self.PAY + step), 3)


class UnusedRules(ScriptTest):
    def test_they_are_named(self):
        game = self.game("return { reward = 1 }", more="hidden = { 'n' }, reveal = function() end, title = 3,")
        told = self.standoff("solve", game).stderr
        self.assertIn("game.lua: the rules have 'hidden', 'reveal', which standoff does not use", told)
        self.assertIn("title is 3, which is not used", told)


class RunsRepeat(ScriptTest):
    def test_next_gives_one_table(self):
        before = ("local function moves() local list = {} "
                  "for move in next, { rock = 1, paper = 2, scissors = 3, lizard = 4, spock = 5 } do "
                  "list[#list + 1] = move end return list end")
        self.standoff("export", self.script(before, actions="moves()"), "-o", "t.csv")
        self.assertEqual(list(self.rows("t.csv")[0])[-5:], ["lizard", "paper", "rock", "scissors", "spock"])

    def test_keys_of_all_types_have_one_order(self):
        code = """local objects = {} for i = 1, 40 do objects[i] = i <= 20 and function() return i end or {} end
            local t = { [false] = 1, [true] = 2, [-1] = 23, [2.5] = 24, [math.maxinteger - 1] = 25,
                        [math.maxinteger] = 26, B = 27, a = 28, ab = 29 }
            for i = 40, 1, -1 do t[objects[i]] = i <= 20 and i + 2 or i + 9 end
            for _, v in pairs(t) do print(v) end for _, v in next, t do print(v) end"""
        self.assertEqual(self.printed(code), [str(number) for number in range(1, 50)] * 2)

    def test_next_allows_all_that_lua_allows(self):
        code = """local t = { a = 1, b = 2, c = 3 }
            print(next({}), next(t, 'c'), next(t, 'a'))
            local text = '' for j in next, t do for k in next, t do text = text .. j .. k end end print(text)
            t.bb = 4 text = '' for k in next, t do text = text .. k t[k], t.c = nil, nil end print(text, next(t))
            for k, v in pairs(setmetatable({}, { __pairs = function() return next, { x = 1 } end })) do print(k, v) end"""
        self.assertEqual(self.printed(code), ["nil nil b 2", "aaabacbabbbccacbcc", "abbb nil", "x 1"])

    def test_a_long_sort_keeps_ties_in_order(self):
        code = """local list, plain = {}, {} for i = 1, 777 do list[i], plain[i] = i, i * 389 % 777 end
            table.sort(list, function(x, y) return x % 3 < y % 3 end) print(table.concat(list, ' '))
            table.sort(plain) print(table.concat(plain, ' '))"""
        expected = [sorted(range(1, 778), key=lambda number: number % 3), range(777)]
        self.assertEqual(self.printed(code), [" ".join(map(str, numbers)) for numbers in expected])

    def test_no_address_is_shown(self):
        code = "local t = {} print(t, tostring(t), ('%d%%%s'):format(1, t), {}, print, function() end)"
        first = self.printed(code)
        self.assertEqual(self.printed(code), first)
        self.assertRegex(first[0], r"^(table: \w+) \1 1%\1 (?!\1)table: ")
        self.refused("solve", self.game("return { reward = #('%p'):format(s) }"), saying="%p is not available")


class Patterns(ScriptTest):
    def test_ordinary_patterns_work(self):
        cases = [
            ("('a=1,b=2,c=3,d=4,e=5,f=6,g=7,h=8,i=9'):match('^' .. ('(%a+)=(%d+),'):rep(5))", "a 1 b 2 c 3 d 4 e 5"),
            ("#('some words here\\n'):rep(10000):match('^%s*(.-)%s*$')", "159999"),
            ("select(2, ('key = value; '):rep(10000):gsub('(%w+)%s*=%s*(%w+)', '%2'))", "10000"),
            ("('f(a(b)c) THE (end)'):match('%b().-%f[%u](%u+)()')", "THE 13"),
            ("('say \"it\" now'):find('([\"\\'])(.-)%1')", '5 8 " it'),
            ("('a'):rep(9999):find('.-.-.-.-b', 1, true)", "nil"),
        ]
        for code, result in cases:
            with self.subTest(code):
                self.assertEqual(self.printed(f"print({code})"), [result])
        code = "local n = 0 for k, v in ('x=1,'):rep(50000):gmatch('(%a+)=(%d*),?') do n = n + v end print(n)"
        self.assertEqual(self.printed(code), ["50000"])

    def test_runaway_patterns_are_stopped(self):
        text = "('a'):rep(9999)"
        for code in (
            f"{text}:match('(.*)(.*)(.*)(.*)b')",
            f"{text}:find(('a?'):rep(60) .. 'b')",
            f"('b' .. {text}):gsub('[a]*a*a*b', '')",
            f"for _ in ('b' .. {text}):gmatch('%a-%a-%a-b') do end",
            "('('):rep(99999):find('%b()')",
            f"pcall(string.match, {text}, '(a*)%1a*a*b')",
            f"local text = {text} while true do text:find('%d') end",
        ):
            with self.subTest(code):
                self.refused("solve", self.game(code + " return {}"), "--max-instructions=1000000",
                             saying="game.lua:5: one call ran more than 1,000,000 instructions; simplify the pattern")

    def test_a_malformed_pattern_gets_the_message_of_lua(self):
        for pattern, cause in (("[a", "missing ']'"), ("a%", "ends with '%'"), ("(a", "unfinished capture"),
                               ("a)", "invalid pattern capture"), ("%1", "invalid capture index"),
                               ("%b(", "missing arguments"), ("%fa", "missing '['")):
            self.refused("solve", self.game(f"('a'):match('{pattern}')"), saying=cause)
