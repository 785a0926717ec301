#include "games/lua/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <climits>
#include <lua.hpp>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace standoff::lua {
namespace {

/// Pushes an array that Lua owns, so that an error cannot leak it. It lasts while on the stack.
template <class Element>
std::span<Element> push_array(lua_State* state, std::size_t count) {
  static_assert(std::is_trivially_destructible_v<Element>);
  // Lua promises less alignment than a long double needs.
  const std::size_t bytes = count * sizeof(Element);
  std::size_t room = bytes + alignof(Element);
  void* block = lua_newuserdatauv(state, room, 0);
  auto* const first = static_cast<Element*>(std::align(alignof(Element), bytes, block, room));
  std::uninitialized_default_construct_n(first, count);
  return {first, count};
}

/// A table's key in a form that sorts. It is valid while Lua holds the key.
struct SortKey {
  /// The first letter of the type's name.
  char type = 0;
  /// It holds each of Lua's integers exactly.
  long double number = 0;
  std::string_view text{};

  auto operator<=>(const SortKey&) const = default;
};

SortKey sort_key_at(lua_State* state, int index) {
  const int type = lua_type(state, index);
  SortKey key{*lua_typename(state, type)};
  if (type == LUA_TSTRING) {
    std::size_t length = 0;
    const char* const letters = lua_tolstring(state, index, &length);
    key.text = {letters, length};
  } else if (lua_isinteger(state, index) != 0) {
    key.number = static_cast<long double>(lua_tointeger(state, index));
  } else if (type == LUA_TNUMBER) {
    key.number = static_cast<long double>(lua_tonumber(state, index));
  } else if (type == LUA_TBOOLEAN) {
    key.number = static_cast<long double>(lua_toboolean(state, index));
  } else {
    key.number = static_cast<long double>(Sandbox::serial_of(state, index));
  }
  return key;
}

/// Pushes a walk through the table at `table`: a list of its keys that come after `after`, in
/// order. Element 0 says how many of them have been visited.
void push_walk(lua_State* state, int table, const std::optional<SortKey>& after) {
  struct Entry {
    SortKey key;
    lua_Integer source;
  };
  std::size_t members = 0;
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) ++members;
  // No code of the script runs from here on, so the table cannot grow.
  const std::span<Entry> room = push_array<Entry>(state, members);
  lua_createtable(state, static_cast<int>(members), 0);
  const int unsorted = lua_gettop(state);
  std::size_t count = 0;
  for (lua_pushnil(state); lua_next(state, table) != 0;) {
    lua_pop(state, 1);
    const SortKey key = sort_key_at(state, -1);
    if (after && key <= *after) continue;
    const auto source = static_cast<lua_Integer>(count) + 1;
    room[count++] = {key, source};
    lua_pushvalue(state, -1);
    lua_rawseti(state, unsorted, source);
  }
  const std::span<Entry> entries = room.first(count);
  std::ranges::sort(entries, [](const Entry& a, const Entry& b) { return a.key < b.key; });
  lua_createtable(state, static_cast<int>(count), 1);
  lua_Integer place = 0;
  for (const Entry& entry : entries) {
    lua_rawgeti(state, unsorted, entry.source);
    lua_rawseti(state, -2, ++place);
  }
  lua_replace(state, unsorted - 1);
  lua_pop(state, 1);
}

lua_Integer visited_in(lua_State* state, int walk) {
  lua_rawgeti(state, walk, 0);
  const lua_Integer visited = lua_tointeger(state, -1);
  lua_pop(state, 1);
  return visited;
}

/// Returns the walk's next key and its value to Lua, and passes over keys that were cleared.
int continue_walk(lua_State* state, int table, int walk) {
  for (lua_Integer place = visited_in(state, walk) + 1;; ++place, lua_pop(state, 2)) {
    if (lua_rawgeti(state, walk, place) == LUA_TNIL) return 1;
    lua_pushvalue(state, -1);
    if (lua_rawget(state, table) == LUA_TNIL) continue;
    lua_pushinteger(state, place);
    lua_rawseti(state, walk, 0);
    return 2;
  }
}

/// Needs no sorting, which matters since `next(t)` is the usual test for an empty table.
int first_member(lua_State* state) {
  constexpr int kLeastKey = 2;
  std::optional<SortKey> least;
  for (lua_pushnil(state); lua_next(state, 1) != 0;) {
    lua_pop(state, 1);
    if (const SortKey key = sort_key_at(state, -1); !least || key < *least) {
      least = key;
      lua_copy(state, -1, kLeastKey);
    }
  }
  lua_settop(state, kLeastKey);
  if (!least) return 1;
  lua_pushvalue(state, kLeastKey);
  lua_rawget(state, 1);
  return 2;
}

/// Names the table in Lua's registry that holds the walk that `next` has under way in each table.
constexpr const char* kWalksKey = "standoff.walks";

int ordered_next(lua_State* state) {
  constexpr int kWalks = 3;
  constexpr int kWalk = 4;
  luaL_checktype(state, 1, LUA_TTABLE);
  lua_settop(state, 2);
  lua_getfield(state, LUA_REGISTRYINDEX, kWalksKey);
  const auto keep_walk = [state] {
    lua_pushvalue(state, 1);
    lua_pushvalue(state, -2);
    lua_rawset(state, kWalks);
  };
  if (lua_isnil(state, 2)) {
    lua_pushnil(state);
    keep_walk();  // This drops an earlier walk, since keys may have been added.
    return first_member(state);
  }
  lua_pushvalue(state, 1);
  bool is_under_way = lua_rawget(state, kWalks) == LUA_TTABLE;
  if (is_under_way) {
    lua_rawgeti(state, kWalk, visited_in(state, kWalk));
    is_under_way = lua_rawequal(state, 2, -1) != 0;
  }
  if (!is_under_way) {
    lua_settop(state, kWalks);
    push_walk(state, 1, sort_key_at(state, 2));
    keep_walk();
  }
  return continue_walk(state, 1, kWalk);
}

int ordered_pairs(lua_State* state) {
  luaL_checkany(state, 1);
  if (luaL_getmetafield(state, 1, "__pairs") != LUA_TNIL) {
    lua_pushvalue(state, 1);
    lua_call(state, 1, 3);
    return 3;
  }
  luaL_checktype(state, 1, LUA_TTABLE);
  lua_settop(state, 1);
  push_walk(state, 1, std::nullopt);
  const auto step = [](lua_State* inner) {
    return continue_walk(inner, lua_upvalueindex(1), lua_upvalueindex(2));
  };
  lua_pushcclosure(state, step, 2);
  return 1;
}

/// Passes the call on to the function of Lua's library that is the first upvalue.
int call_replaced(lua_State* state) {
  return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

/// Lua may draw the pivots for a long list from the clock, which shuffles elements that tie. Such
/// a list gets a merge sort, which is also safe with a comparison that is no order.
int repeatable_sort(lua_State* state) {
  constexpr lua_Integer kLongestWithFixedPivots = 100;
  constexpr int kCopy = 3;
  const lua_Integer count = lua_istable(state, 1) ? luaL_len(state, 1) : 0;
  if (count <= kLongestWithFixedPivots || count >= INT_MAX) return call_replaced(state);
  if (!lua_isnoneornil(state, 2)) luaL_checktype(state, 2, LUA_TFUNCTION);
  lua_settop(state, 2);
  lua_createtable(state, static_cast<int>(count), 0);
  for (lua_Integer place = 1; place <= count; ++place) {
    lua_geti(state, 1, place);
    lua_rawseti(state, kCopy, place);
  }

  std::span<int> order = push_array<int>(state, static_cast<std::size_t>(count));
  std::span<int> merged = push_array<int>(state, order.size());
  const auto is_before = [state, top = lua_gettop(state)](int a, int b) {
    lua_settop(state, top);
    lua_pushvalue(state, 2);
    lua_rawgeti(state, kCopy, a);
    lua_rawgeti(state, kCopy, b);
    if (lua_isnil(state, 2)) return lua_compare(state, -2, -1, LUA_OPLT) != 0;
    lua_call(state, 2, 1);
    return lua_toboolean(state, -1) != 0;
  };
  std::iota(order.begin(), order.end(), 1);
  for (lua_Integer run = 1; run < count; run *= 2, std::swap(order, merged)) {
    const auto at = [&](lua_Integer place) { return order.begin() + std::min(place, count); };
    for (lua_Integer start = 0; start < count; start += 2 * run) {
      std::merge(at(start), at(start + run), at(start + run), at(start + 2 * run),
                 merged.begin() + start, is_before);
    }
  }
  lua_Integer place = 0;
  for (const int source : order) {
    lua_rawgeti(state, kCopy, source);
    lua_seti(state, 1, ++place);
  }
  return 0;
}

bool shows_its_address(lua_State* state, int index) {
  if (!lua_istable(state, index) && !lua_isfunction(state, index)) return false;
  if (luaL_getmetafield(state, index, "__tostring") == LUA_TNIL) return true;
  lua_pop(state, 1);
  return false;
}

int repeatable_tostring(lua_State* state) {
  luaL_checkany(state, 1);
  push_text_of(state, 1);
  return 1;
}

int repeatable_format(lua_State* state) {
  std::size_t length = 0;
  const char* const letters = luaL_checklstring(state, 1, &length);
  const std::string_view format(letters, length);
  int argument = 1;
  for (std::size_t at = format.find('%'); at != format.npos; at = format.find('%', at + 1)) {
    at = format.find_first_not_of("-+ #.0123456789", at + 1);
    if (at == format.npos) break;
    if (format[at] == '%') continue;
    if (format[at] == 'p') {
      return luaL_error(state, "%%p is not available: addresses differ between runs; use %%s");
    }
    if (++argument > lua_gettop(state)) break;
    if (format[at] != 's' || !shows_its_address(state, argument)) continue;
    push_text_of(state, argument);
    lua_replace(state, argument);
  }
  return call_replaced(state);
}

void replace_in(lua_State* state, const char* library, const char* name, lua_CFunction function) {
  lua_getglobal(state, library);
  lua_getfield(state, -1, name);
  lua_pushcclosure(state, function, 1);
  lua_setfield(state, -2, name);
  lua_pop(state, 1);
}

}  // namespace

void make_library_repeatable(lua_State* state) {
  // The walks do not keep their tables alive.
  lua_newtable(state);
  lua_newtable(state);
  lua_pushliteral(state, "k");
  lua_setfield(state, -2, "__mode");
  lua_setmetatable(state, -2);
  lua_setfield(state, LUA_REGISTRYINDEX, kWalksKey);
  lua_register(state, "next", ordered_next);
  lua_register(state, "pairs", ordered_pairs);
  lua_register(state, "tostring", repeatable_tostring);
  replace_in(state, LUA_TABLIBNAME, "sort", repeatable_sort);
  replace_in(state, LUA_STRLIBNAME, "format", repeatable_format);
}

void push_text_of(lua_State* state, int index) {
  if (!shows_its_address(state, index)) {
    luaL_tolstring(state, index, nullptr);
    return;
  }
  const std::uint64_t serial = Sandbox::serial_of(state, index);
  if (serial >= Sandbox::kFirstBuiltInSerial) {
    lua_pushliteral(state, "function: builtin");
    return;
  }
  std::array<char, sizeof "0x0123456789abcdef"> number{};
  fmt::format_to_n(number.data(), number.size() - 1, "{:#010x}", serial);
  lua_pushfstring(state, "%s: %s", luaL_typename(state, index), number.data());
}

}  // namespace standoff::lua
