// The agents of a user's game.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "games/arena/agent_spec.hpp"
#include "games/arena/game.hpp"
#include "games/custom/lua/model.hpp"
#include "games/tabular/agents.hpp"

namespace standoff::lua {

/// Every agent of such a game is one of these. `begin`, `act`, `observe` and `settle` may throw
/// arena::Forfeit.
class Bot : public arena::Agent {
 public:
  virtual void begin(Player seat, std::span<const int> ids, statistics::Random& random) = 0;
  virtual std::size_t act(int turn, StateId state, statistics::Random& random) = 0;
  virtual void observe(int /*turn*/, StateId /*state*/, std::size_t /*own*/,
                       std::size_t /*theirs*/) {}
  /// After the last turn, while the result can still change.
  virtual void settle() {}
  virtual void end(arena::Result /*result*/, double /*payoff*/) {}

  /// Null unless it can state its probabilities.
  [[nodiscard]] virtual const tabular::StatedPlay* stated(Player /*seat*/) const { return nullptr; }
  /// As tabular::ModelAgent::claim.
  [[nodiscard]] virtual std::optional<double> claim(int /*turn*/, StateId /*state*/) const {
    return std::nullopt;
  }
};

/// By seat. Neither may have a memory.
arena::Entrant enter_stated(std::array<tabular::StatedPlay, 2> plays);

tabular::StatedPlay uniform_play(const stochastic::Game& game, Player seat);

std::unique_ptr<Bot> bot_of(std::shared_ptr<tabular::ModelAgent> agent);

// The game must outlive these.
arena::Entrant enter_human(const arena::AgentSpec& spec, const Model& game,
                           const arena::Host& host);
arena::Entrant enter_jsonl(const arena::AgentSpec& spec, const Model& game,
                           const arena::Host& host);

}  // namespace standoff::lua
