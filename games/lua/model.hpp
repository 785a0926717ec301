// A user's game once all its states are known. The script is no longer needed.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/tabular/tabular_game.hpp"

namespace standoff::lua {

using stochastic::StateId;

/// States are numbered outwards from the start, and look the same from both seats.
class Model final : public tabular::TabularGame {
 public:
  /// One seat's actions in each state, as indices into its legend. States share equal lists.
  struct Menus {
    std::vector<std::vector<std::uint32_t>> lists;
    std::vector<std::uint32_t> of_state;
  };

  /// `coordinates` holds all states' end to end.
  Model(std::array<tables::Legend, 2> legends, stochastic::Game model, std::vector<int> coordinates,
        std::array<Menus, 2> menus);

  [[nodiscard]] tables::Coordinates coordinates(StateId state, Player seat) const override;
  [[nodiscard]] std::optional<StateId> find(std::span<const int> coordinates,
                                            Player seat) const override;
  [[nodiscard]] std::size_t legend_index(StateId state, Player seat,
                                         std::size_t action) const override;

  /// As --state takes it.
  [[nodiscard]] std::string name_of(StateId state) const {
    return tabular::describe({std::nullopt, coordinates(state, Player::First)}, legend());
  }

 private:
  [[nodiscard]] std::span<const int> coordinates_of(StateId state) const;

  std::vector<int> coordinates_;
  std::array<Menus, 2> menus_;
  std::vector<StateId> in_order_;
};

/// The outcome with this number among those of a pair of actions.
inline stochastic::Outcome outcome_of(const stochastic::Game& game, stochastic::Transition cell,
                                      std::size_t index) {
  return cell.is_lottery() ? game.lottery(cell.lottery())[index]
                           : stochastic::Outcome{.next = cell.state()};
}

}  // namespace standoff::lua
