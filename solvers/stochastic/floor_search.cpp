#include "solvers/stochastic/floor_search.hpp"

#include <algorithm>
#include <cmath>

#include "solvers/stochastic/settings.hpp"

namespace standoff::stochastic {
namespace {

/// A stage's error recurs on every visit, so it gets only this share of the tolerance.
constexpr double kSweepShare = 1e-4;

/// Stands in a matrix for a floor of minus infinity, in units of the largest other payoff.
constexpr double kRuin = 1e6;

/// A guess this many payoffs below zero is given up, before ruin can compound into overflow.
constexpr double kHopeless = 1e15;

/// A first floor is a multiple of this many halvings of the largest payoff.
constexpr int kGridBits = 10;

/// A floor that needs no strategy.
double worst_case(const Game& game, Player player) {
  const double worst = game.payoff_range().seen_by(player).lower;
  const double discount = game.terms().discount;
  if (std::isfinite(worst) || discount == 1) return worst;
  return -2 * game.payoff_scale() / (1 - discount);
}

}  // namespace

FloorSearch::FloorSearch(const Game& game, Player player, const Settings& settings,
                         const Progress& progress, Profile& profile)
    : game_(game),
      player_(player),
      settings_(settings),
      stage_gap_(kSweepShare * gap_to_aim_for(game, settings)),
      progress_(progress),
      profile_(profile),
      stalemate_(game.terms().discount == 1 ? sign_of(player) * game.terms().unfinished : 0),
      floors_(game.state_count(), worst_case(game, player)),
      ladder_(settings.method) {
  for (StateId state = 0; state < game.state_count(); ++state) {
    profile.strategy(state, player).front() = 1;
  }
}

bool FloorSearch::ascend(std::span<const StateId> states) {
  bool rose = false;
  runs_backwards_ = !runs_backwards_;
  for (std::size_t step = 0; step < states.size(); ++step) {
    const StateId state = states[place_in_sweep(step, states.size())];
    const std::vector<double>& strategy = solve_stage(state).row;
    const double floor = secured(state, strategy);
    if (std::isfinite(floor) && floor > floors_[state] + margin(std::abs(floor))) {
      floors_[state] = floor;
      adopt(state, strategy);
      rose = true;
    }
  }
  return rose;
}

bool FloorSearch::lift(std::span<const StateId> states,
                       const std::function<double(StateId)>& ceiling, std::uint64_t max_sweeps) {
  std::vector<StateId> guessed;
  std::vector<double> guesses;
  std::vector<double> old_floors;
  for (const StateId state : states) {
    const double guess = std::min(stalemate_, ceiling(state));
    if (guess <= floors_[state]) continue;
    guessed.push_back(state);
    guesses.push_back(guess);
    old_floors.push_back(floors_[state]);
  }
  for (std::size_t k = 0; k < guessed.size(); ++k) floors_[guessed[k]] = guesses[k];

  bool holds = false;
  for (std::uint64_t sweep = 0; sweep < max_sweeps && !holds; ++sweep) {
    settings_.monitor.check_in();
    holds = !lower_guesses(guessed, old_floors);
  }
  bool rose = false;
  for (std::size_t k = 0; k < guessed.size(); ++k) {
    double& floor = floors_[guessed[k]];
    if (!holds) floor = old_floors[k];
    if (floor == old_floors[k]) continue;
    adopt(guessed[k], solve_stage(guessed[k]).row);
    rose = rose || floor > old_floors[k] + 64 * margin(std::abs(floor));
  }
  return rose;
}

bool FloorSearch::lower_guesses(std::span<const StateId> guessed,
                                std::span<const double> old_floors) {
  const double grid = std::ldexp(1.0, std::ilogb(game_.payoff_scale()) - kGridBits);
  bool lowered = false;
  runs_backwards_ = !runs_backwards_;
  for (std::size_t step = 0; step < guessed.size(); ++step) {
    const std::size_t k = place_in_sweep(step, guessed.size());
    double& guess = floors_[guessed[k]];
    if (guess == old_floors[k]) continue;  // Its old strategy still secures this.
    const matrix::Equilibrium& stage = solve_stage(guessed[k]);
    const double floor = secured(guessed[k], stage.row);
    if (floor >= guess) continue;
    // A strategy fitted to too high a guess secures too little, so go no lower than the stage's
    // value suggests: below the best guess that holds, a worse one may hold too.
    const double suggested = std::min(guess, stage.guarantees.lower) - margin(std::abs(guess));
    guess = std::max({old_floors[k], floor, suggested});
    // A guess that only creeps down never quite holds, and with no floor at all any will do.
    if (old_floors[k] == -kInfinity && guess < floor + grid)
      guess = std::floor(floor / grid) * grid;
    if (guess < -kHopeless * game_.payoff_scale()) guess = old_floors[k];
    lowered = true;
  }
  return lowered;
}

void FloorSearch::polish(std::span<const StateId> states) {
  for (const StateId state : states) {
    const std::vector<double>& strategy = solve_stage(state).row;
    const bool needs_no_strategy = floors_[state] == worst_case(game_, player_);
    if (needs_no_strategy || secured(state, strategy) >= floors_[state]) adopt(state, strategy);
  }
}

double FloorSearch::continuation(StateId next) const {
  if (next == kEnd) return 0;
  const Terms& terms = game_.terms();
  return terms.discount * (is_state(next) ? floors_[next] : terms.beyond.seen_by(player_).lower);
}

const matrix::Equilibrium& FloorSearch::solve_stage(StateId state) {
  const Stage stage = game_.stage(state);
  matrix_.reshape(stage.actions(player_), stage.actions(other(player_)));
  double magnitude = game_.payoff_scale();
  for (std::size_t i = 0; i < matrix_.rows(); ++i) {
    for (std::size_t j = 0; j < matrix_.columns(); ++j) {
      double& mean = matrix_(i, j) = 0;
      game_.for_each_outcome(stage.at(player_, i, j), [&](const Outcome& outcome) {
        mean += outcome.chance * (sign_of(player_) * outcome.reward + continuation(outcome.next));
      });
      if (std::isfinite(mean)) magnitude = std::max(magnitude, std::abs(mean));
    }
  }
  const double ruin = -kRuin * magnitude;
  for (std::size_t i = 0; i < matrix_.rows(); ++i) {
    for (std::size_t j = 0; j < matrix_.columns(); ++j)
      matrix_(i, j) = std::max(matrix_(i, j), ruin);
  }

  const matrix::Equilibrium& answer = ladder_.solve(
      matrix_, matrix::Accuracy::aiming_at(stage_gap_, magnitude),
      [this, state](Player seat, std::span<double> scores) {
        progress_.score_actions(state, seat == Player::First ? player_ : other(player_), scores);
      });
  ++rungs_[answer.rung];
  return answer;
}

double FloorSearch::secured(StateId state, std::span<const double> strategy) const {
  double floor = kInfinity;
  for (std::size_t reply = 0; reply < game_.stage(state).actions(other(player_)); ++reply) {
    floor = std::min(floor, secured_against(state, strategy, reply));
  }
  return floor;
}

// The floor l must satisfy "gain >= leaving * l", where returns to this state are moved to the
// right-hand side. So a state that loops on itself is settled in one step, however slow the loop.
double FloorSearch::secured_against(StateId state, std::span<const double> strategy,
                                    std::size_t reply) const {
  const Stage stage = game_.stage(state);
  const double discount = game_.terms().discount;
  double gain = 0;
  double leaving = 0;
  double size = 0;
  double terms = 0;
  // If no outcome is worth less than this, it is a floor without any rounding error.
  double least = discount == 1 ? stalemate_ : -kInfinity;
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    if (strategy[action] == 0) continue;
    game_.for_each_outcome(stage.at(player_, action, reply), [&](const Outcome& outcome) {
      const double weight = strategy[action] * outcome.chance;
      const double reward = sign_of(player_) * outcome.reward;
      const bool returns = outcome.next == state;
      const double later = returns ? 0 : continuation(outcome.next);
      gain += weight * (reward + later);
      leaving += returns ? weight * (1 - discount) : weight;
      size += weight * (std::abs(reward) + std::abs(later));
      ++terms;
      if (reward < 0 && outcome.next != kEnd) least = -kInfinity;
      if (!returns) least = std::min(least, outcome.next == kEnd ? reward : later);
    });
  }
  if (!std::isfinite(gain)) return -kInfinity;
  if (leaving == 0) return gain > terms * margin(size) ? kInfinity : least;
  return std::max(least, gain / leaving - (terms + 4) * margin(size / leaving) / 2);
}

/// A few rounding errors on numbers of this size.
double FloorSearch::margin(double magnitude) const {
  return 4 * kRoundoff * (magnitude + game_.payoff_scale() / 16);
}

void FloorSearch::adopt(StateId state, std::span<const double> strategy) {
  std::ranges::copy(strategy, profile_.strategy(state, player_).begin());
}

}  // namespace standoff::stochastic
