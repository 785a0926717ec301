// Integers, booleans and strings from a script, each in one word, so that states are quick to
// compare.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/tables/legend.hpp"

struct lua_State;

namespace standoff::lua {

/// A string's atom is valid while the `Atoms` that read it, or a copy of them, lives. The order of
/// atoms differs between runs.
enum class Atom : std::int64_t {};

void push_atom(lua_State* state, Atom atom);
tables::Scalar value_of(Atom atom);

/// Reads the values of one interpreter. Those made by `for_another_interpreter` give the same
/// string the same atom, on any thread.
class Atoms {
 public:
  Atoms();
  [[nodiscard]] Atoms for_another_interpreter() const { return Atoms(strings_); }

  /// Reads the top of the stack. Empty unless it is a string, a boolean or a whole number of up to
  /// 62 bits.
  std::optional<Atom> read(lua_State* state);

 private:
  class Strings;
  struct Recent {
    const char* letters = nullptr;
    Atom atom{};
  };

  explicit Atoms(std::shared_ptr<Strings> strings);
  Atom read_string(lua_State* state);

  std::shared_ptr<Strings> strings_;
  /// Lua keeps one copy of each short string, so its address tells it while we hold on to it.
  std::vector<Recent> recent_;
  /// Where Lua's registry has the table that holds on to them, or 0.
  int holder_ = 0;
};

/// Such as "nil", "a table" or "2.5", for messages.
std::string describe_value(lua_State* state, int index);

}  // namespace standoff::lua
