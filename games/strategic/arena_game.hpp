// A game of three to six players as the arena plays it. A game is one move for each seat.
#pragma once

#include "games/arena/episode.hpp"
#include "games/matrix/matrix_game.hpp"
#include "solvers/normal_form/equilibria.hpp"

namespace standoff::strategic {

using matrix_game::StrategicGame;

class ArenaGame final : public arena::EpisodeGame {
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
  [[nodiscard]] std::string action_name(const arena::View& view,
                                        std::size_t action) const override {
    return game_->actions[view.seat][action];
  }
  [[nodiscard]] std::string describe(const arena::View& view) const override {
    return "You are " + game_->players[view.seat];
  }
  [[nodiscard]] bool is_one_move() const override { return true; }
  [[nodiscard]] std::string protocol_name() const override { return "matrix"; }
  [[nodiscard]] std::string options_json() const override;

  [[nodiscard]] std::optional<arena::ExactChances> exact_chances_among(
      const arena::Entrant& agent, std::size_t seat, const arena::Entrant& opponent) const override;

 private:
  [[nodiscard]] std::vector<std::pair<std::string, AgentMaker>> own_agents() const override;
  [[nodiscard]] arena::Entrant enter_mix(std::string_view list) const override;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_policy(const arena::AgentSpec& spec) const override;

  std::shared_ptr<const StrategicGame> game_;
  normal_form::Settings settings_;
  std::vector<double> payoffs_;
  std::vector<Bounds> ranges_;
};

}  // namespace standoff::strategic
