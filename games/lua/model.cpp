#include "games/lua/model.hpp"

#include <algorithm>
#include <numeric>

namespace standoff::lua {

Model::Model(std::array<tables::Legend, 2> legends, stochastic::Game model,
             std::vector<int> coordinates, std::array<Menus, 2> menus)
    : TabularGame(std::move(legends), std::move(model)),
      coordinates_(std::move(coordinates)),
      menus_(std::move(menus)),
      in_order_(this->model().state_count()) {
  std::iota(in_order_.begin(), in_order_.end(), 0);
  std::ranges::sort(in_order_, std::ranges::lexicographical_compare,
                    [this](StateId state) { return coordinates_of(state); });
}

std::span<const int> Model::coordinates_of(StateId state) const {
  const std::size_t fields = legend().fields.size();
  return std::span(coordinates_).subspan(state * fields, fields);
}

tables::Coordinates Model::coordinates(StateId state, Player /*seat*/) const {
  const std::span<const int> coordinates = coordinates_of(state);
  return {coordinates.begin(), coordinates.end()};
}

std::optional<StateId> Model::find(std::span<const int> coordinates, Player /*seat*/) const {
  const auto found =
      std::ranges::lower_bound(in_order_, coordinates, std::ranges::lexicographical_compare,
                               [this](StateId state) { return coordinates_of(state); });
  if (found == in_order_.end() || !std::ranges::equal(coordinates_of(*found), coordinates))
    return std::nullopt;
  return *found;
}

std::size_t Model::legend_index(StateId state, Player seat, std::size_t action) const {
  const Menus& menus = menus_[seat_of(seat)];
  return menus.lists[menus.of_state[state]][action];
}

}  // namespace standoff::lua
