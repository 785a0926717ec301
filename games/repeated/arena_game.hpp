// A repeated game in the arena. A turn is a round, and the higher total wins.
#pragma once

#include "games/arena/episode.hpp"
#include "games/repeated/agents.hpp"

namespace standoff::repeated {

class ArenaGame final : public arena::EpisodeGame {
 public:
  /// The settings are for `nash`.
  ArenaGame(const std::shared_ptr<const repeated::Game>& game, arena::Host host,
            bimatrix::Settings settings);

  [[nodiscard]] const repeated::Game& game() const { return *game_; }
  /// The best worst case of any strategy.
  [[nodiscard]] double security_level(Player seat) const;

  [[nodiscard]] std::unique_ptr<arena::Episode> start(
      std::span<const arena::Seat> seats) const override;
  [[nodiscard]] Bounds payoff_range(std::size_t seat) const override;
  [[nodiscard]] std::string action_name(const arena::View& view,
                                        std::size_t action) const override {
    return game_->stage().actions[player_in(view.seat)][action];
  }
  [[nodiscard]] std::string describe(const arena::View& view) const override;
  [[nodiscard]] std::string protocol_name() const override { return "matrix"; }
  [[nodiscard]] std::string options_json() const override;
  [[nodiscard]] std::string state_json(const arena::View& view) const override;

  [[nodiscard]] std::optional<arena::ExactChances> exact_chances(
      const arena::Entrant& first, const arena::Entrant& second) const override;
  [[nodiscard]] std::optional<std::array<double, 2>> exact_means(
      const arena::Entrant& first, const arena::Entrant& second) const override;

 private:
  [[nodiscard]] std::vector<std::pair<std::string, AgentMaker>> own_agents() const override;
  [[nodiscard]] arena::Entrant enter_mix(std::string_view list) const override;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const override;
  [[nodiscard]] arena::Entrant enter_policy(const arena::AgentSpec& spec) const override;
  [[nodiscard]] std::optional<arena::ExactChances> evaluate_entrants(const arena::Entrant& first,
                                                                     const arena::Entrant& second,
                                                                     bool wants_chances) const;

  std::shared_ptr<const repeated::Game> game_;
  bimatrix::Settings settings_;
};

}  // namespace standoff::repeated
