// A game of three to six players as the arena plays it. A game is one move for each seat.
#pragma once

#include "games/matrix/matrix_game.hpp"
#include "games/matrix/one_move_game.hpp"
#include "solvers/normal_form/equilibria.hpp"

namespace standoff::strategic {

using matrix_game::StrategicGame;

class ArenaGame final : public matrix_game::OneMoveGame {
 public:
  /// The settings are for `nash`. Throws an InputError if the game has too many players.
  ArenaGame(std::shared_ptr<const StrategicGame> game, arena::Host host,
            normal_form::Settings settings);

  [[nodiscard]] const StrategicGame& game() const { return *game_; }
  /// By seat, rounded.
  [[nodiscard]] std::span<const double> payoffs(std::size_t outcome) const {
    return std::span(payoffs_).subspan(outcome * facts().seats, facts().seats);
  }

  [[nodiscard]] std::unique_ptr<arena::Episode> start(
      std::span<const arena::Seat> seats) const override;
  [[nodiscard]] Bounds payoff_range(std::size_t seat) const override { return ranges_[seat]; }
  [[nodiscard]] std::string options_json() const override;

  [[nodiscard]] std::optional<arena::ExactChances> exact_chances_among(
      const arena::Entrant& agent, std::size_t seat, const arena::Entrant& opponent) const override;

 private:
  [[nodiscard]] std::vector<matrix_game::Strategy> equilibrium_strategies() const override;
  [[nodiscard]] matrix_game::Mix mix_from(std::span<const matrix_game::StatedChance> chances,
                                          const std::string& owner) const override {
    return {game_->actions, chances, owner};
  }

  std::shared_ptr<const StrategicGame> game_;
  normal_form::Settings settings_;
  std::vector<double> payoffs_;
  std::vector<Bounds> ranges_;
};

}  // namespace standoff::strategic
