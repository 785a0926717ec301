// Lua's C build reports errors by long jumps, which must never pass over a destructor.
#include "games/custom/lua/sandbox.hpp"

#include <catch2/catch.hpp>
#include <memory>
#include <string>
#include <vector>

#include "games/custom/lua/script.hpp"

namespace standoff::lua {
namespace {

arena::Host host_with_small_limits() {
  arena::Host host;
  host.script_limits = {.instructions = 100'000, .megabytes = 1, .states = 100};
  host.tell = [](std::string_view /*text*/) { throw std::range_error("cannot print"); };
  return host;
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

TEST_CASE("running out of Lua's memory in the host's own code unwinds it") {
  const arena::Host host = host_with_small_limits();
  Sandbox sandbox(host);
  Atoms atoms;
  const auto witness = std::make_shared<int>();
  const auto work = [&](lua_State* state) {
    const std::vector holders{witness};
    sandbox.load("return ('x'):rep(1000):rep(200)");
    sandbox.call(0);
    const Atom text = atoms.read(state, -1).value_or(Atom{});
    for (int copy = 0; copy < 10; ++copy) atoms.push(state, text);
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
