#include "solvers/stochastic/cycle_solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "solvers/matrix/dense/dense_simplex.hpp"

namespace standoff::stochastic {
namespace {

/// Newton's method ends with a leap, so three spare digits are cheap.
constexpr double kAimShare = 1e-3;
/// The first try allows for games of about this length, and the second for so many times more.
constexpr double kUsualTurns = 1e2;
constexpr double kLongerStill = 1e6;
/// Without a discount Shapley's equation has many solutions. A slight hazard leads to the right
/// one.
constexpr double kSlightHazard = 1e-6;
/// The hazards of hasty play. The last ones are for games in which doubles cannot see the others.
constexpr std::array kHazards{1e-10, 1e-13, 1e-16, 1e-19, 1e-22, 1e-25, 1e-7, 1e-4};

/// A small component may take more steps than a large one.
std::uint64_t most_steps_for(std::size_t states) {
  constexpr std::uint64_t kStageGames = 20'000'000;
  return std::clamp<std::uint64_t>(kStageGames / states, 1000, 5000);
}

/// A guess at the limit of a strategy as the hazard vanishes.
struct Rounding {
  /// Smaller probabilities are dropped, unless the player leads by more than this.
  double negligible = 0;
  /// At a double root only half of the digits can be found, but the limit is often simple.
  bool to_simple_fractions = false;

  void apply(std::span<const double> strategy, double lead, std::vector<double>& weights) const {
    constexpr double kCommonDenominator = 27'720;  // Every number up to 12 divides it.
    const double least = lead > negligible ? 0 : negligible * std::ranges::max(strategy);
    weights.assign(strategy.begin(), strategy.end());
    for (double& weight : weights) {
      if (to_simple_fractions) weight = std::round(weight * kCommonDenominator);
      if (weight < least) weight = 0;
    }
    matrix::make_probabilities(weights);
  }
};

}  // namespace

CycleSolver::CycleSolver(const Game& game, const Settings& settings, std::size_t calls,
                         const std::vector<bool>& is_watched, StageSolver& stages, Ledger& ledger)
    : game_(game),
      settings_(settings),
      is_watched_(is_watched),
      stages_(stages),
      ledger_(ledger),
      newton_(game, settings.monitor, stages),
      tolerance_(gap_to_aim_for(game, settings)),
      slack_(tolerance_ / static_cast<double>(2 * calls + 2)),
      aim_(std::min(kAimShare * tolerance_, slack_ / 16)) {}

/// Whether the watched states are within their share of the tolerance, or all if none is watched.
bool CycleSolver::is_solved(std::span<const StateId> states) const {
  const bool any_watched =
      std::ranges::any_of(states, [&](StateId state) { return is_watched_[state]; });
  return std::ranges::all_of(states, [&](StateId state) {
    return (any_watched && !is_watched_[state]) ||
           ledger_.width(state) <= ledger_.inherited_gap() + slack_;
  });
}

void CycleSolver::solve(std::span<const StateId> states) {
  const double discount = game_.terms().discount;
  // An error in a stage counts again on each turn, and without a discount their number is
  // unknown.
  const double turns = discount < 1 ? 1 / (1 - discount) : kUsualTurns;
  const double hazard = discount < 1 ? 0 : kSlightHazard;
  for (Valuation& values : ledger_.estimates()) {
    for (const StateId state : states) values.states[state] = {game_.terms().unfinished};
    newton_.solve(states, values,
                  {.hazard = hazard,
                   .gap = std::max(aim_ / turns / 32, hazard * game_.payoff_scale() / 1000),
                   .most_steps = most_steps_for(states.size())});
  }
  try_best_play(states, aim_ / turns);
  if (is_solved(states)) return;
  try_best_play(states, aim_ / turns / kLongerStill);
  for (const double haste : kHazards) {
    if (discount < 1 || is_solved(states)) return;
    try_hasty_play(states, haste);
    if (haste == kHazards.front() || haste == kHazards.back()) climb_from_floors(states);
  }
}

/// Offers the strategies that are optimal in each stage game, with ties broken as everywhere.
void CycleSolver::try_best_play(std::span<const StateId> states, double toll) {
  constexpr std::uint64_t kMostSteps = 40;
  // Where this does not do, hasty play will.
  const double most_loss = game_.terms().discount < 1 ? kInfinity : 1000 * tolerance_;
  for (std::size_t index = 0; index < ledger_.estimates().size(); ++index) {
    Valuation& values = ledger_.estimates()[index];
    newton_.solve(states, values, {.gap = toll / 32, .most_steps = kMostSteps, .is_near = true});
    stages_.solve(states, values, toll / 2, Revision::Afresh);
    ledger_.for_players_of(index, states.size(), [&](Floors& floors) {
      const auto strategy = [&](StateId state) {
        return stages_.strategies().strategy(state, floors.values().player);
      };
      floors.offer(states, {strategy, values, aim_, toll, most_loss}, settings_.monitor);
    });
  }
}

/// Best play in each stage may let the opponent stall, and some games have no optimal strategy.
/// Nearly optimal ones follow a slightly discounted game where the player is ahead, and its limit
/// elsewhere (Thuijsman and Vrieze, 1992).
void CycleSolver::try_hasty_play(std::span<const StateId> states, double hazard) {
  const double toll = std::min(aim_, hazard * game_.payoff_scale()) / 16;
  for (std::size_t index = 0; index < ledger_.estimates().size(); ++index) {
    Valuation& values = ledger_.estimates()[index];
    newton_.solve(states, values,
                  {.hazard = hazard,
                   .gap = toll / 16,
                   .most_steps = most_steps_for(states.size()) / 10,
                   .is_near = true});
    for (const Rounding rounding :
         {Rounding{}, Rounding{.negligible = std::pow(hazard, 0.4)},
          Rounding{.negligible = std::pow(hazard, 0.2)}, Rounding{.to_simple_fractions = true}}) {
      if (is_solved(states)) return;
      ledger_.for_players_of(index, states.size(), [&](Floors& floors) {
        const Player player = floors.values().player;
        std::vector<double> weights;
        const auto strategy = [&](StateId state) -> std::span<const double> {
          const double lead = values.states[state] - Precise{game_.terms().unfinished};
          rounding.apply(stages_.strategies().strategy(state, player),
                         sign_of(player) * lead / game_.payoff_scale(), weights);
          return weights;
        };
        floors.offer(states, {strategy, values, aim_, toll, kInfinity}, settings_.monitor);
      });
    }
  }
}

/// Where values are nearly flat, a strategy that fits the values may not fit the floors that can
/// be proven. This improves each on its own floors (Hoffman and Karp, 1966), while that pays.
void CycleSolver::climb_from_floors(std::span<const StateId> states) {
  constexpr int kMostRounds = 40;
  const auto log_gap = [&] {
    double total = 0;
    for (const StateId state : states) total += std::log(ledger_.width(state) + aim_);
    return total;
  };
  if (!std::isfinite(log_gap())) return;
  double before = kInfinity;
  for (int round = 0; round < kMostRounds && !is_solved(states); ++round) {
    if (log_gap() > before - 1) return;
    before = log_gap();
    for (Floors& floors : ledger_.floors()) improve_on(floors, states);
  }
}

void CycleSolver::improve_on(Floors& floors, std::span<const StateId> states) {
  const Player player = floors.values().player;
  const double toll = aim_ / kUsualTurns / kLongerStill;
  Valuation& values = ledger_.estimates_for(player);
  std::vector<Precise> kept;
  for (const StateId state : states)
    kept.push_back(
        std::exchange(values.states[state], sign_of(player) * ledger_.floor(player, state)));
  stages_.solve(states, values, toll, Revision::Afresh);
  for (const StateId state : states)
    values.states[state] = -sign_of(player) * ledger_.floor(other(player), state);
  std::vector<double> weights;
  const auto strategy = [&](StateId state) -> std::span<const double> {
    const Gain gain = stages_.gain(state);
    const bool is_better = sign_of(player) * gain.mean > 4 * toll + 256 * kRoundoff * gain.size;
    const std::span<const double> chosen =
        (is_better ? stages_.strategies() : ledger_.profile()).strategy(state, player);
    weights.assign(chosen.begin(), chosen.end());
    return weights;
  };
  floors.offer(states, {strategy, values, aim_, toll, kInfinity}, settings_.monitor);
  for (std::size_t place = 0; place < states.size(); ++place)
    values.states[states[place]] = kept[place];
}

}  // namespace standoff::stochastic
