#include "library/explored_game.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "games/common/resources.hpp"
#include "games/common/text.hpp"
#include "games/tabular/answer_log.hpp"
#include "solvers/stochastic/builder.hpp"
#include "solvers/stochastic/paying_cycle.hpp"

namespace standoff::v1::stochastic::detail {
namespace {

using core::stochastic::StateId;
using core::stochastic::Transition;

constexpr int kMostTurns = 1'000'000;
constexpr int kMostActions = 5'000;
constexpr std::size_t kMostStates = 2'000'000'000;
/// A game with fewer steps than twice this has all of them asked again, and a larger one a sample.
constexpr std::size_t kLeastAskedAgain = 500'000;
constexpr std::string_view kKeepInState = "keep all that changes during a game in the state";

core::stochastic::Terms terms_of(const Rules& rules) {
  if (rules.turns) within("turns", *rules.turns, 1, kMostTurns);
  if (std::isnan(rules.discount) || rules.discount <= 0 || rules.discount > 1) {
    refuse("discount must be above 0 and at most 1, not {}", rules.discount);
  }
  within<std::size_t>("max_states", rules.max_states, 1, kMostStates);
  return {.turns = rules.turns,
          .discount = rules.discount,
          .unfinished = within("unfinished", rules.unfinished, -kLargestPayoff, kLargestPayoff)};
}

/// Searches breadth first, so a turn limit cuts off a game whose states never end.
class Explorer {
 public:
  explicit Explorer(const Rules& rules) : rules_(rules), builder_(terms_of(rules)) {}

  std::shared_ptr<const Game> explore() && {
    for (StateId state = 0; state < earliest_turns_.size(); ++state) {
      if (earliest_turns_[state] == rules_.turns) {
        const Transition never_played = Transition::to_state(state);
        builder_.add_state(1, 1, {&never_played, 1});
      } else {
        add_state(state);
      }
    }
    ask_again();
    builder_.look_for_symmetry();
    return std::make_shared<const Game>(std::move(builder_).build(), std::move(earliest_turns_),
                                        rules_.describe);
  }

 private:
  void add_state(StateId state) {
    if (state >= rules_.max_states) {
      refuse("the game has more than {} states; cap what grows, set turns, or raise max_states",
             with_commas(rules_.max_states));
    }
    const int rows = count_actions(state, Seat::First);
    const int columns = count_actions(state, Seat::Second);
    shapes_.push_back({rows, columns});
    cells_.clear();
    for (int first = 0; first < rows; ++first) {
      for (int second = 0; second < columns; ++second) {
        cells_.push_back(transition(state, first, second));
      }
    }
    builder_.add_state(static_cast<std::size_t>(rows), static_cast<std::size_t>(columns), cells_);
  }

  /// It goes backwards, so that each call follows other calls than it did the first time.
  void ask_again() {
    std::size_t answer = answers_.size();
    for (auto state = static_cast<StateId>(shapes_.size()); state-- > 0;) {
      const auto [rows, columns] = shapes_[state];
      bool has_asked_for_actions = false;
      for (int cell = rows * columns; cell-- > 0;) {
        if (!answers_.is_in_sample(--answer, kLeastAskedAgain)) continue;
        if (!std::exchange(has_asked_for_actions, true) &&
            (rules_.actions(state, Seat::First) != rows ||
             rules_.actions(state, Seat::Second) != columns)) {
          refuse("actions answers differently when asked again in {}; {}", rules_.describe(state),
                 kKeepInState);
        }
        given_.clear();
        rules_.step(state, cell / columns, cell % columns, given_);
        if (answers_.matches(answer, fingerprint_of_given())) continue;
        refuse("step answers differently when asked again for actions {} and {} in {}; {}",
               cell / columns, cell % columns, rules_.describe(state), kKeepInState);
      }
    }
  }

  [[nodiscard]] tabular::Fingerprint fingerprint_of_given() const {
    tabular::Fingerprint hash;
    for (const auto& [chance, reward, next] : given_) {
      hash.add_real(chance).add_real(reward).add(next.value_or(core::stochastic::kEnd));
    }
    return hash;
  }

  [[nodiscard]] int count_actions(StateId state, Seat seat) const {
    const int count = rules_.actions(state, seat);
    if (count < 1 || count > kMostActions) {
      refuse("the {} seat has {} actions in {}; give it from 1 to {}",
             seat == Seat::First ? "first" : "second", count, rules_.describe(state), kMostActions);
    }
    return count;
  }

  Transition transition(StateId state, int first, int second) {
    given_.clear();
    rules_.step(state, first, second, given_);
    if (const std::optional<std::string> fault = fault_in_outcomes()) {
      refuse("step is wrong for actions {} and {} in {}: {}", first, second, rules_.describe(state),
             *fault);
    }
    answers_.add(fingerprint_of_given());
    lottery_.clear();
    for (const Outcome& outcome : given_) {
      if (outcome.next == earliest_turns_.size()) {
        earliest_turns_.push_back(earliest_turns_[state] + 1);
      }
      lottery_.push_back({outcome.chance, outcome.reward,
                          static_cast<StateId>(outcome.next.value_or(core::stochastic::kEnd))});
    }
    const core::stochastic::Outcome& only = lottery_.front();
    const bool is_plain = given_.size() == 1 && given_.front().next && only.reward == 0;
    watch_memory(sizeof(Transition) + tabular::AnswerLog::kBytesPerAnswer +
                 (is_plain ? 0 : (lottery_.size() + 1) * sizeof(only)));
    return is_plain ? Transition::to_state(only.next) : builder_.add_lottery(lottery_);
  }

  std::optional<std::string> fault_in_outcomes() {
    if (given_.empty()) return "it has no outcome; end the game with one that has no next state";
    chances_.clear();
    for (const Outcome& outcome : given_) {
      if (!(std::abs(outcome.reward) <= kLargestPayoff)) {
        return fmt::format("a reward must be a number within ±1e100, not {}", outcome.reward);
      }
      chances_.push_back(outcome.chance);
    }
    return fault_in(chances_, chances_.size());
  }

  /// Whenever the model has doubled, there must be room for it to do so again.
  void watch_memory(std::size_t more_bytes) {
    bytes_ += static_cast<double>(more_bytes);
    if (bytes_ < next_check_) return;
    next_check_ = 2 * bytes_;
    require_memory("exploring further", 2 * bytes_, "use fewer states or actions");
  }

  const Rules& rules_;
  core::stochastic::GameBuilder builder_;
  std::vector<int> earliest_turns_{0};
  /// The numbers of actions in the states that are played, which come before all others.
  std::vector<std::array<int, 2>> shapes_;
  tabular::AnswerLog answers_;
  double bytes_ = 0;
  double next_check_ = 1e7;
  // Kept to save allocations.
  std::vector<Transition> cells_;
  std::vector<Outcome> given_;
  std::vector<double> chances_;
  std::vector<core::stochastic::Outcome> lottery_;
};

void require_bounded_rewards(const Game& game) {
  const core::stochastic::Terms& terms = game.model().terms();
  if (terms.turns || terms.discount < 1) return;
  const std::vector<core::stochastic::CycleStep> cycle = find_paying_cycle(game.model());
  if (cycle.empty()) return;
  const auto& [state, row, column, reward] = cycle.front();
  refuse("actions {} and {} in {} can pay {} again and again for ever; set turns or discount", row,
         column, game.describe(state), reward);
}

tabular::Legend nameless_legend() {
  return {"this game", "", {}, {}};
}

}  // namespace

Game::Game(core::stochastic::Game model, std::vector<int> earliest_turns,
           std::function<std::string(std::size_t)> describe)
    : TabularGame({nameless_legend(), nameless_legend()}, std::move(model)),
      earliest_turns_(std::move(earliest_turns)),
      describe_(std::move(describe)) {}

std::size_t Game::played_states() const {
  return static_cast<std::size_t>(std::ranges::count_if(
      earliest_turns_, [&](int turn) { return turn != model().terms().turns; }));
}

std::shared_ptr<const Game> explore(const Rules& rules) {
  std::shared_ptr<const Game> game = guarded([&] { return Explorer(rules).explore(); });
  require_bounded_rewards(*game);
  return game;
}

std::size_t count_states(const Game& game) {
  return game.played_states();
}

}  // namespace standoff::v1::stochastic::detail
