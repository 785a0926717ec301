#include "games/lua/atoms.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <lua.hpp>
#include <mutex>
#include <string_view>
#include <unordered_set>

namespace standoff::lua {
namespace {

/// The lowest two bits say what the others are. A string's atom is its address, in which they are
/// free.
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

const std::string& string_of(Atom atom) {
  return *std::bit_cast<const std::string*>(static_cast<std::uintptr_t>(content_of(atom) * kKinds));
}

constexpr std::size_t kRecentStrings = 2048;
/// Lua may keep several copies of a longer string.
constexpr std::size_t kLongestShortString = 40;

}  // namespace

/// The strings are spread over several sets, so that threads seldom wait for each other.
class Atoms::Strings {
 public:
  Atom intern(std::string_view text) {
    Shard& shard = shards_[Hash()(text) % shards_.size()];
    const std::scoped_lock lock(shard.mutex);
    auto found = shard.texts.find(text);
    if (found == shard.texts.end()) found = shard.texts.emplace(text).first;
    const auto address = std::bit_cast<std::uintptr_t>(&*found);
    return atom_of(Kind::String, static_cast<std::int64_t>(address) / kKinds);
  }

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  struct alignas(128) Shard {
    std::mutex mutex;
    std::unordered_set<std::string, Hash, std::equal_to<>> texts;
  };
  std::array<Shard, 31> shards_;
};

Atoms::Atoms() : Atoms(std::make_shared<Strings>()) {}

Atoms::Atoms(std::shared_ptr<Strings> strings)
    : strings_(std::move(strings)), recent_(kRecentStrings) {}

std::optional<Atom> Atoms::read(lua_State* state) {
  const int type = lua_type(state, -1);
  if (type == LUA_TNUMBER) {
    int is_whole = 0;
    const std::int64_t number = lua_tointegerx(state, -1, &is_whole);
    if (is_whole == 0 || number < -kMostInteger || number >= kMostInteger) return std::nullopt;
    return atom_of(Kind::Integer, number);
  }
  if (type == LUA_TBOOLEAN) return atom_of(Kind::Boolean, lua_toboolean(state, -1));
  if (type == LUA_TSTRING) return read_string(state);
  return std::nullopt;
}

Atom Atoms::read_string(lua_State* state) {
  std::size_t length = 0;
  const char* const letters = lua_tolstring(state, -1, &length);
  if (length > kLongestShortString) return strings_->intern({letters, length});
  const std::size_t slot =
      (std::bit_cast<std::uintptr_t>(letters) * 0x9E3779B97F4A7C15 >> 32U) % kRecentStrings;
  Recent& recent = recent_[slot];
  if (recent.letters == letters) return recent.atom;

  if (holder_ == 0) {
    lua_createtable(state, kRecentStrings, 0);
    holder_ = luaL_ref(state, LUA_REGISTRYINDEX);
  }
  const Atom atom = strings_->intern({letters, length});
  lua_rawgeti(state, LUA_REGISTRYINDEX, holder_);
  lua_pushvalue(state, -2);
  lua_rawseti(state, -2, static_cast<lua_Integer>(slot) + 1);
  lua_pop(state, 1);
  recent = {letters, atom};
  return atom;
}

void push_atom(lua_State* state, Atom atom) {
  if (kind_of(atom) == Kind::Integer) {
    lua_pushinteger(state, content_of(atom));
  } else if (kind_of(atom) == Kind::Boolean) {
    lua_pushboolean(state, static_cast<int>(content_of(atom)));
  } else {
    lua_pushlstring(state, string_of(atom).data(), string_of(atom).size());
  }
}

tables::Scalar value_of(Atom atom) {
  if (kind_of(atom) == Kind::Integer) return content_of(atom);
  if (kind_of(atom) == Kind::Boolean) return content_of(atom) != 0;
  return string_of(atom);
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
