// The duel in the arena: its agents by name, and its referee.
#pragma once

#include <memory>
#include <vector>

#include "games/arena/agent_spec.hpp"
#include "games/arena/game.hpp"
#include "games/duel/equilibrium.hpp"

namespace standoff::duel {

class ArenaGame final : public arena::Game {
 public:
  ArenaGame(const Rules& rules, arena::Host host);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Equilibrium& equilibrium() const { return equilibrium_; }

  [[nodiscard]] arena::Entrant enter(std::string_view spec) const override;
  arena::GameResult play(std::span<const arena::Seat> seats, const statistics::StreamName& stream,
                         arena::Histories* histories) const override;

 private:
  [[nodiscard]] arena::Entrant enter_built_in(const arena::AgentSpec& spec) const;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const;

  Rules rules_;
  arena::Host host_;
  Equilibrium equilibrium_;
};

}  // namespace standoff::duel
