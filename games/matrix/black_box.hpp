// How exploitable an agent is whose probabilities are unknown, judged from play alone.
#pragma once

#include "games/arena/evaluation.hpp"
#include "games/common/context.hpp"
#include "games/matrix/arena_game.hpp"

namespace standoff::matrix_game {

struct Probe {
  /// Of the frequencies with which the agent answered uniform play.
  Exploitation observed;
  /// The opponent's action that is worst for those frequencies.
  std::size_t reply = 0;
  /// In each half: so many matches, each with a fresh agent, of so many games.
  std::uint32_t matches = 0;
  std::uint64_t match_length = 0;
  /// The agent's, against that reply.
  arena::Score score{};
  arena::Exploitability exploitability{};
};

/// Half of the games watch the agent, and half score the reply; there are usually 40,000.
/// The reply is fixed, so an agent that reacts may be more exploitable than it shows.
Probe probe(const ArenaGame& game, const arena::Entrant& agent, Player seat,
            std::optional<std::uint64_t> games, const Context& context);

}  // namespace standoff::matrix_game
