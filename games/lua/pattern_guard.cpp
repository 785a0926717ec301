#include "games/lua/pattern_search.hpp"

#include <algorithm>
#include <limits>
#include <lua.hpp>
#include <optional>
#include <string_view>

#include "games/lua/sandbox.hpp"

namespace standoff::lua {
namespace {

std::string_view string_argument(lua_State* state, int index) {
  std::size_t length = 0;
  const char* const letters = luaL_checklstring(state, index, &length);
  return {letters, length};
}

/// The offset that the third argument names. It counts from 1, or from the end if negative.
std::size_t start_argument(lua_State* state) {
  const lua_Integer start = luaL_optinteger(state, 3, 1);
  const lua_Integer length = std::ssize(string_argument(state, 1));
  if (start >= 0) return static_cast<std::size_t>(std::max<lua_Integer>(start - 1, 0));
  return static_cast<std::size_t>(std::max<lua_Integer>(length + start, 0));
}

/// Calls `work` with a search that counts towards the limit. `work` must raise no error of Lua.
template <class Work>
void rehearse(lua_State* state, std::string_view subject, std::string_view pattern,
              PatternSearch::Caret caret, Work work) {
  Sandbox::shield(state, [&] {
    PatternSearch search(subject, pattern, caret, [state](std::int64_t instructions) {
      Sandbox::spend(state, instructions, "simplify the pattern");
    });
    work(search);
  });
}

/// The function of Lua's library that a guard wraps is its first upvalue.
int call_guarded(lua_State* state) {
  return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

int guarded_match(lua_State* state) {
  const std::string_view subject = string_argument(state, 1);
  const std::string_view pattern = string_argument(state, 2);
  const std::size_t start = start_argument(state);
  rehearse(state, subject, pattern, PatternSearch::Caret::Anchors,
           [start](PatternSearch& search) { search.find(start); });
  return call_guarded(state);
}

int guarded_find(lua_State* state) {
  const bool is_plain = lua_toboolean(state, 4) != 0 || string_argument(state, 2).find_first_of(
                                                            "^$*+?.([%-") == std::string_view::npos;
  return is_plain ? call_guarded(state) : guarded_match(state);
}

int guarded_gsub(lua_State* state) {
  const std::string_view subject = string_argument(state, 1);
  const std::string_view pattern = string_argument(state, 2);
  lua_Integer left = luaL_optinteger(state, 4, std::numeric_limits<lua_Integer>::max());
  if (pattern.starts_with('^')) left = std::min<lua_Integer>(left, 1);
  rehearse(state, subject, pattern, PatternSearch::Caret::Anchors, [&](PatternSearch& search) {
    for (auto end = left > 0 ? search.find(0) : std::nullopt; end && --left > 0;) {
      end = search.find_after(*end);
    }
  });
  return call_guarded(state);
}

/// Its upvalues are Lua's own iterator, the subject, the pattern, where to go on, and whether a
/// match ended there.
int guarded_iterator(lua_State* state) {
  const std::string_view subject = string_argument(state, lua_upvalueindex(2));
  const std::string_view pattern = string_argument(state, lua_upvalueindex(3));
  const auto from = static_cast<std::size_t>(lua_tointeger(state, lua_upvalueindex(4)));
  const bool has_matched = lua_toboolean(state, lua_upvalueindex(5)) != 0;
  std::optional<std::size_t> end;
  rehearse(state, subject, pattern, PatternSearch::Caret::IsLiteral, [&](PatternSearch& search) {
    end = has_matched ? search.find_after(from) : search.find(from);
  });
  if (end) {
    lua_pushinteger(state, static_cast<lua_Integer>(*end));
    lua_replace(state, lua_upvalueindex(4));
    lua_pushboolean(state, 1);
    lua_replace(state, lua_upvalueindex(5));
  }
  lua_settop(state, 0);
  lua_pushvalue(state, lua_upvalueindex(1));
  lua_call(state, 0, LUA_MULTRET);
  return lua_gettop(state);
}

int guarded_gmatch(lua_State* state) {
  constexpr int kUpvalues = 5;
  const std::size_t start = start_argument(state);
  luaL_checkstring(state, 2);
  lua_settop(state, 3);
  lua_pushvalue(state, lua_upvalueindex(1));
  for (int argument = 1; argument <= 3; ++argument) lua_pushvalue(state, argument);
  lua_call(state, 3, 1);
  lua_pushvalue(state, 1);
  lua_pushvalue(state, 2);
  lua_pushinteger(state, static_cast<lua_Integer>(start));
  lua_pushboolean(state, 0);
  lua_pushcclosure(state, guarded_iterator, kUpvalues);
  return 1;
}

}  // namespace

void guard_patterns(lua_State* state) {
  lua_getglobal(state, LUA_STRLIBNAME);
  for (const luaL_Reg& guard : {luaL_Reg{"find", guarded_find},
                                {"match", guarded_match},
                                {"gmatch", guarded_gmatch},
                                {"gsub", guarded_gsub}}) {
    lua_getfield(state, -1, guard.name);
    lua_pushcclosure(state, guard.func, 1);
    lua_setfield(state, -2, guard.name);
  }
  lua_pop(state, 1);
}

}  // namespace standoff::lua
