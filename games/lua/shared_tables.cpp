#include "games/lua/shared_tables.hpp"

#include <algorithm>
#include <lua.hpp>

#include "games/lua/sandbox.hpp"

namespace standoff::lua {
namespace {

/// Its address is the key under which Lua's registry holds it as a string.
constexpr char kStateName[] = "state";

/// Pushes a member of the table at the negative `index`, and returns its type.
int push_raw_member(lua_State* state, int index, const char* name) {
  lua_pushstring(state, name);
  return lua_rawget(state, index - 1);
}

std::uint64_t serial_of_element(lua_State* state, std::int64_t place) {
  lua_rawgeti(state, -1, place);
  const std::uint64_t serial = Sandbox::serial_of(state, -1);
  lua_pop(state, 1);
  return serial;
}

}  // namespace

std::vector<SharedTable> find_shared_tables(lua_State* state) {
  struct Holder {
    std::uint64_t table;
    std::int64_t place;
    double reward;
    auto operator<=>(const Holder&) const = default;
  };
  std::vector<Holder> holders;
  const int list = lua_gettop(state);
  const auto count = static_cast<std::int64_t>(lua_rawlen(state, list));
  holders.reserve(static_cast<std::size_t>(count));
  for (std::int64_t place = 1; place <= count; ++place, lua_settop(state, list)) {
    if (lua_rawgeti(state, list, place) != LUA_TTABLE) continue;
    const bool has_state = push_raw_member(state, -1, "state") == LUA_TTABLE;
    push_raw_member(state, -2, "reward");
    holders.push_back(
        {Sandbox::serial_of(state, has_state ? -2 : -3), place, lua_tonumber(state, -1)});
  }
  std::ranges::sort(holders, [](const Holder& a, const Holder& b) { return a < b; });
  std::vector<SharedTable> shared;
  for (std::size_t index = 1; index < holders.size(); ++index) {
    const Holder& before = holders[index - 1];
    const Holder& holder = holders[index];
    if (before.table != holder.table) continue;
    shared.push_back({before.place, holder.place, before.reward == holder.reward});
  }
  return shared;
}

OutcomeWatch::OutcomeWatch(lua_State* state, std::uint64_t first_serial)
    : first_serial_(first_serial) {
  // Making the string while observing could raise Lua's error for a lack of memory.
  lua_pushstring(state, kStateName);
  lua_rawsetp(state, LUA_REGISTRYINDEX, kStateName);
}

void OutcomeWatch::observe(lua_State* state, lua_Debug* frame) {
  for (int slot = 1; lua_getlocal(state, frame, slot) != nullptr; ++slot, lua_pop(state, 1)) {
    if (!lua_istable(state, -1)) continue;
    const std::uint64_t serial = Sandbox::serial_of(state, -1);
    if (serial < first_serial_) continue;
    lua_rawgetp(state, LUA_REGISTRYINDEX, kStateName);
    lua_rawget(state, -2);
    record_top(state, {serial, 0});
    if (const auto length = static_cast<std::int64_t>(lua_rawlen(state, -1)); length > 0) {
      lua_rawgeti(state, -1, length);
      record_top(state, {serial, length});
    }
  }
}

void OutcomeWatch::record_top(lua_State* state, Place place) {
  if (lua_istable(state, -1)) {
    Sight& sight = sights_[place];
    if (const std::uint64_t table = Sandbox::serial_of(state, -1); sight.table != table) {
      sight = {table, fingerprint_of_value(state, -1, place.second == 0 ? 1 : 2)};
    }
  }
  lua_pop(state, 1);
}

bool OutcomeWatch::differ(Place a, Place b) const {
  const auto first = sights_.find(a);
  const auto second = sights_.find(b);
  return first != sights_.end() && second != sights_.end() &&
         first->second.table == second->second.table &&
         first->second.contents != second->second.contents;
}

std::optional<SharedTable> OutcomeWatch::find_overwritten(lua_State* state) const {
  if (!lua_istable(state, -1)) return std::nullopt;
  const std::uint64_t list = Sandbox::serial_of(state, -1);
  for (const SharedTable& pair : find_shared_tables(state)) {
    if (differ({list, pair.first}, {list, pair.second}) ||
        differ({serial_of_element(state, pair.first), 0},
               {serial_of_element(state, pair.second), 0})) {
      return pair;
    }
  }
  return std::nullopt;
}

}  // namespace standoff::lua
