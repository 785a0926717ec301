// The agents of a matrix game.
#pragma once

#include <memory>

#include "games/arena/agent_spec.hpp"
#include "games/arena/game.hpp"
#include "games/custom/matrix/mix.hpp"

namespace standoff::matrix_game {

/// Each method may throw arena::Forfeit.
class Bot : public arena::Agent {
 public:
  /// `ids` are those of the players in both seats.
  virtual std::size_t act(Player seat, Both<int> ids, statistics::Random& random) = 0;
  virtual void observe(Player /*seat*/, Both<std::size_t> /*actions*/) {}
  /// After that, while the result can still change.
  virtual void settle() {}
  virtual void end(arena::Result /*result*/, double /*payoff*/) {}
};

// The game must outlive these entrants.
arena::Entrant enter_mix(Mix mix);
arena::Entrant enter_human(const MatrixGame& game, const std::string& label,
                           const arena::Host& host);
arena::Entrant enter_jsonl(const MatrixGame& game, const arena::AgentSpec& spec,
                           const arena::Host& host);

/// Null unless the entrant comes from `enter_mix`.
std::shared_ptr<const Mix> mix_of(const arena::Entrant& entrant);

}  // namespace standoff::matrix_game
