// How exploitable an agent is whose probabilities are unknown, judged from play alone.
#pragma once

#include "games/arena/evaluation.hpp"
#include "games/arena/exploit_request.hpp"
#include "games/matrix/arena_game.hpp"

namespace standoff::matrix_game {

struct Probe {
  /// Of the frequencies with which the agent answered uniform play.
  Exploitation observed;
  /// The opponent's action that is worst for those frequencies.
  std::size_t reply = 0;
  std::uint64_t learning_games = 0;
  /// After so many games the agent starts afresh.
  std::uint64_t match_length = 0;
  /// The agent's, against that reply.
  arena::Score score{};
  arena::Exploitability exploitability{};
};

/// Of a budget of usually 40,000 games, half is for watching the agent and half for scoring.
/// The reply is fixed, so an agent that reacts may be more exploitable than it shows.
Probe probe(const ArenaGame& game, const arena::Entrant& agent,
            const arena::ExploitRequest& request);

}  // namespace standoff::matrix_game
