#include "games/lua/script_options.hpp"

#include <algorithm>
#include <lua.hpp>

#include "games/lua/atoms.hpp"
#include "games/lua/sandbox.hpp"

namespace standoff::lua {
namespace {

/// Pushes `text` as a number or a boolean, if it looks like one and the default's type allows that.
bool push_number_or_boolean(lua_State* state, const std::string& text, int type) {
  const bool is_free = type == LUA_TNIL;
  const std::string word = lower_case(text);
  if (const auto whole = to_integer(text); whole && (is_free || type == LUA_TNUMBER)) {
    lua_pushinteger(state, *whole);
  } else if (const auto real = to_real(text); real && (is_free || type == LUA_TNUMBER)) {
    lua_pushnumber(state, *real);
  } else if ((word == "true" || word == "false") && (is_free || type == LUA_TBOOLEAN)) {
    lua_pushboolean(state, word == "true" ? 1 : 0);
  } else {
    return false;
  }
  return true;
}

}  // namespace

void ScriptOptions::install(lua_State* state) {
  lua_pushlightuserdata(state, this);
  lua_pushcclosure(state, answer, 1);
  lua_setglobal(state, "option");
}

int ScriptOptions::answer(lua_State* state) {
  auto& self = *static_cast<ScriptOptions*>(lua_touserdata(state, lua_upvalueindex(1)));
  const char* const name = luaL_checkstring(state, 1);
  lua_settop(state, 2);
  const int type = lua_type(state, 2);
  bool is_answered = false;
  Sandbox::shield(state, [&] {
    if (std::ranges::count(self.asked_, name, &OptionHelp::name) == 0) {
      self.asked_.push_back({name, describe_value(state, 2)});
    }
    const std::optional<std::string> text = self.given_.text(name);
    self.text_ = text.value_or("");
    is_answered = !text || push_number_or_boolean(state, *text, type);
  });
  if (is_answered) return 1;
  if (type != LUA_TNIL && type != LUA_TSTRING) {
    return luaL_error(state, "the option %s must be %s, not '%s'", name,
                      type == LUA_TBOOLEAN ? "true or false" : "a number", self.text_.c_str());
  }
  lua_pushlstring(state, self.text_.data(), self.text_.size());
  return 1;
}

void ScriptOptions::require_known(std::string_view source) const {
  constexpr std::string_view kCall = "option(";
  std::vector<OptionHelp> known = asked_;
  for (std::size_t at = source.find(kCall); at != source.npos; at = source.find(kCall, at + 1)) {
    const std::string_view line = source.substr(0, at).substr(source.rfind('\n', at) + 1);
    const std::string_view rest = trim(source.substr(at + kCall.size()));
    if (line.find("--") != line.npos || rest.find_first_of("\"'") != 0) continue;
    const std::string name(rest.substr(1, rest.find(rest.front(), 1) - 1));
    if (std::ranges::count(known, name, &OptionHelp::name) == 0) known.push_back({name});
  }
  given_.require_known(known);
}

}  // namespace standoff::lua
