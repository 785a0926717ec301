// A matrix game as the arena plays it. A game is one move, and the higher payoff wins it.
#pragma once

#include "games/arena/game.hpp"
#include "games/custom/matrix/exploitation.hpp"

namespace standoff::matrix_game {

class ArenaGame final : public arena::Game {
 public:
  /// The settings are for `nash` and for the value.
  ArenaGame(MatrixGame game, arena::Host host, bimatrix::Settings settings);

  [[nodiscard]] const MatrixGame& game() const { return game_; }

  /// A history is the name of the action, or empty after a forfeit.
  arena::GameResult play(std::span<const arena::Seat> seats, const statistics::StreamName& stream,
                         arena::Histories* histories) const override;

  /// In a constant-sum game, the value.
  [[nodiscard]] Bracket security_level(Player seat) const;

  /// Throws an InputError unless the entrant has known probabilities in that seat.
  [[nodiscard]] Exploitation exploit(const arena::Entrant& entrant, Player seat) const;

  [[nodiscard]] std::optional<arena::Exploitability> quick_exploitability(
      const arena::Entrant& entrant, Player seat) const override;
  /// With `first` in seat 1.
  [[nodiscard]] std::optional<arena::ExactChances> exact_chances(
      const arena::Entrant& first, const arena::Entrant& second) const override;

 private:
  struct Outcome {
    Both<double> payoffs;
    Both<arena::Result> results;
  };

  [[nodiscard]] arena::AgentForms agent_forms() const override;
  [[nodiscard]] arena::Entrant enter_built_in(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_command(const arena::AgentSpec& spec) const override;

  [[nodiscard]] Outcome outcome_of(Both<std::size_t> actions) const;
  [[nodiscard]] Outcome outcome_of_forfeits(Both<bool> has_forfeited) const;
  /// Solves the game on the first call, which must not be concurrent.
  [[nodiscard]] const Equilibrium& equilibrium() const;

  MatrixGame game_;
  arena::Host host_;
  bimatrix::Settings settings_;
  /// Row by row; empty for a large game.
  std::vector<Outcome> outcomes_;
  mutable std::optional<Equilibrium> equilibrium_;
};

}  // namespace standoff::matrix_game
