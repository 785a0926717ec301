#include "games/custom/lua/script_options.hpp"

#include <algorithm>
#include <lua.hpp>

#include "games/custom/lua/atoms.hpp"

namespace standoff::lua {
namespace {

/// Reads `text` as a value of the default's type; with no default, as whatever it looks like.
bool push_option(lua_State* state, const std::string& text, int type) {
  const bool is_free = type == LUA_TNIL;
  const std::string word = lower_case(text);
  if (const auto whole = to_integer(text); whole && (is_free || type == LUA_TNUMBER)) {
    lua_pushinteger(state, *whole);
  } else if (const auto real = to_real(text); real && (is_free || type == LUA_TNUMBER)) {
    lua_pushnumber(state, *real);
  } else if ((word == "true" || word == "false") && (is_free || type == LUA_TBOOLEAN)) {
    lua_pushboolean(state, word == "true" ? 1 : 0);
  } else if (is_free || type == LUA_TSTRING) {
    lua_pushlstring(state, text.data(), text.size());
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
  if (std::ranges::count(self.asked_, name, &OptionHelp::name) == 0) {
    self.asked_.push_back({name, describe_value(state, 2)});
  }
  const std::optional<std::string> text = self.given_.text(name);
  if (text && !push_option(state, *text, lua_type(state, 2))) {
    return luaL_error(state, "the option %s must be %s, not '%s'", name,
                      lua_type(state, 2) == LUA_TBOOLEAN ? "true or false" : "a number",
                      text->c_str());
  }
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
