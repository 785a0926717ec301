#include "solvers/stochastic/reachability.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <unordered_map>

namespace standoff::stochastic {

Reachability::Reachability(const Game& game) : earliest_(game.state_count(), kNever) {
  const std::optional<int> turns = game.terms().turns;
  if (!turns) throw std::invalid_argument("this method needs a game with a turn limit");
  turns_ = *turns;
  search_breadth_first(game);

  // If play can linger at the start, any line of play can be put off by a turn.
  const StateId start = game.terms().start;
  bool can_linger = false;
  game.for_each_successor(start, [&](StateId next) { can_linger |= next == start; });
  if (!can_linger) trace_layers(game);
  count_pairs();
}

void Reachability::search_breadth_first(const Game& game) {
  order_.reserve(game.state_count());
  order_.push_back(game.terms().start);
  earliest_[order_.front()] = 0;
  for (std::size_t visited = 0, turn_end = 1; visited < order_.size(); ++visited) {
    if (visited == turn_end) {
      // Neighbouring numbers are close in memory, and usually alike.
      std::sort(order_.begin() + static_cast<std::ptrdiff_t>(visited), order_.end());
      turn_end = order_.size();
    }
    const int next_turn = earliest_[order_[visited]] + 1;
    game.for_each_successor(order_[visited], [&](StateId next) {
      if (earliest_[next] != kNever) [[likely]]
        return;
      earliest_[next] = next_turn;
      order_.push_back(next);
    });
  }
}

void Reachability::trace_layers(const Game& game) {
  std::unordered_map<std::vector<bool>, std::size_t> seen;
  std::vector<bool> layer(game.state_count());
  layer[game.terms().start] = true;
  while (std::ssize(layers_) < turns_) {
    const auto [place, is_new] = seen.try_emplace(layer, layers_.size());
    if (!is_new) {
      cycle_start_ = place->second;
      break;
    }
    layers_.push_back(layer);
    layer.assign(layer.size(), false);
    for (const StateId state : order_) {
      if (!layers_.back()[state]) continue;
      game.for_each_successor(state, [&](StateId next) { layer[next] = true; });
    }
  }
}

void Reachability::count_pairs() {
  std::vector<std::uint64_t> sizes;
  for (const std::vector<bool>& layer : layers_) {
    sizes.push_back(static_cast<std::uint64_t>(std::ranges::count(layer, true)));
  }
  auto reached = order_.begin();
  for (int turn = 0; turn < turns_; ++turn) {
    while (reached != order_.end() && earliest_[*reached] <= turn) ++reached;
    count_ +=
        only_grows() ? static_cast<std::uint64_t>(reached - order_.begin()) : sizes[layer_of(turn)];
    if (reached != order_.end() || running_counts_.empty()) running_counts_.push_back(count_);
  }
}

double Reachability::share_after(int turn) const {
  const int last_known = std::min(turn, static_cast<int>(running_counts_.size()) - 1);
  const auto known = static_cast<double>(running_counts_[static_cast<std::size_t>(last_known)]);
  const double rest = 1 - known / static_cast<double>(count_);
  return turn == last_known ? rest : rest * (turns_ - 1 - turn) / (turns_ - 1 - last_known);
}

std::size_t Reachability::layer_of(int turn) const {
  const auto index = static_cast<std::size_t>(turn);
  if (index < layers_.size()) return index;
  return cycle_start_ + (index - cycle_start_) % (layers_.size() - cycle_start_);
}

}  // namespace standoff::stochastic
