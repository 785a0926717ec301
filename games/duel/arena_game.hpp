// The duel in the arena: its agents by name, and its referee.
#pragma once

#include <memory>
#include <vector>

#include "games/duel/equilibrium.hpp"
#include "games/duel/model.hpp"
#include "games/tabular/tabular_arena.hpp"

namespace standoff::duel {

class ArenaGame final : public tabular::TabularArena {
 public:
  ArenaGame(const Rules& rules, arena::Host host);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Equilibrium& equilibrium() const { return equilibrium_; }

  [[nodiscard]] arena::GameResult play(std::span<const arena::Seat> seats,
                                       const statistics::StreamName& stream) const override;

  /// Truncated where the equilibrium's table is.
  [[nodiscard]] const tabular::TabularGame& tabular() const override;
  [[nodiscard]] const tabular::Equilibrium& solved() const override;
  [[nodiscard]] std::unique_ptr<arena::Agent> adopt(std::unique_ptr<arena::Bot> bot) const override;
  [[nodiscard]] std::optional<arena::Policy> policy_of(const arena::Entrant& entrant,
                                                       Player seat) const override;

  [[nodiscard]] std::optional<Revealed> revealed(const arena::Entrant& entrant,
                                                 Player seat) const override;

  [[nodiscard]] std::optional<arena::Exploitability> quick_exploitability(
      const arena::Entrant& entrant, Player seat) const override;
  [[nodiscard]] std::optional<arena::ExactChances> exact_chances(
      const arena::Entrant& first, const arena::Entrant& second) const override;

 private:
  [[nodiscard]] arena::AgentForms agent_forms() const override;
  [[nodiscard]] arena::Entrant enter_built_in(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_command(const arena::AgentSpec& spec) const override;

  Rules rules_;
  Equilibrium equilibrium_;
  mutable std::once_flag modelled_;
  mutable std::unique_ptr<Model> model_;
};

}  // namespace standoff::duel
