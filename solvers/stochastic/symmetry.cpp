#include "solvers/stochastic/symmetry.hpp"

#include <algorithm>

namespace standoff::stochastic {
namespace {

class MirrorSearch {
 public:
  MirrorSearch(const Game& game, const Counterpart& counterpart)
      : game_(game), counterpart_(counterpart), mirrors_(game.state_count(), kEnd) {}

  std::vector<StateId> run() && {
    pair(game_.terms().start, game_.terms().start);
    while (!open_.empty()) {
      const StateId state = open_.back();
      open_.pop_back();
      if (!match_stages(state, mirrors_[state])) return {};
    }
    return std::move(mirrors_);
  }

 private:
  [[nodiscard]] bool can_pair(StateId state, StateId twin) const {
    if (!is_state(state) || !is_state(twin)) return state == twin;
    return mirrors_[state] == twin || (mirrors_[state] == kEnd && mirrors_[twin] == kEnd);
  }

  void pair(StateId state, StateId twin) {
    if (!is_state(state) || mirrors_[state] == twin) return;
    mirrors_[state] = twin;
    mirrors_[twin] = state;
    open_.push_back(state);
  }

  bool match_stages(StateId state, StateId mirror) {
    const Stage stage = game_.stage(state);
    const Stage twin = game_.stage(mirror);
    if (stage.rows != twin.columns || stage.columns != twin.rows) return false;
    for (std::size_t i = 0; i < stage.rows; ++i) {
      const std::optional<std::size_t> column = counterpart_(state, i, mirror, Player::Second);
      for (std::size_t j = 0; j < stage.columns; ++j) {
        const std::optional<std::size_t> row = counterpart_(state, j, mirror, Player::First);
        if (!row || !column || !match(stage.at(i, j), twin.at(*row, *column))) return false;
      }
    }
    return true;
  }

  /// Pairs each outcome with the first that fits it.
  bool match(Transition transition, Transition twin) {
    unmatched_.clear();
    game_.for_each_outcome(twin, [&](const Outcome& outcome) { unmatched_.push_back(outcome); });
    bool fits = true;
    game_.for_each_outcome(transition, [&](const Outcome& outcome) {
      const auto found = std::ranges::find_if(unmatched_, [&](const Outcome& other) {
        return other.chance == outcome.chance && other.reward == -outcome.reward &&
               can_pair(outcome.next, other.next);
      });
      fits = fits && found != unmatched_.end();
      if (!fits) return;
      pair(outcome.next, found->next);
      unmatched_.erase(found);
    });
    return fits;
  }

  const Game& game_;
  const Counterpart& counterpart_;
  std::vector<StateId> mirrors_;
  std::vector<StateId> open_;
  std::vector<Outcome> unmatched_;
};

}  // namespace

std::vector<StateId> guess_mirrors(const Game& game) {
  return guess_mirrors(game, [](StateId, std::size_t action, StateId, Player) { return action; });
}

std::vector<StateId> guess_mirrors(const Game& game, const Counterpart& counterpart) {
  return MirrorSearch(game, counterpart).run();
}

}  // namespace standoff::stochastic
