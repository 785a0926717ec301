// A matrix game as the arena plays it. A game is one move, and the higher payoff wins it.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include "games/matrix/exploitation.hpp"
#include "games/matrix/one_move_game.hpp"

namespace standoff::matrix_game {

/// What a `jsonl:` bot is told about the game.
nlohmann::json options_of(const MatrixGame& game);

class ArenaGame final : public OneMoveGame {
 public:
  /// The settings are for `nash` and for the value.
  ArenaGame(std::shared_ptr<const MatrixGame> game, arena::Host host, bimatrix::Settings settings);

  [[nodiscard]] const MatrixGame& game() const { return *game_; }

  [[nodiscard]] std::unique_ptr<arena::Episode> start(
      std::span<const arena::Seat> seats) const override;
  [[nodiscard]] Bounds payoff_range(std::size_t seat) const override;
  [[nodiscard]] std::string options_json() const override;

  /// In a constant-sum game, the value.
  [[nodiscard]] Bracket security_level(Player seat) const;

  /// Of the agents' average. Throws an InputError unless each has known probabilities in that seat.
  [[nodiscard]] Exploitation exploit(std::span<const arena::Entrant> field, Player seat) const;

  [[nodiscard]] std::optional<arena::Exploitability> quick_exploitability(
      const arena::Entrant& entrant, Player seat) const override;
  /// With `first` in seat 1.
  [[nodiscard]] std::optional<arena::ExactChances> exact_chances(
      const arena::Entrant& first, const arena::Entrant& second) const override;

 private:
  class OneMove;
  struct Outcome {
    Both<double> payoffs;
    Both<arena::Result> results;
  };

  [[nodiscard]] std::vector<Strategy> equilibrium_strategies() const override;
  [[nodiscard]] Mix mix_from(std::span<const StatedChance> chances,
                             const std::string& owner) const override {
    return {*game_, chances, owner};
  }

  [[nodiscard]] Outcome outcome_of(Both<std::size_t> actions) const;

  /// Solves the game on the first call, which must not be concurrent.
  [[nodiscard]] const Equilibrium& equilibrium() const;

  std::shared_ptr<const MatrixGame> game_;
  bimatrix::Settings settings_;
  /// Row by row; empty for a large game.
  std::vector<Outcome> outcomes_;
  mutable std::optional<Equilibrium> equilibrium_;
};

}  // namespace standoff::matrix_game
