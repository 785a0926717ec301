// The whole analysis of the duel, for `report`.
#pragma once

#include <optional>
#include <vector>

#include "games/arena/tournament.hpp"
#include "games/duel/arena_game.hpp"
#include "games/duel/cbeta_fit.hpp"
#include "games/tabular/shrink.hpp"

namespace standoff::duel {

struct Survey {
  /// Empty unless the rules are those that cβ modelled, but for the turn limit.
  std::optional<CbetaComparison> cbeta;
  std::vector<arena::Entrant> baselines;
  /// By baseline.
  std::vector<arena::Exploitability> exploitabilities;
  /// The contest's entries, and how both of their tournaments were run.
  std::vector<arena::Entrant> field;
  arena::RunSettings run;
  arena::Tournament elimination;
  arena::Tournament round_robin;
  /// For the second seat.
  tabular::ExportedTable table;
};

/// The effort multiplies the games played. The game must outlive the result.
Survey survey(const ArenaGame& game, const Context& context);

}  // namespace standoff::duel
