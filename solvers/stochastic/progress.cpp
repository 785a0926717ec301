#include "solvers/stochastic/floor_search.hpp"

#include <algorithm>
#include <queue>
#include <utility>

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

/// Breadth-first search backwards from the states that can reward at once.
std::vector<std::uint32_t> count_turns_to_reward(const Game& game, Player player) {
  const std::uint32_t never = game.state_count() + 1;
  std::vector<std::uint32_t> turns(game.state_count(), never);
  std::vector<std::pair<StateId, StateId>> arrivals;  // (to, from)
  std::vector<StateId> last_source(game.state_count(), kEnd);
  for (StateId state = 0; state < game.state_count(); ++state) {
    if (can_reward_at_once(game, state, player)) {
      turns[state] = 1;
    } else {
      game.for_each_successor(state, [&](StateId next) {
        if (std::exchange(last_source[next], state) != state) arrivals.emplace_back(next, state);
      });
    }
  }
  std::ranges::sort(arrivals);

  std::queue<StateId> queue;
  const auto reach = [&](StateId state, std::uint32_t count) {
    if (turns[state] != never) return;
    turns[state] = count;
    queue.push(state);
  };
  for (const auto& [to, from] : arrivals) {
    if (turns[to] == 1) reach(from, 2);
  }
  for (; !queue.empty(); queue.pop()) {
    const StateId state = queue.front();
    for (auto arrival = std::ranges::lower_bound(arrivals, std::pair(state, StateId{0}));
         arrival != arrivals.end() && arrival->first == state; ++arrival) {
      reach(arrival->second, turns[state] + 1);
    }
  }
  return turns;
}

}  // namespace

Progress::Progress(const Game& game)
    : game_(game),
      turns_to_reward_{count_turns_to_reward(game, Player::First),
                       count_turns_to_reward(game, Player::Second)} {}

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
