// Jokenpô in the arena: its agents by name, and its referee.
#pragma once

#include "games/arena/game.hpp"
#include "games/jokenpo/ensemble/options.hpp"
#include "games/jokenpo/exploit/learner.hpp"
#include "games/jokenpo/exploit/search_context.hpp"

namespace standoff::jokenpo {

class ArenaGame final : public arena::Game {
 public:
  /// With the goal of winning, a seat's payoff is -1 if the other wins the game, and else 0.
  ArenaGame(const Rules& rules, arena::Host host, Goal goal = Goal::Payoff);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Goal goal() const { return goal_; }
  /// What uniform play secures.
  [[nodiscard]] double value() const;

  using Game::enter;
  [[nodiscard]] arena::Entrant enter(const Response& response) const;

  [[nodiscard]] arena::GameResult play(std::span<const arena::Seat> seats,
                                       const statistics::StreamName& stream) const override;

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
  Goal goal_;
};

/// Empty if the spec names another agent. See `read_ensemble` for `model`.
std::optional<EnsembleSetup> ensemble_named(std::string_view spec, const Rules& rules,
                                            const FileReader& reader,
                                            const std::optional<std::filesystem::path>& model = {});

}  // namespace standoff::jokenpo
