// The report of `eval`.
#pragma once

#include "games/arena/evaluation.hpp"
#include "games/arena/exact_figures.hpp"
#include "reports/arena/parts.hpp"

namespace standoff::reports {

struct EvaluationRequest : ArenaRequest {
  /// The agent's seat in each match's first game, from 0.
  std::size_t seat = 0;
  /// Of a sequential test.
  double margin = 0;
  /// What `play` needs, besides the seed, to show one of these games again.
  std::vector<std::string> replay_flags{};
  /// A scorecard has chapters on exploitability and on a lost game.
  bool is_for_scorecard = false;
};

Document report_evaluation(const EvaluationRequest& request, const arena::Evaluation& evaluation,
                           const arena::ExactFigures& exact);

}  // namespace standoff::reports
