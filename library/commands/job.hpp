// What a command works with: its arguments, read into typed settings, and its files.
#pragma once

#include "games/arena/evaluation.hpp"
#include "games/arena/exploit_request.hpp"
#include "games/common/context.hpp"
#include "library/commands/output_files.hpp"
#include "library/commands/run.hpp"
#include "reports/render/render.hpp"
#include "solvers/stochastic/settings.hpp"

namespace standoff::commands {

// Groups of parameters that several commands take. A Job reads them all.

Parameter game_parameter();
Parameter agent_parameter();
Parameter seat_parameter();
Parameter effort_parameter();
/// --seed, --threads and --encoding. Every command takes them, so that a script can always pass
/// them.
Parameters run_parameters();
/// --tolerance and --solver.
Parameters solver_parameters();
/// --move-time and --start-time.
Parameters host_parameters();
/// --max-states, --max-instructions and --max-memory.
Parameters script_parameters();
/// --journal and --shard.
Parameters journal_parameters();
/// --output, --json and --decimal-comma.
Parameters output_parameters(
    std::string file_help =
        "also write a .html, .md, .json or .csv file, or the first chart as .svg; repeatable");

/// More games in one match would overflow the learners' counts.
inline constexpr Range<std::int64_t> kGames{1, 1'000'000'000};
inline constexpr Range<std::int64_t> kRepeats{1, 100'000'000};

/// One call of a command, with the shared flags read and checked. A flag that does nothing for a
/// game is still an error if its value is bad.
struct Job {
  /// The session must outlive it.
  Job(Command described, Arguments given, const Session& front_end);

  /// As it applies to the game.
  Command command;
  Arguments arguments;
  const Session& session;
  Files files;

  Context context;
  /// From 0. `open_game` refuses one that the game lacks, so in a game of two it is also `seat`.
  std::size_t seat_index;
  Player seat;
  stochastic::Settings solver;
  /// Its reader tells `files` of each input.
  arena::Host host;
  reports::DecimalMark decimal_mark;

  void begin_stage(std::string_view name) const {
    if (session.begin_stage) session.begin_stage(name);
  }
  [[nodiscard]] bool has_guests() const { return session.guests && !session.guests->empty(); }
  /// Throws an InputError that gives the reason, if one of the flags was given.
  void refuse_flags(std::initializer_list<std::string_view> flags, std::string_view reason) const;
  /// The value of a flag whose choices are in its description, as `a|b`. The first is the default.
  [[nodiscard]] std::string choice(std::string_view flag) const;
  /// All but the numbers of games and repeats.
  [[nodiscard]] arena::RunSettings run_settings() const;
  /// For judging from play. An explicit --games is played in full.
  [[nodiscard]] arena::Stopping stopping() const;
  /// From the flags of `exploit`. One that the game lacks was refused before.
  [[nodiscard]] arena::ExploitRequest exploit_request(const Context& part) const;
  /// Those of the host's flags that were given, as words.
  [[nodiscard]] std::vector<std::string> host_flags() const;
};

}  // namespace standoff::commands
