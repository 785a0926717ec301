#include "games/lua/shared_tables.hpp"

#include <functional>
#include <lua.hpp>
#include <string_view>
#include <unordered_set>

#include "games/lua/sandbox.hpp"
#include "games/tabular/explorer.hpp"

namespace standoff::lua {

std::uint64_t fingerprint_of_value(lua_State* state, int index, int depth) {
  const int type = lua_type(state, index);
  tabular::Fingerprint hash;
  hash.add(static_cast<std::uint64_t>(type));
  if (type == LUA_TNUMBER) {
    const lua_Integer whole = lua_tointeger(state, index);
    hash.add(static_cast<std::uint64_t>(whole)).add_real(lua_tonumber(state, index));
  } else if (type == LUA_TSTRING) {
    std::size_t length = 0;
    const char* const letters = lua_tolstring(state, index, &length);
    hash.add(std::hash<std::string_view>()({letters, length}));
  } else if (type == LUA_TTABLE && depth > 0) {
    // A sum does not depend on the order of the members.
    std::uint64_t sum = 0;
    const int table = lua_absindex(state, index);
    luaL_checkstack(state, 2, nullptr);
    for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
      sum += tabular::Fingerprint()
                 .add(fingerprint_of_value(state, -2, 0))
                 .add(fingerprint_of_value(state, -1, depth - 1))
                 .value();
    }
    hash.add(sum);
  } else if (type == LUA_TTABLE || type == LUA_TFUNCTION) {
    hash.add(Sandbox::serial_of(state, index));
  } else {
    hash.add(static_cast<std::uint64_t>(lua_toboolean(state, index)));
  }
  return hash.value();
}

std::uint64_t fingerprint_of_reachable(lua_State* state) {
  const int roots = lua_gettop(state);
  lua_newtable(state);
  const int waiting = lua_gettop(state);
  const int object = waiting + 1;
  lua_Integer count = 0;
  std::unordered_set<const void*> seen;
  const auto reach = [&](int index) {
    if (!lua_istable(state, index) && !lua_isfunction(state, index)) return;
    if (!seen.insert(lua_topointer(state, index)).second) return;
    lua_pushvalue(state, index);
    lua_rawseti(state, waiting, ++count);
  };
  for (int root = 1; root <= roots; ++root) reach(root);

  std::uint64_t sum = 0;
  for (; count > 0; lua_settop(state, waiting)) {
    lua_rawgeti(state, waiting, count--);
    tabular::Fingerprint hash;
    hash.add(Sandbox::serial_of(state, object)).add(fingerprint_of_value(state, object, 1));
    const auto take_top = [&] {
      hash.add(fingerprint_of_value(state, -1, 0));
      reach(-1);
      lua_pop(state, 1);
    };
    if (lua_istable(state, object)) {
      for (lua_pushnil(state); lua_next(state, object) != 0; lua_pop(state, 1)) {
        reach(-2);
        reach(-1);
      }
      if (lua_getmetatable(state, object) != 0) take_top();
    }
    for (int upvalue = 1; lua_getupvalue(state, object, upvalue) != nullptr; ++upvalue) take_top();
    sum += hash.value();
  }
  lua_settop(state, roots);
  return sum;
}

}  // namespace standoff::lua
