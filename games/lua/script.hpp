// A user's rules in Lua, with every answer checked. See docs/lua.md.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/common/text.hpp"
#include "games/lua/atoms.hpp"
#include "games/lua/sandbox.hpp"
#include "games/lua/script_options.hpp"
#include "games/lua/shared_tables.hpp"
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
  /// Two outcomes that nothing tells apart, which may be a mistake.
  std::optional<SharedTable> repeat{};

  [[nodiscard]] std::uint32_t fingerprint() const;
};

/// Every fault of the script throws a ScriptError; a bad option, an InputError.
class Script {
 public:
  /// `spec` and `host` must outlive it.
  Script(const Named& spec, std::string_view source, const arena::Host& host)
      : Script(spec, source, host, Atoms(), Printing::On) {}

  /// Loads the script into a new interpreter, without printing. The two have the same atoms. It may
  /// be called on any thread.
  [[nodiscard]] std::unique_ptr<Script> load_again() const;

  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] const stochastic::Terms& terms() const { return terms_; }
  /// In alphabetical order. A state is an atom for each.
  [[nodiscard]] const std::vector<std::string>& fields() const { return fields_; }
  [[nodiscard]] const std::vector<Atom>& start() const { return start_; }
  [[nodiscard]] const std::vector<OptionHelp>& options() const { return options_.asked(); }

  [[nodiscard]] bool is_guest() const { return host_.reader.guest(spec_.name) != nullptr; }
  [[nodiscard]] bool has_observe() const { return observe_.has_value(); }
  [[nodiscard]] int line_of_actions() const { return actions_.line; }
  [[nodiscard]] int line_of_step() const { return step_.line; }
  /// What its author should know, though the script loads. Each is one sentence without an end.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  /// Notes all that its functions can see, such as global variables. A script that is loaded again
  /// has done so.
  void note_memory() { first_memory_ = fingerprint_of_memory(); }
  /// Whether any of that has changed since.
  bool remembers() { return fingerprint_of_memory() != first_memory_; }
  /// What its interpreter holds, garbage included.
  [[nodiscard]] std::size_t bytes() const { return sandbox_.bytes(); }
  [[nodiscard]] bool has_printed() const { return sandbox_.lines_printed() > lines_on_loading_; }
  /// While it is off, outcomes are not searched for shared tables either.
  void set_printing(Printing printing) { sandbox_.set_printing(printing); }
  /// Lets a step be given the table that an earlier one had. Only a script that remembers can tell.
  void reuse_tables(bool is_on) { reuses_tables_ = is_on; }
  /// Sets how many instructions may be watched for shared tables, which is slow. Each step adds
  /// one.
  void allow_watching(std::int64_t instructions) { watch_allowance_ = instructions; }
  [[nodiscard]] std::int64_t watch_allowance() const { return watch_allowance_; }
  static constexpr std::int64_t kFirstWatchAllowance = 200'000;

  /// Replaces the contents of `actions`.
  void actions(std::span<const Atom> state, Player player, std::vector<Atom>& actions);

  /// The pairs of actions are counted row by row.
  struct Cells {
    std::size_t begin = 0;
    std::size_t end = 0;
  };
  /// Visits the outcomes of each of those pairs.
  void step(std::span<const Atom> state, std::span<const Atom> rows, std::span<const Atom> columns,
            Cells cells, const std::function<void(const Outcomes&)>& visit);

  /// The word that a player learns on arriving in a state. `actions` is theirs and then the
  /// player's own, or empty at the start.
  std::optional<std::string> observe(std::span<const Atom> state, Player player,
                                     std::span<const Atom> actions);

 private:
  struct Function {
    int reference = 0;
    int line = 0;
  };

  Script(const Named& spec, std::string_view source, const arena::Host& host, Atoms atoms,
         Printing printing);

  std::uint64_t fingerprint_of_memory();
  void read_rules(lua_State* lua);
  void read_start(lua_State* lua);
  void push_fields(lua_State* lua, std::span<const Atom> state);
  void push_state(lua_State* lua) const;
  void fill_state(lua_State* lua) const;
  void renew_state(lua_State* lua);
  void push_step(lua_State* lua, Atom row, Atom column) const;
  [[nodiscard]] int handler() const { return 2 * static_cast<int>(fields_.size()) + 1; }
  void check_shared_tables(lua_State* lua, Atom row, Atom column);
  void read_outcomes(lua_State* lua);
  void read_outcome(lua_State* lua, bool needs_chance);
  void read_state(lua_State* lua, int line, std::span<Atom> state);
  static Function take_function(lua_State* lua, const char* name, const char* parameters);

  const Named& spec_;
  std::string source_;
  const arena::Host& host_;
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
  /// The table that holds each outcome's state, or else the outcome's own.
  std::vector<const void*> tables_;
  /// Where Lua has each field's name, while `push_fields` keeps them on the stack.
  std::vector<const void*> names_;
  std::uint64_t first_memory_ = 0;
  int lines_on_loading_ = 0;
  bool reuses_tables_ = false;
  std::int64_t watch_allowance_ = kFirstWatchAllowance;
};

/// Whether the text can stand in a key: it is not empty, and has no white space or control
/// character.
inline bool is_one_word(std::string_view text) {
  return !text.empty() && trim(text) == text &&
         std::ranges::none_of(text, [](unsigned char letter) { return letter <= ' '; });
}

}  // namespace standoff::lua
