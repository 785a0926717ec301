// The board as the arena plays it. A payoff is the share of the win less an even share, so a mean
// of +0.05 among four players is a win rate of 30%.
#pragma once

#include "games/board/engine/referee.hpp"

namespace standoff::board {

class ArenaGame final : public arena::Game {
 public:
  ArenaGame(Rules rules, arena::Host host);

  [[nodiscard]] const Rules& rules() const { return rules_; }

  [[nodiscard]] arena::GameResult play(std::span<const arena::Seat> seats,
                                       const StreamName& stream) const override;

  /// `before_turn`, if set, sees the state before each turn.
  arena::GameResult watch(std::span<const arena::Seat> seats, const StreamName& stream,
                          Watcher watcher,
                          const std::function<void(const State&)>& before_turn = {}) const;

 private:
  [[nodiscard]] arena::AgentForms agent_forms() const override;
  [[nodiscard]] arena::Entrant enter_built_in(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_command(const arena::AgentSpec& spec) const override;

  Rules rules_;
};

}  // namespace standoff::board
