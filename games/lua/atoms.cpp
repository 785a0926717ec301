#include "games/lua/atoms.hpp"

#include <fmt/format.h>

#include <cmath>
#include <lua.hpp>

namespace standoff::lua {
namespace {

/// The lowest two bits say what the others are.
enum class Kind : std::uint8_t { Integer, Boolean, String };
constexpr std::int64_t kKinds = 4;
constexpr std::int64_t kMostInteger = std::int64_t{1} << 61U;

constexpr Atom atom_of(Kind kind, std::int64_t content) {
  return Atom{content * kKinds + static_cast<std::int64_t>(kind)};
}
constexpr Kind kind_of(Atom atom) {
  return static_cast<Kind>(static_cast<std::int64_t>(atom) & (kKinds - 1));
}
constexpr std::int64_t content_of(Atom atom) {
  return static_cast<std::int64_t>(atom) >> 2U;
}

}  // namespace

std::optional<Atom> Atoms::read(lua_State* state, int index) {
  const int type = lua_type(state, index);
  if (type == LUA_TNUMBER) {
    int is_whole = 0;
    const std::int64_t number = lua_tointegerx(state, index, &is_whole);
    if (is_whole == 0 || number < -kMostInteger || number >= kMostInteger) return std::nullopt;
    return atom_of(Kind::Integer, number);
  }
  if (type == LUA_TBOOLEAN) return atom_of(Kind::Boolean, lua_toboolean(state, index));
  if (type != LUA_TSTRING) return std::nullopt;
  std::size_t length = 0;
  const char* const letters = lua_tolstring(state, index, &length);
  if (const auto found = known_.find({letters, length}); found != known_.end())
    return found->second;
  const Atom atom = atom_of(Kind::String, std::ssize(strings_));
  known_.emplace(strings_.emplace_back(letters, length), atom);
  return atom;
}

void Atoms::push(lua_State* state, Atom atom) const {
  if (kind_of(atom) == Kind::Integer) {
    lua_pushinteger(state, content_of(atom));
  } else if (kind_of(atom) == Kind::Boolean) {
    lua_pushboolean(state, static_cast<int>(content_of(atom)));
  } else {
    const std::string& text = strings_[static_cast<std::size_t>(content_of(atom))];
    lua_pushlstring(state, text.data(), text.size());
  }
}

tables::Scalar Atoms::value_of(Atom atom) const {
  if (kind_of(atom) == Kind::Integer) return content_of(atom);
  if (kind_of(atom) == Kind::Boolean) return content_of(atom) != 0;
  return strings_[static_cast<std::size_t>(content_of(atom))];
}

std::string describe_value(lua_State* state, int index) {
  switch (lua_type(state, index)) {
    case LUA_TNIL:
      return "nil";
    case LUA_TBOOLEAN:
      return lua_toboolean(state, index) != 0 ? "true" : "false";
    case LUA_TNUMBER:
      if (lua_isinteger(state, index) != 0) return std::to_string(lua_tointeger(state, index));
      return std::isnan(lua_tonumber(state, index)) ? "NaN"
                                                    : fmt::format("{}", lua_tonumber(state, index));
    case LUA_TSTRING:
      return fmt::format("\"{:.40}\"", lua_tostring(state, index));
    default:
      return fmt::format("a {}", luaL_typename(state, index));
  }
}

}  // namespace standoff::lua
