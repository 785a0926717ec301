// The parameters of the commands that play games, each beside its reader.
#pragma once

#include "cli/command.hpp"
#include "cli/progress_bar.hpp"
#include "games/arena/run.hpp"

namespace standoff::cli {

/// More games in one match would overflow the learners' counts.
inline constexpr Range<std::int64_t> kGames{1, 1'000'000'000};
inline constexpr Range<std::int64_t> kRepeats{1, 100'000'000};

/// --max-states, --max-instructions and --max-memory.
std::vector<Parameter> script_parameters();

/// --move-time and --start-time.
std::vector<Parameter> host_parameters();
/// The host talks to a person on standard error and standard input. `bar` must outlive it.
arena::Host read_host(const Arguments& arguments, ProgressBar& bar);
/// Those of both kinds of flag that were given, as words.
std::vector<std::string> host_flags(const Arguments& arguments);

/// --journal and --shard.
std::vector<Parameter> journal_parameters();
/// All but the numbers of games and repeats.
arena::RunSettings read_run_settings(const Arguments& arguments, const arena::Host& host);
/// A command that takes those flags, and that says how to go on if it is interrupted.
std::function<ExitStatus(const Arguments&)> resumable(ExitStatus (*run)(const Arguments&));

/// The agent, then those of --against or else the game's baselines.
std::vector<arena::Entrant> enter_with_opponents(const Arguments& arguments,
                                                 const arena::Game& game, const std::string& agent);

struct MatchLength {
  std::int64_t games;
  std::int64_t matches;
};

/// What suits the slowest entrant.
MatchLength usual_length(std::span<const arena::Entrant> entrants);

/// The files that no output may replace.
std::vector<std::filesystem::path> inputs_of(std::span<const arena::Entrant> entrants,
                                             std::span<const std::filesystem::path> others = {});

}  // namespace standoff::cli
