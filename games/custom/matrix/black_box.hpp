// How exploitable an agent is whose probabilities are unknown, judged from play alone.
#pragma once

#include "games/arena/evaluation.hpp"
#include "games/custom/matrix/arena_game.hpp"

namespace standoff::matrix_game {

struct ProbeRequest {
  Player seat = Player::First;
  /// Half of them watch the agent, and half score the reply; 40,000 if empty.
  std::optional<std::uint64_t> games{};
  std::uint64_t seed = 1;
  Threads threads{};
  Monitor monitor{};
};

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

/// The reply is fixed, so an agent that reacts may be more exploitable than it shows.
Probe probe(const ArenaGame& game, const arena::Entrant& agent, const ProbeRequest& request);

}  // namespace standoff::matrix_game
