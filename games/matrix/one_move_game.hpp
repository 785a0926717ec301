// What the arena's games of one move have in common, for any number of players.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/arena/episode.hpp"
#include "games/matrix/mix.hpp"

namespace standoff::matrix_game {

/// Any agent of it that states its probabilities is a `Mix`.
class OneMoveGame : public arena::EpisodeGame {
 public:
  [[nodiscard]] std::string action_name(const arena::View& view, std::size_t action) const final {
    return actions_[view.seat][action];
  }
  [[nodiscard]] std::string describe(const arena::View& view) const final {
    return "You are " + players_[view.seat];
  }
  [[nodiscard]] bool is_one_move() const final { return true; }
  [[nodiscard]] std::string protocol_name() const final { return "matrix"; }
  [[nodiscard]] arena::View view_of(std::size_t seat) const {
    return {.seat = seat, .actions = actions_[seat].size()};
  }

 protected:
  /// Both lists are by seat.
  OneMoveGame(Names players, std::vector<Names> actions)
      : players_(std::move(players)), actions_(std::move(actions)) {}

  [[nodiscard]] arena::AgentForms agent_forms() const final;

 private:
  /// By seat.
  [[nodiscard]] virtual std::vector<Strategy> equilibrium_strategies() const = 0;
  /// `owner` is named in messages.
  [[nodiscard]] virtual Mix mix_from(std::span<const StatedChance> chances,
                                     const std::string& owner) const = 0;

  [[nodiscard]] std::vector<std::pair<std::string, AgentMaker>> own_agents() const final;
  [[nodiscard]] arena::Entrant enter_mix(std::string_view list) const final;
  [[nodiscard]] arena::Entrant enter_file(const arena::AgentSpec& spec) const final;
  [[nodiscard]] arena::Entrant enter_policy(const arena::AgentSpec& spec) const final;

  Names players_;
  std::vector<Names> actions_;
};

}  // namespace standoff::matrix_game
