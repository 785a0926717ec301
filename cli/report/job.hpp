// What `report` shares between games.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "cli/shown_game.hpp"
#include "games/arena/evaluation.hpp"

namespace standoff::cli {

/// One game's report, under way.
struct ReportJob {
  const Arguments& arguments;
  /// The game and its options.
  std::string spec;
  const Output& output;
  arena::Host host;
  double effort = 1;
  /// Takes the report while all that it points into is alive.
  std::function<void(reports::Document)> finish;

  [[nodiscard]] std::uint64_t seed() const { return read_seed(arguments); }
  /// For a game that solves itself on the way: it can be cancelled, but does not move the bar.
  [[nodiscard]] arena::Host quiet_host() const {
    arena::Host quiet = host;
    quiet.monitor = host.monitor.part(0, 0);
    return quiet;
  }
  [[nodiscard]] bool wants_scorecard() const { return arguments.has("--agent"); }
};

using Reporter = void (*)(const ReportJob&);

/// A game's version of the command, with `own_flags` besides the usual ones.
Command game_report_command(std::vector<Parameter> own_flags, std::vector<std::string> examples,
                            Reporter reporter);

/// Runs `report` with the flags given, and delivers what the reporter finishes.
ExitStatus run_report(const Arguments& arguments, Reporter reporter);

/// The parts of a scorecard that differ by game.
struct ScorecardSteps {
  std::function<reports::Document(const arena::Entrant&, const Monitor&)> exploit;

  struct Replayed {
    reports::Document document;
    /// By entrant.
    std::vector<bool> has_lost;
  };
  /// Plays one game of `eval` again, with the entrants in the seats of its match's first game.
  using Replay = std::function<Replayed(std::span<const arena::Entrant>, const arena::GameNumber&,
                                        const Monitor&)>;
  Replay replay;
};

/// Adds any forfeit to the game's document. `tallies` is by entrant.
ScorecardSteps::Replayed replayed(reports::Document document,
                                  std::span<const arena::Entrant> entrants,
                                  std::span<const arena::Tally> tallies);

/// For a game that can be described from its histories.
ScorecardSteps::Replay replay_from_histories(
    const ReportJob& job, const arena::Game& game,
    std::function<reports::Document(const PlayedForShow&)> describe);

void report_scorecard(const ReportJob& job, const arena::Game& game, const ScorecardSteps& steps);

}  // namespace standoff::cli
