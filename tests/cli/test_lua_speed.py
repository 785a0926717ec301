"""What the quick methods for Lua games must get right: long cycles, threads and large stages."""

from lua_harness import LuaTest, example

RUIN = """s.n = s.n + (a == b and 1 or -1)
    if s.n == 1000 then return { reward = 1 } elseif s.n == 0 then return { reward = -1 } end
    return { state = s }"""
# Two matches in a row win 10, each other turn costs 1, and a third action quits for 3.
TOLL = """if a == 3 then return { reward = -3 } end
    if a == b and s.n == 1 then return { reward = 10 } end
    return { state = { n = a == b and 1 or 0 }, reward = -1 }"""
TOLL_ACTIONS = "player == 1 and { 1, 2, 3 } or { 1, 2 }"
# A tree of 8,191 states, which is enough for the threads to start. The last match wins.
TREE = """if s.n >= 4096 then return { reward = a == b and 1 or 0 } end
    s.n = 2 * s.n + (a == b and 1 or 0) return { state = s }"""


class Cycles(LuaTest):
    def test_gamblers_ruin_has_its_textbook_value(self):
        self.brackets(self.json("solve", self.game(RUIN, start="{ n = 250 }")), -0.5)

    def test_a_state_that_is_seldom_left_is_solved(self):
        step = """if a == 2 then return { reward = b == 1 and -2 or 2 } end
    return { { chance = 0.01 }, { chance = 0.99, state = s } }"""
        self.brackets(self.json("solve", self.game(step)), 0)

    def test_a_cost_for_each_turn_has_a_finite_value(self):
        # v0 = -1 + (v0 + v1) / 2 and v1 = (10 - 1 + v0) / 2.
        self.brackets(self.json("solve", self.game(TOLL, actions=TOLL_ACTIONS)), 5)

    def test_an_agent_that_never_quits_gets_no_finite_figure(self):
        game = self.game("return a == 2 and { reward = -3 } or { state = s, reward = -1 }")
        self.brackets(self.json("solve", game), -3)
        self.assertIn("at least", self.standoff("exploit", game, "mix:1,0").stdout)
        self.assertIsNone(self.json("exploit", game, "mix:1,0")["exploitability"]["upper"])
        self.refused("eval", game, "mix:1,0", saying="no finite total")

    def test_totals_without_a_limit_are_refused(self):
        for reward in "a == b and 1 or -1", "1 - 2 * s.n", "-1":
            game = self.game(f"return {{ state = {{ n = 1 - s.n }}, reward = {reward} }}")
            self.refused("solve", game, saying="rewards are unbounded")


class Threads(LuaTest):
    def test_tables_do_not_depend_on_the_threads(self):
        for game in example("goofspiel", "cards=5"), example("soccer", "width=6,height=5"):
            for threads in "12":
                self.standoff("solve", game, "--threads", threads, "-o", f"{threads}.csv")
            self.assertEqual(self.read("1.csv"), self.read("2.csv"))

    def test_a_late_error_names_its_state(self):
        game = self.game(f"if s.n == 7001 and b == 2 then error('late') end {TREE}", start="{ n = 1 }")
        self.refused("solve", game, saying="game.lua:5: late (in the state {n=7001} with the actions 1 and 2")

    def test_a_late_mistake_with_a_shared_table_is_refused(self):
        for n in 3000, 3333:
            step = f"""if s.n == {n} then
      local outcomes = {{}}
      for k = 1, 2 do s.n = 4096 + k; outcomes[k] = {{ chance = 0.5, state = s }} end
      return outcomes
    end {TREE}"""
            self.refused("solve", self.game(step, start="{ n = 1 }"), saying="one and the same table")

    def test_actions_is_asked_just_before_step(self):
        actions = "(function() marked = s.n == 5000 return { 1, 2 } end)()"
        game = self.game(f"if marked then return {{ reward = 4096 }} end {TREE}", "{ n = 1 }", actions)
        plain = self.game(f"if s.n == 5000 then return {{ reward = 4096 }} end {TREE}", "{ n = 1 }", name="plain.lua")
        self.write(game, "local marked = false " + self.read(game))
        self.assertEqual(self.json("solve", game)["value"], self.json("solve", plain)["value"])

    def test_late_prints_come_once_and_in_order(self):
        step = f"if s.n % 1000 == 0 and s.n > 4096 and a + b == 2 then print(s.n) end {TREE}"
        done = self.standoff("solve", self.game(step, start="{ n = 1 }"))
        self.assertEqual(done.stderr.split(), ["8000", "7000", "6000", "5000"])

    def test_a_script_may_number_its_own_states(self):
        step = """if s.id > 0 then s.n, s.id = seen[s.id], 0 end
    if s.n >= 4096 then return { reward = a == b and s.n or 0 } end
    s.n = 2 * s.n + (a == b and 1 or 0)
    if s.n >= 4096 then
      seen, ids = seen or {}, ids or {}
      if not ids[s.n] then seen[#seen + 1] = s.n; ids[s.n] = #seen end
      s.n, s.id = 0, ids[s.n]
    end
    return { state = s }"""
        # The last 12 bits of n are fair coins, and the last match pays n half of the time.
        self.brackets(self.json("solve", self.game(step, start="{ n = 1, id = 0 }")), (4096 + 4095 / 2) / 2, 1e-8)

    def test_far_too_many_states_are_refused_before_they_are_found(self):
        self.refused("solve", example("goofspiel", "cards=10"), saying="more than 2,000,000 states")
        self.brackets(self.json("solve", example("goofspiel", "cards=6"), "--max-states", "45553"), 0)


class LargeWork(LuaTest):
    def test_a_large_stage_is_worth_the_inverse_of_the_sum_of_inverses(self):
        actions = "(function() local list = {} for k = 1, 300 do list[k] = k end return list end)()"
        game = self.game("return { reward = a == b and a or 0 }", actions=actions)
        self.brackets(self.json("solve", game), 1 / sum(1 / k for k in range(1, 301)))
