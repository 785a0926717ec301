// A user's rules in Lua, with every answer checked. See docs/lua.md.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/common/text.hpp"
#include "games/lua/atoms.hpp"
#include "games/lua/sandbox.hpp"
#include "games/lua/script_options.hpp"
#include "solvers/stochastic/game.hpp"

namespace standoff::lua {

/// What `step` returned.
struct Outcomes {
  struct One {
    double chance = 1;
    double reward = 0;
    /// Where its state starts in `states`; empty if the game ends.
    std::optional<std::size_t> state{};
  };
  std::vector<One> list;
  std::vector<Atom> states;
};

/// Every fault of the script throws a ScriptError; a bad option, an InputError.
class Script {
 public:
  /// `host` must outlive it.
  Script(const Named& spec, std::string_view source, const arena::Host& host);

  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] const stochastic::Terms& terms() const { return terms_; }
  /// In alphabetical order. A state is an atom for each.
  [[nodiscard]] const std::vector<std::string>& fields() const { return fields_; }
  [[nodiscard]] const std::vector<Atom>& start() const { return start_; }
  [[nodiscard]] const Atoms& atoms() const { return atoms_; }
  [[nodiscard]] const std::vector<OptionHelp>& options() const { return options_.asked(); }

  [[nodiscard]] bool has_observe() const { return observe_.has_value(); }
  [[nodiscard]] int line_of_actions() const { return actions_.line; }
  [[nodiscard]] int line_of_step() const { return step_.line; }
  /// What its author should know, though the script works. Each is one sentence without an end.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  /// A hash of all that the functions can remember between calls, such as global variables.
  std::uint64_t fingerprint_of_memory();
  /// From now on `print` writes nothing, and outcomes are not searched for shared tables.
  void begin_asking_again() { sandbox_.set_printing(false); }

  std::vector<Atom> actions(std::span<const Atom> state, Player player);

  /// Visits the outcomes of each pair of actions, row by row.
  void step(std::span<const Atom> state, std::span<const Atom> rows, std::span<const Atom> columns,
            const std::function<void(const Outcomes&)>& visit);

  /// The word that a player learns on arriving in a state. `actions` is theirs and then the
  /// player's own, or empty at the start.
  std::optional<std::string> observe(std::span<const Atom> state, Player player,
                                     std::span<const Atom> actions);

 private:
  struct Function {
    int reference = 0;
    int line = 0;
  };

  void read_rules(lua_State* lua);
  void read_start(lua_State* lua);
  void push_names(lua_State* lua) const;
  void push_state(lua_State* lua, std::span<const Atom> state) const;
  void push_step(lua_State* lua, std::span<const Atom> state, Atom row, Atom column) const;
  void check_shared_tables(lua_State* lua, std::span<const Atom> state, Atom row, Atom column);
  void read_outcomes(lua_State* lua);
  void read_outcome(lua_State* lua, bool needs_chance);
  void read_state(lua_State* lua, int line, std::span<Atom> state);
  static Function take_function(lua_State* lua, const char* name, const char* parameters);

  ScriptOptions options_;
  Atoms atoms_;
  Sandbox sandbox_;
  std::string title_;
  stochastic::Terms terms_;
  std::vector<std::string> fields_;
  std::vector<Atom> start_;
  Function actions_;
  Function step_;
  std::optional<Function> observe_;
  Outcomes outcomes_;
  std::vector<std::string> notes_;
  bool has_noted_sharing_ = false;
  /// How many more instructions may be watched, which is slow. Each step adds to it.
  std::int64_t watch_allowance_ = 200'000;
};

/// Whether the text can stand in a key: it is not empty, and has no white space or control
/// character.
inline bool is_one_word(std::string_view text) {
  return !text.empty() && trim(text) == text &&
         std::ranges::none_of(text, [](unsigned char letter) { return letter <= ' '; });
}

}  // namespace standoff::lua
