#include "solvers/stochastic/progress.hpp"

#include <algorithm>
#include <numeric>

namespace standoff::stochastic {
namespace {

bool rewards(const Outcome& outcome, Player player) {
  return sign_of(player) * outcome.reward > 0;
}

using TurnsBySeat = std::array<std::vector<std::uint32_t>, 2>;

/// It is 1 where a turn can reward the seat, and `never` elsewhere.
TurnsBySeat find_rewards_at_once(const Game& game, std::uint32_t never) {
  // By lottery, one bit for each seat that it can reward.
  std::vector<unsigned> rewarded(game.lottery_count());
  for (std::size_t index = 0; index < rewarded.size(); ++index) {
    for (const Outcome& outcome : game.lottery(index))
      rewarded[index] |= rewards(outcome, Player::First)    ? 1U
                         : rewards(outcome, Player::Second) ? 2U
                                                            : 0U;
  }
  TurnsBySeat turns;
  for (StateId state = 0; state < game.state_count(); ++state) {
    unsigned seats = 0;
    for (const Transition transition : game.stage(state).transitions()) {
      if (transition.is_lottery()) seats |= rewarded[transition.lottery()];
      if (seats == 3) break;
    }
    for (std::size_t seat = 0; seat < 2; ++seat)
      turns[seat].push_back((seats >> seat & 1U) != 0 ? 1 : never);
  }
  return turns;
}

/// For each state, those that can lead to it and cannot reward both seats at once.
class Arrivals {
 public:
  Arrivals(const Game& game, const TurnsBySeat& turns)
      : starts_(game.state_count() + std::size_t{2}) {
    const auto is_open = [&](StateId state) { return turns[0][state] > 1 || turns[1][state] > 1; };
    game.for_each_edge([&](StateId, StateId next) { ++starts_[next + 2]; }, is_open);
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sources_.resize(starts_.back());
    game.for_each_edge([&](StateId state, StateId next) { sources_[starts_[next + 1]++] = state; },
                       is_open);
  }

  [[nodiscard]] std::span<const StateId> at(StateId state) const {
    return std::span(sources_).subspan(starts_[state], starts_[state + 1] - starts_[state]);
  }

 private:
  std::vector<std::size_t> starts_;
  std::vector<StateId> sources_;
};

}  // namespace

// It searches breadth first, backwards from the states that can reward at once.
Progress::Progress(const Game& game)
    : game_(game), turns_to_reward_(find_rewards_at_once(game, game.state_count() + 1)) {
  const Arrivals arrivals(game, turns_to_reward_);
  for (std::vector<std::uint32_t>& turns : turns_to_reward_) {
    std::vector<StateId> queue;
    for (StateId state = 0; state < game.state_count(); ++state) {
      if (turns[state] == 1) queue.push_back(state);
    }
    for (std::size_t place = 0; place < queue.size(); ++place) {
      for (const StateId source : arrivals.at(queue[place])) {
        if (turns[source] <= game.state_count()) continue;
        turns[source] = turns[queue[place]] + 1;
        queue.push_back(source);
      }
    }
  }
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
