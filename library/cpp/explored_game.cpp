#include "library/cpp/explored_game.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "games/common/text.hpp"
#include "games/tabular/explorer.hpp"
#include "solvers/stochastic/paying_cycle.hpp"

namespace standoff::v1::stochastic::detail {
namespace {

using core::stochastic::StateId;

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

class RulesExplorer final : public tabular::Explorer {
 public:
  explicit RulesExplorer(const Rules& rules) : Explorer(terms_of(rules), {}), rules_(rules) {}

  std::shared_ptr<const Game> run() && {
    core::stochastic::Game model = explore();
    return std::make_shared<const Game>(std::move(model), std::move(earliest_turns_),
                                        rules_.describe);
  }

 private:
  [[nodiscard]] std::size_t count_states() const override { return earliest_turns_.size(); }

  std::optional<Shape> list_actions(StateId state) override {
    if (turn() == rules_.turns) return std::nullopt;
    if (state >= rules_.max_states) {
      refuse("the game has more than {} states; cap what grows, set turns, or raise max_states",
             with_commas(rules_.max_states));
    }
    return shape_ = {.rows = count_actions(state, Seat::First),
                     .columns = count_actions(state, Seat::Second)};
  }

  void step_all(StateId state) override {
    for (std::size_t cell = 0; cell < shape_.rows * shape_.columns; ++cell) {
      const std::uint32_t answer = step_again(state, cell);
      if (const std::optional<std::string> fault = fault_in_outcomes())
        refuse("step is wrong for {}: {}", name_of(state, cell), *fault);
      lottery_.clear();
      for (const auto& [chance, reward, next] : given_) {
        if (next == earliest_turns_.size()) earliest_turns_.push_back(turn() + 1);
        lottery_.push_back(
            {chance, reward, static_cast<StateId>(next.value_or(core::stochastic::kEnd))});
      }
      add_cell(lottery_, answer);
    }
  }

  std::size_t begin_asking_again() override { return kLeastAskedAgain; }

  void list_actions_again(StateId state, Shape shape) override {
    shape_ = shape;
    if (std::cmp_not_equal(rules_.actions(state, Seat::First), shape.rows) ||
        std::cmp_not_equal(rules_.actions(state, Seat::Second), shape.columns))
      refuse("actions answers differently when asked again in {}; {}", rules_.describe(state),
             kKeepInState);
  }

  std::uint32_t step_again(StateId state, std::size_t cell) override {
    given_.clear();
    rules_.step(state, static_cast<int>(cell / shape_.columns),
                static_cast<int>(cell % shape_.columns), given_);

    tabular::Fingerprint hash;
    for (const auto& [chance, reward, next] : given_) {
      hash.add_real(chance).add_real(reward).add(next.value_or(core::stochastic::kEnd));
    }
    return static_cast<std::uint32_t>(hash.value());
  }

  void refuse_changed_step(StateId state, std::size_t cell) override {
    refuse("step answers differently when asked again for {}; {}", name_of(state, cell),
           kKeepInState);
  }

  [[nodiscard]] std::string name_of(StateId state, std::size_t cell) const {
    return fmt::format("actions {} and {} in {}", cell / shape_.columns, cell % shape_.columns,
                       rules_.describe(state));
  }

  [[nodiscard]] std::size_t count_actions(StateId state, Seat seat) const {
    const int count = rules_.actions(state, seat);
    if (count < 1 || count > kMostActions) {
      refuse("the {} seat has {} actions in {}; give it from 1 to {}",
             seat == Seat::First ? "first" : "second", count, rules_.describe(state), kMostActions);
    }
    return static_cast<std::size_t>(count);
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

  const Rules& rules_;
  std::vector<int> earliest_turns_{0};
  /// Of the state at hand.
  Shape shape_;
  // These are kept to save allocations.
  std::vector<Outcome> given_;
  std::vector<double> chances_;
  std::vector<core::stochastic::Outcome> lottery_;
};

void require_bounded_rewards(const Game& game) {
  const std::vector<core::stochastic::CycleStep> cycle =
      find_unbounded_cycle(game.model(), {.threads = {1}});
  if (cycle.empty()) return;
  const auto& [state, row, column, reward] = cycle.front();
  refuse("actions {} and {} in {} can pay {} again and again for ever; set turns or discount", row,
         column, game.describe(state), reward);
}

tables::Legend nameless_legend() {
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
  std::shared_ptr<const Game> game = guarded([&] { return RulesExplorer(rules).run(); });
  require_bounded_rewards(*game);
  return game;
}

std::size_t count_states(const Game& game) {
  return game.played_states();
}

}  // namespace standoff::v1::stochastic::detail
