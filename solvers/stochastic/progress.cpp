#include "solvers/stochastic/progress.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

namespace standoff::stochastic {
namespace {

bool rewards(const Outcome& outcome, Player player) {
  return sign_of(player) * outcome.reward > 0;
}

bool can_reward_at_once(const Game& game, StateId state, Player player) {
  return std::ranges::any_of(game.stage(state).transitions(), [&](Transition transition) {
    return transition.is_lottery() &&
           std::ranges::any_of(game.lottery(transition.lottery()),
                               [&](const Outcome& outcome) { return rewards(outcome, player); });
  });
}

/// For each state, the states that can lead to it.
class Arrivals {
 public:
  explicit Arrivals(const Game& game) : starts_(game.state_count() + std::size_t{2}) {
    game.for_each_edge([&](StateId, StateId next) { ++starts_[next + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sources_.resize(starts_.back());
    game.for_each_edge([&](StateId state, StateId next) { sources_[starts_[next + 1]++] = state; });
  }

  [[nodiscard]] std::span<const StateId> at(StateId state) const {
    return std::span(sources_).subspan(starts_[state], starts_[state + 1] - starts_[state]);
  }

 private:
  std::vector<std::size_t> starts_;
  std::vector<StateId> sources_;
};

/// Breadth-first search backwards from the states that can reward at once.
std::vector<std::uint32_t> count_turns_to_reward(const Game& game, Player player,
                                                 std::optional<Arrivals>& arrivals) {
  const std::uint32_t never = game.state_count() + 1;
  std::vector<std::uint32_t> turns(game.state_count(), never);
  std::vector<StateId> queue;
  for (StateId state = 0; state < game.state_count(); ++state) {
    if (!can_reward_at_once(game, state, player)) continue;
    turns[state] = 1;
    queue.push_back(state);
  }
  for (std::size_t place = 0; place < queue.size() && queue.size() < turns.size(); ++place) {
    if (!arrivals) arrivals.emplace(game);
    for (const StateId source : arrivals->at(queue[place])) {
      if (turns[source] != never) continue;
      turns[source] = turns[queue[place]] + 1;
      queue.push_back(source);
    }
  }
  return turns;
}

}  // namespace

Progress::Progress(const Game& game) : game_(game) {
  std::optional<Arrivals> arrivals;
  for (const Player player : {Player::First, Player::Second})
    turns_to_reward_[seat_of(player)] = count_turns_to_reward(game, player, arrivals);
}

void Progress::score_actions(StateId state, Player player, std::span<double> scores) const {
  const Stage stage = game_.stage(state);
  const std::vector<std::uint32_t>& turns = turns_to_reward_[seat_of(player)];
  const std::size_t replies = stage.actions(other(player));
  for (std::size_t action = 0; action < scores.size(); ++action) {
    double total = 0;
    for (std::size_t reply = 0; reply < replies; ++reply) {
      game_.for_each_outcome(stage.at(player, action, reply), [&](const Outcome& outcome) {
        if (rewards(outcome, player)) {
          total += outcome.chance;
        } else if (is_state(outcome.next)) {
          total += outcome.chance / (1.0 + turns[outcome.next]);
        }
      });
    }
    scores[action] = total / static_cast<double>(replies);
  }
}

}  // namespace standoff::stochastic
