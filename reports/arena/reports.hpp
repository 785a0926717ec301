// The reports on the arena's games and runs.
#pragma once

#include "games/arena/episode.hpp"
#include "games/arena/evaluation.hpp"
#include "games/arena/tournament.hpp"
#include "reports/arena/parts.hpp"
#include "reports/document.hpp"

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
  /// Whether a command line can name the game and the agents. It cannot if they live in a program.
  bool can_be_typed = true;
};

Document report_evaluation(const EvaluationRequest& request, const arena::Evaluation& evaluation,
                           const arena::ExactFigures& exact);

Document report_tournament(const ArenaRequest& request, const arena::Tournament& tournament);

/// It lists each turn's actions. Its JSON holds the transcript, so that `replay` can read it.
Document report_episode(const arena::EpisodeGame& game, const arena::PlayedGame& played);

}  // namespace standoff::reports
