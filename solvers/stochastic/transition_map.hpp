// One value for each state and each lottery, looked up by a transition without a branch.
#pragma once

#include <vector>

#include "solvers/stochastic/game.hpp"

namespace standoff::stochastic {

template <class Value>
class TransitionMap {
 public:
  TransitionMap(const Game& game, const Value& initial)
      : values_(game.lottery_count() + game.state_count(), initial),
        origin_(values_.data() + game.lottery_count()) {}
  TransitionMap(const TransitionMap&) = delete;
  TransitionMap& operator=(const TransitionMap&) = delete;
  TransitionMap(TransitionMap&&) noexcept = default;
  TransitionMap& operator=(TransitionMap&&) noexcept = default;
  ~TransitionMap() = default;

  Value& operator[](Transition transition) { return origin_[transition.offset()]; }
  const Value& operator[](Transition transition) const { return origin_[transition.offset()]; }
  Value& operator[](StateId state) { return origin_[state]; }
  const Value& operator[](StateId state) const { return origin_[state]; }

 private:
  std::vector<Value> values_;
  Value* origin_;
};

}  // namespace standoff::stochastic
