#include "solvers/stochastic/reachability.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <unordered_map>

namespace standoff::stochastic {

Reachability::Reachability(const Game& game) : earliest_(game.state_count(), kNever) {
  const std::optional<int> turns = game.terms().turns;
  if (!turns) throw std::invalid_argument("this method needs a game with a turn limit");
  search_breadth_first(game);

  // If play can linger at the start, any line of play can be put off by a turn.
  const StateId start = game.terms().start;
  bool can_linger = false;
  game.for_each_successor(start, [&](StateId next) { can_linger |= next == start; });
  if (can_linger) {
    for (const StateId state : order_) {
      count_ += static_cast<std::uint64_t>(std::max(0, *turns - earliest_[state]));
    }
  } else {
    trace_layers(game, *turns);
  }
}

void Reachability::search_breadth_first(const Game& game) {
  order_.reserve(game.state_count());
  order_.push_back(game.terms().start);
  earliest_[order_.front()] = 0;
  for (std::size_t visited = 0; visited < order_.size(); ++visited) {
    const int next_turn = earliest_[order_[visited]] + 1;
    game.for_each_successor(order_[visited], [&](StateId next) {
      if (earliest_[next] != kNever) return;
      earliest_[next] = next_turn;
      order_.push_back(next);
    });
  }
  // Neighbouring numbers are close in memory, and usually alike.
  std::ranges::sort(order_, {}, [&](StateId state) { return std::pair(earliest_[state], state); });
}

void Reachability::trace_layers(const Game& game, int turns) {
  std::unordered_map<std::vector<bool>, std::size_t> seen;
  std::vector<std::uint64_t> sizes;
  std::vector<bool> layer(game.state_count());
  layer[game.terms().start] = true;
  while (std::ssize(layers_) < turns) {
    const auto [place, is_new] = seen.try_emplace(layer, layers_.size());
    if (!is_new) {
      cycle_start_ = place->second;
      break;
    }
    layers_.push_back(layer);
    sizes.push_back(0);
    layer.assign(layer.size(), false);
    for (const StateId state : order_) {
      if (!layers_.back()[state]) continue;
      ++sizes.back();
      game.for_each_successor(state, [&](StateId next) { layer[next] = true; });
    }
  }
  for (int turn = 0; turn < turns; ++turn) count_ += sizes[layer_of(turn)];
}

std::size_t Reachability::layer_of(int turn) const {
  const auto index = static_cast<std::size_t>(turn);
  if (index < layers_.size()) return index;
  return cycle_start_ + (index - cycle_start_) % (layers_.size() - cycle_start_);
}

std::span<const StateId> Reachability::select(int turn, std::span<const StateId> ordered,
                                              std::vector<StateId>& buffer) const {
  const std::span<const StateId> early(
      ordered.begin(), std::ranges::partition_point(
                           ordered, [&](StateId state) { return earliest_[state] <= turn; }));
  if (only_grows()) return early;
  buffer.clear();
  std::ranges::copy_if(early, std::back_inserter(buffer),
                       [&](StateId state) { return contains(turn, state); });
  return buffer;
}

}  // namespace standoff::stochastic
