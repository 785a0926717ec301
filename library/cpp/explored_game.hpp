// A user's stochastic game, once all its states are found.
#pragma once

#include <standoff/detail/numbered_game.hpp>

#include "games/tabular/tabular_game.hpp"
#include "library/cpp/boundary.hpp"

namespace standoff::v1::stochastic::detail {

/// Its states have no coordinates: only the user's code knows what they hold.
class Game final : public tabular::TabularGame {
 public:
  Game(core::stochastic::Game model, std::vector<int> earliest_turns,
       std::function<std::string(std::size_t)> describe);

  /// Without those that only the last turn leads to.
  [[nodiscard]] std::size_t played_states() const;
  [[nodiscard]] int earliest_turn(std::size_t state) const { return earliest_turns_[state]; }
  [[nodiscard]] std::string describe(std::size_t state) const { return describe_(state); }

  [[nodiscard]] tables::Coordinates coordinates(tabular::StateId /*state*/,
                                                Player /*seat*/) const override {
    return {};
  }
  [[nodiscard]] std::optional<tabular::StateId> find(std::span<const int> /*coordinates*/,
                                                     Player /*seat*/) const override {
    return std::nullopt;
  }

 private:
  std::vector<int> earliest_turns_;
  std::function<std::string(std::size_t)> describe_;
};

}  // namespace standoff::v1::stochastic::detail
