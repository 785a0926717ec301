// Integers, booleans and strings from a script, each in one word, so that states are quick to
// compare.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "games/tables/legend.hpp"

struct lua_State;

namespace standoff::lua {

enum class Atom : std::int64_t {};

class Atoms {
 public:
  /// Empty unless the value is a string, a boolean or a whole number of up to 62 bits.
  std::optional<Atom> read(lua_State* state, int index);
  void push(lua_State* state, Atom atom) const;
  [[nodiscard]] tables::Scalar value_of(Atom atom) const;

 private:
  std::deque<std::string> strings_;
  std::unordered_map<std::string_view, Atom> known_;
};

/// Such as "nil", "a table" or "2.5", for messages.
std::string describe_value(lua_State* state, int index);

}  // namespace standoff::lua
