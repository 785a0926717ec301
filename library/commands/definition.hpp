// The commands as `run` knows them. Each has a file of its own.
#pragma once

#include "library/commands/analyses.hpp"

namespace standoff::commands {

struct Definition {
  /// With the parameters that it has in every game.
  Command command;
  /// Its last parameters, which follow those of a family.
  Parameters shared;
  Result (*run)(Job&);
  /// Whether it applies only to the families that have a Usage for it.
  bool is_by_family = true;
  /// The extensions that -o takes besides those of pages.
  std::vector<std::string> (*formats)(const Job&) = [](const Job&) {
    return std::vector<std::string>{".json", ".csv"};
  };
};

Definition define_solve();
Definition define_balance();
Definition define_export();
Definition define_exploit();
Definition define_eval();
Definition define_play();
Definition define_tournament();
Definition define_replay();
Definition define_odds();
Definition define_auction();
Definition define_report();
Definition define_list();

// `report` joins these parts of other commands into a scorecard.

/// The agent, then those of --against or else the game's baselines.
std::vector<arena::Entrant> enter_with_opponents(const Job& job, const arena::Game& game,
                                                 const std::string& agent);

struct MatchLength {
  std::int64_t games;
  std::int64_t matches;
};
/// What suits the slowest entrant.
MatchLength usual_length(std::span<const arena::Entrant> entrants);

/// Plays the game, and adds the seed and any forfeit to its document.
Played play_and_describe(Analyses& analyses, std::span<const arena::Entrant> entrants,
                         const arena::GameNumber& number, const Context& context);

/// Writes the result to the files of -o that `export` has not claimed, commits all files, and notes
/// in the result what reproduces it.
void save(Result& result, Job& job, std::vector<std::string> words);

}  // namespace standoff::commands
