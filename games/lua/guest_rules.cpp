#include "games/lua/guest_rules.hpp"

#include <algorithm>
#include <lua.hpp>
#include <new>

#include "games/lua/sandbox.hpp"

namespace standoff::lua {
namespace {

using GuestFunction = std::function<Data(const Data::Array&)>;

/// It lives in Lua's memory, since Lua's errors would skip the destructor of a local answer.
struct GuestCall {
  const GuestFunction* function;
  Data answer{};
};

Data scalar_at(lua_State* lua, int index) {
  if (lua_isinteger(lua, index) != 0) return lua_tointeger(lua, index);
  if (lua_isboolean(lua, index)) return lua_toboolean(lua, index) != 0;
  if (lua_type(lua, index) != LUA_TSTRING) return {};
  std::size_t length = 0;
  const char* const letters = lua_tolstring(lua, index, &length);
  return std::string(letters, length);
}

/// An argument is a scalar or a state, whose fields then come in alphabetical order.
Data argument_at(lua_State* lua, int index) {
  if (!lua_istable(lua, index)) return scalar_at(lua, index);
  Data::Object fields;
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1))
    fields.emplace_back(lua_tostring(lua, -2), scalar_at(lua, -1));
  std::ranges::sort(fields, {}, &Data::Object::value_type::first);
  return fields;
}

void push_data(lua_State* lua, const Data& data);

void push_members(lua_State* lua, const Data::Object& members) {
  lua_createtable(lua, 0, static_cast<int>(members.size()));
  for (const auto& [key, member] : members) {
    lua_pushlstring(lua, key.data(), key.size());
    push_data(lua, member);
    lua_rawset(lua, -3);
  }
}

void push_data(lua_State* lua, const Data& data) {
  luaL_checkstack(lua, 3, nullptr);
  const Data::Value& value = data.value();
  if (const auto* const flag = std::get_if<bool>(&value))
    return lua_pushboolean(lua, *flag ? 1 : 0);
  if (const auto* const whole = std::get_if<std::int64_t>(&value))
    return lua_pushinteger(lua, *whole);
  if (const auto* const real = std::get_if<double>(&value)) return lua_pushnumber(lua, *real);
  if (const auto* const members = std::get_if<Data::Object>(&value))
    return push_members(lua, *members);
  if (const auto* const text = std::get_if<std::string>(&value)) {
    lua_pushlstring(lua, text->data(), text->size());
  } else if (const auto* const items = std::get_if<Data::Array>(&value)) {
    lua_createtable(lua, static_cast<int>(items->size()), 0);
    for (lua_Integer place = 0; const Data& item : *items) {
      push_data(lua, item);
      lua_rawseti(lua, -2, ++place);
    }
  } else {
    lua_pushnil(lua);
  }
}

int call_guest(lua_State* lua) {
  auto& call = *static_cast<GuestCall*>(lua_touserdata(lua, lua_upvalueindex(1)));
  Sandbox::shield(lua, [&] {
    Data::Array arguments;
    for (int index = 1; index <= lua_gettop(lua); ++index)
      arguments.push_back(argument_at(lua, index));
    call.answer = (*call.function)(arguments);
  });
  push_data(lua, call.answer);
  return 1;
}

int end_guest_call(lua_State* lua) {
  static_cast<GuestCall*>(lua_touserdata(lua, 1))->~GuestCall();
  return 0;
}

}  // namespace

void push_guest_rules(lua_State* lua, const GuestRules& rules) {
  push_members(lua, rules.constants);
  for (const auto& [name, function] : rules.functions) {
    new (lua_newuserdatauv(lua, sizeof(GuestCall), 0)) GuestCall{&function};
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, end_guest_call);
    lua_setfield(lua, -2, "__gc");
    lua_setmetatable(lua, -2);
    lua_pushcclosure(lua, call_guest, 1);
    lua_setfield(lua, -2, name.c_str());
  }
}

}  // namespace standoff::lua
