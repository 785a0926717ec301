// Lua's C build reports errors by long jumps, which must never pass over a destructor.
#include "games/lua/sandbox.hpp"

#include <catch2/catch.hpp>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "games/lua/script.hpp"

namespace standoff::lua {
namespace {

arena::Host host_with_small_limits() {
  arena::Host host;
  host.script_limits = {.instructions = 100'000, .megabytes = 1, .states = 100};
  host.tell = [](std::string_view /*text*/) { throw std::range_error("cannot print"); };
  return host;
}

void run_script(Sandbox& sandbox, const std::string& source) {
  sandbox.run([&](lua_State* /*state*/) {
    sandbox.load(source);
    sandbox.call(0);
  });
}

TEST_CASE("every error of a script unwinds the host's code") {
  const auto [source, message] = GENERATE(table<std::string, std::string>(
      {{"return (", "unexpected symbol"},
       {"error('boom')", "boom"},
       {"while true do end", "instructions"},
       {"while true do pcall(function() while true do end end) end", "instructions"},
       {"local s = 'x' while true do s = s .. s end", "more than 1 MB"},
       {"print('a', setmetatable({}, { __tostring = function() error('boom') end }))", "boom"},
       {"pcall(print, 'a')", "cannot print"}}));
  const arena::Host host = host_with_small_limits();
  Sandbox sandbox(host);
  const auto witness = std::make_shared<int>();
  const std::string& code = source;
  const auto work = [&](lua_State* /*state*/) {
    const std::vector holders{witness};
    sandbox.load(code);
    sandbox.call(0);
  };
  CHECK_THROWS_WITH(sandbox.run(work), Catch::Contains(message));
  CHECK(witness.use_count() == 1);
}

// A skipped destructor shows here as a leak, in a build with the sanitizers.
TEST_CASE("an error inside a replaced library function leaves nothing behind") {
  const std::string start = R"(
    local list = {}
    for i = 1, 200 do list[i] = -i end
    local long, slow = ('a'):rep(40), '(a*)(a*)(a*)(a*)(a*)(a*)b'
    local function fill_memory()
      pcall(function() while true do hoard = { hoard, long:rep(100) } end end)
      pcall(function() while true do hoard = { hoard } end end)
    end
  )";
  const auto [source, message] = GENERATE(table<std::string, std::string>(
      {{"table.sort(list, function() error('boom') end)", "boom"},
       {"table.sort(list, function() while true do end end)", "endless loop"},
       {"list[150] = 'x' table.sort(list)", "attempt to compare"},
       {"for i = 1, 20000 do list[i] = i end pairs(list)", "more than 1 MB"},
       {"for i = 1, 20000 do list[i] = i end next(list, 1)", "more than 1 MB"},
       {"local tables = {} for i = 1, 200 do tables[i] = {} end "
        "fill_memory() for i = 1, 200 do list[i] = tostring(tables[i]) end",
        "more than 1 MB"},
       {"long:find(slow)", "simplify the pattern"},
       {"long:match(slow)", "simplify the pattern"},
       {"long:gsub(slow, '')", "simplify the pattern"},
       {"long:gmatch(slow)()", "simplify the pattern"},
       {"while true do pcall(string.match, long, slow) end", "simplify the pattern"},
       {"long:gsub('(a)', function() error('boom') end)", "boom"},
       {"long:gsub('(a)', '', 'x')", "number expected"},
       {"long:gmatch('(a)[')()", "malformed pattern"}}));
  const arena::Host host = host_with_small_limits();
  Sandbox sandbox(host);
  CHECK_THROWS_WITH(run_script(sandbox, start + source), Catch::Contains(message));
}

TEST_CASE("an observer's exception ends the call and leaves the limits in force") {
  const arena::Host host = host_with_small_limits();
  Sandbox sandbox(host);
  int sights = 0;
  const auto work = [&](lua_State* /*state*/) {
    sandbox.load("for i = 1, 100 do pcall(function() for j = 1, 100 do end end) end");
    sandbox.call_observed(0, [&](lua_State* /*state*/, lua_Debug* /*frame*/) {
      if (++sights == 50) throw std::range_error("seen enough");
    });
  };
  CHECK_THROWS_AS(sandbox.run(work), std::range_error);
  CHECK(sights == 50);
  CHECK_THROWS_WITH(run_script(sandbox, "for i = 1, 1e6 do end"), Catch::Contains("instructions"));
}

TEST_CASE("print shows the text after a zero byte") {
  arena::Host host;
  std::string printed;
  host.tell = [&](std::string_view text) { printed += text; };
  Sandbox sandbox(host);
  run_script(sandbox, R"(print('a\0b', 1, print))");
  CHECK(printed == "a b 1 function: builtin\n");
}

TEST_CASE("running out of Lua's memory in the host's own code unwinds it") {
  const arena::Host host = host_with_small_limits();
  Sandbox sandbox(host);
  Atoms atoms;
  const auto witness = std::make_shared<int>();
  const auto work = [&](lua_State* state) {
    const std::vector holders{witness};
    sandbox.load("return ('x'):rep(1000):rep(200)");
    sandbox.call(0);
    const Atom text = atoms.read(state).value_or(Atom{});
    for (int copy = 0; copy < 10; ++copy) push_atom(state, text);
  };
  CHECK_THROWS_WITH(sandbox.run(work), Catch::Contains("more than 1 MB"));
  CHECK(witness.use_count() == 1);
}

TEST_CASE("a metamethod that the host sets off is held to the script's limits") {
  const arena::Host host = host_with_small_limits();
  const auto rules_with = [&](const std::string& index) {
    const Script script(
        {"g.lua", ""}, "return setmetatable({}, { __index = function() " + index + " end })", host);
  };
  CHECK_THROWS_WITH(rules_with("error('boom')"), "boom");
  CHECK_THROWS_WITH(rules_with("while true do end"), Catch::Contains("instructions"));
}

}  // namespace
}  // namespace standoff::lua
