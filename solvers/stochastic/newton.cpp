#include "solvers/stochastic/newton.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>
#include <utility>

namespace standoff::stochastic {
namespace {

/// The extra chance of stopping with which a distant solution is approached.
constexpr double kFirstDamping = 0.1;
/// After so many steps that fail to halve the error, and each time their number doubles, the states
/// are also swept in turn.
constexpr unsigned kFirstSweep = 32;
/// After so many, the safeguard takes over.
constexpr unsigned kPatience = 200;

/// The damping falls at least as fast as the error, and rises when that does.
double next_damping(double damping, double error, double last_error, double payoff_scale) {
  if (error <= last_error) return damping * std::min(0.5, error / last_error);
  return std::min(1.0, 4 * std::max(damping, 1e-3 * error / payoff_scale));
}

}  // namespace

void Newton::solve(std::span<const StateId> states, Valuation& values, const Target& target) {
  states_ = states;
  values_ = &values;
  target_ = target;
  in_order_.assign(states.begin(), states.end());
  std::ranges::sort(in_order_);
  for (StateId place = 0; const StateId state : in_order_) places_[state] = place++;

  const std::uint64_t last_step = steps_ + target.most_steps;
  double error = revise(Revision::WhereNeeded);
  double least_error = error;
  double damping = target.is_near ? 0 : kFirstDamping;
  bool is_guarded = false;
  for (unsigned failures = 0; error > 0 && steps_ < last_step;) {
    evaluate(is_guarded ? 0 : damping);
    while (is_guarded && steps_ < last_step && revise(Revision::ReplyOnly) > 0) evaluate(0);
    if (failures >= kFirstSweep && std::has_single_bit(failures)) sweep();

    const double last_error = std::exchange(error, revise(Revision::WhereNeeded));
    damping = next_damping(damping, error, last_error, game_.payoff_scale());
    failures = error < least_error / 2 ? 0 : failures + 1;
    if (failures == 0) least_error = error;
    is_guarded = is_guarded || failures > kPatience;
  }
  for (const StateId state : states) places_[state] = kEnd;
}

double Newton::residual(StateId state) const {
  return stages_.gain(state).mean +
         target_.hazard * (Precise{game_.terms().unfinished} - values_->states[state]);
}

/// Returns the Euclidean norm of those errors that are beyond both the target and rounding.
double Newton::revise(Revision revision) {
  stages_.solve(states_, *values_, target_.gap, revision);
  double norm = 0;
  for (const StateId state : states_) {
    const double error = std::abs(residual(state));
    const double noise =
        64 * kRoundoff *
        (stages_.gain(state).size + kRoundoff * std::abs(values_->states[state].high));
    if (error > target_.gap + noise) norm = std::hypot(norm, error);
  }
  return norm;
}

/// Adds a state's moves to the chain, and returns the chance that it stops instead.
double Newton::fill_row(StateId state) {
  const Stage stage = game_.stage(state);
  const double discount = game_.terms().discount;
  const std::span<const double> rows = stages_.strategies().strategy(state, Player::First);
  const std::span<const double> columns = stages_.strategies().strategy(state, Player::Second);
  double stop = target_.hazard;
  for (std::size_t row = 0; row < stage.rows; ++row) {
    for (std::size_t column = 0; rows[row] > 0 && column < stage.columns; ++column) {
      if (columns[column] == 0) continue;
      game_.for_each_outcome(stage.at(row, column), [&](const Outcome& outcome) {
        const double chance = rows[row] * columns[column] * outcome.chance;
        const bool stays = is_state(outcome.next) && places_[outcome.next] != kEnd;
        if (stays) chain_.add(places_[outcome.next], chance * discount);
        stop += stays ? chance * (1 - discount) : chance;
      });
    }
  }
  return stop;
}

/// Gives each state the value that the present strategies get against each other. Damping shortens
/// the step by looking only about 1 / damping turns ahead.
void Newton::evaluate(double damping) {
  ++steps_;
  monitor_.check_in();
  chain_.reset(in_order_.size());
  std::vector<double> residuals;
  residuals.reserve(in_order_.size());
  for (const StateId state : in_order_) {
    chain_.end_row(fill_row(state) + damping);
    residuals.push_back(residual(state));
  }
  const std::vector<double> changes = chain_.totals(residuals, target_.gap / 16, monitor_);
  for (const StateId state : in_order_) values_->states[state] += changes[places_[state]];
}

/// A step may carry news only one state further along a corridor. A sweep carries it all the way.
void Newton::sweep() {
  const auto update = [&](const StateId& state) {
    monitor_.check_in();
    stages_.solve({&state, 1}, *values_, target_.gap, Revision::WhereNeeded);
    values_->states[state] += residual(state) / (1 + target_.hazard);
  };
  std::ranges::for_each(std::views::reverse(in_order_), update);
  std::ranges::for_each(in_order_, update);
}

}  // namespace standoff::stochastic
