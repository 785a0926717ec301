// Zero-sum stochastic games. In each state both seats choose at once, and the pair of actions
// leads, perhaps by chance, to a reward and to the next state or the end.
//
// A State is any type that can be copied and ordered by `<`. If it can also be written with `<<`,
// error messages show it. The turn is not part of the state.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <standoff/common.hpp>
#include <standoff/detail/numbered_game.hpp>
#include <standoff/detail/state_index.hpp>
#include <type_traits>
#include <utility>
#include <vector>

namespace standoff::v1::stochastic {

template <class State>
struct Outcome {
  double chance = 1;
  /// Paid to the first seat by the second; within ±1e100.
  double reward = 0;
  /// Empty if the game ends.
  std::optional<State> next{};
};

/// All that can follow a pair of actions. The chances sum to 1 within 1e-9.
template <class State>
using Outcomes = std::vector<Outcome<State>>;

template <class State>
struct Rules {
  State start;
  /// How many actions the seat has: from 1 to 5,000.
  std::function<int(const State& state, Seat seat)> actions{};
  std::function<Outcomes<State>(const State& state, int first, int second)> step{};
  /// From 1 to 1,000,000, or empty for no limit.
  std::optional<int> turns{};
  /// Above 0 and at most 1. The reward of turn t counts discount^t; the first turn is 0.
  double discount = 1;
  /// Paid on running out of turns, or for playing for ever; discounted like a reward.
  double unfinished = 0;
  /// A game with more states is refused.
  std::size_t max_states = 2'000'000;
};

/// One seat's play. It must give the same answer whenever it is asked the same. Without a turn
/// limit, `turn` is always 0.
template <class State>
using Strategy = std::function<Probabilities(const State& state, int turn)>;

// Copies of the three classes below share their data, which never changes and which any number of
// threads may read. Each keeps alive all that it needs.

template <class State>
class Game {
 public:
  /// Visits every state that play can reach, and keeps no reference to `rules`. Their functions
  /// are asked again, and are refused if an answer has changed.
  explicit Game(const Rules<State>& rules) {
    if (!rules.actions || !rules.step) throw InputError("the rules need both actions and step");
    const auto index = std::make_shared<detail::StateIndex<State>>();
    index->add(rules.start);
    states_ = index;
    game_ = detail::explore(
        {.actions = [&](std::size_t state,
                        Seat seat) { return rules.actions(index->at(state), seat); },
         .step =
             [&](std::size_t state, int first, int second, std::vector<detail::Outcome>& numbered) {
               for (const Outcome<State>& outcome : rules.step(index->at(state), first, second)) {
                 numbered.push_back({outcome.chance, outcome.reward, std::nullopt});
                 if (outcome.next && outcome.chance > 0)
                   numbered.back().next = index->add(*outcome.next);
               }
             },
         .describe = [index](std::size_t state) { return index->describe(state); },
         .turns = rules.turns,
         .discount = rules.discount,
         .unfinished = rules.unfinished,
         .max_states = rules.max_states});
  }

  /// Those in which the seats can come to choose: the start first, then by earliest turn.
  [[nodiscard]] std::vector<State> states() const {
    std::vector<State> all;
    const std::size_t count = detail::count_states(*game_);
    for (std::size_t state = 0; state < count; ++state) all.push_back(states_->at(state));
    return all;
  }

 private:
  friend struct detail::Access;

  std::shared_ptr<const detail::StateIndex<State>> states_;
  std::shared_ptr<const detail::Game> game_;
};

/// An equilibrium. Where `turn` is left out, it is the earliest on which the state can occur;
/// without a turn limit it makes no difference. A state that cannot occur throws InputError.
template <class State>
class Solution {
 public:
  /// At the start; it lies within `bounds`.
  [[nodiscard]] double value() const { return detail::value(*solution_, 0, 0); }
  /// Proven: what the first seat's strategy secures and the second's concedes, from the start.
  [[nodiscard]] Bounds bounds() const { return detail::bounds(*solution_); }
  /// Proven: no state's value is further than this from the truth.
  [[nodiscard]] double gap() const { return detail::gap(*solution_); }

  [[nodiscard]] bool can_occur(const State& state, std::optional<int> turn = {}) const {
    const std::optional<std::size_t> number = states_->find(state);
    return number && detail::can_occur(*solution_, *number, turn);
  }
  /// What is still to be paid from there on, discounted from there.
  [[nodiscard]] double value(const State& state, std::optional<int> turn = {}) const {
    return detail::value(*solution_, states_->number_of(state), turn);
  }
  [[nodiscard]] Probabilities strategy(Seat seat, const State& state,
                                       std::optional<int> turn = {}) const {
    return detail::strategy(*solution_, seat, states_->number_of(state), turn);
  }

 private:
  friend struct detail::Access;
  Solution() = default;

  std::shared_ptr<const detail::StateIndex<State>> states_;
  std::shared_ptr<const detail::Solution> solution_;
};

template <class State>
class Response {
 public:
  /// Proven: how much more a best response gets than it would against perfect play.
  [[nodiscard]] Bounds exploitability() const { return detail::exploitability(*response_); }
  /// Proven: what `strategy` gets from the start, as the responder's own payoff.
  [[nodiscard]] Bounds payoff() const { return detail::payoff(*response_); }
  /// The responder's play. It may depend on the turn even in a game without a turn limit.
  [[nodiscard]] Probabilities strategy(const State& state, int turn) const {
    return detail::strategy(*response_, states_->number_of(state), turn);
  }

 private:
  friend struct detail::Access;
  Response() = default;

  std::shared_ptr<const detail::StateIndex<State>> states_;
  std::shared_ptr<const detail::Response> response_;
};

struct detail::Access {
  template <class State>
  static stochastic::Solution<State> solve(const stochastic::Game<State>& game,
                                           const SolveOptions& options) {
    stochastic::Solution<State> solution;
    solution.states_ = game.states_;
    solution.solution_ = detail::solve(game.game_, options);
    return solution;
  }

  template <class State>
  static stochastic::Response<State> respond(const stochastic::Game<State>& game, Seat seat,
                                             const Strategy<State>& strategy,
                                             const SolveOptions& options) {
    if (!strategy) throw InputError("the strategy is an empty function");
    stochastic::Response<State> response;
    response.states_ = game.states_;
    response.response_ = detail::respond(
        game.game_, seat,
        [&](std::size_t state, int turn) { return strategy(game.states_->at(state), turn); },
        options);
    return response;
  }
};

template <class State>
[[nodiscard]] Solution<State> solve(const Game<State>& game, const SolveOptions& options = {}) {
  return detail::Access::solve(game, options);
}

/// The other seat's best response to `strategy`, which is played from `seat`. The strategy is
/// called on this thread only, and only where its own play can lead.
template <class State>
[[nodiscard]] Response<State> best_response(const Game<State>& game, Seat seat,
                                            const std::type_identity_t<Strategy<State>>& strategy,
                                            const SolveOptions& options = {}) {
  return detail::Access::respond(game, seat, strategy, options);
}

}  // namespace standoff::v1::stochastic
