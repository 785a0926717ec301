// Correlated equilibria by a linear programme (Aumann, "Subjectivity and correlation in randomized
// strategies", 1974). It has a variable for each outcome, and a row for each way to deviate.
#include <algorithm>
#include <numeric>

#include "solvers/lp/program.hpp"
#include "solvers/normal_form/equilibria.hpp"

namespace standoff::normal_form {
namespace {

/// A row for each action that a player may switch to and, if informed, for each advice.
std::size_t rows_for(const Game& game, std::size_t player, Deviations deviations) {
  return game.actions(player) * (deviations == Deviations::Informed ? game.actions(player) : 1);
}

/// Each row is scaled to the range of its player's payoffs, and the gains to the largest.
template <class Number>
lp::Program<Number> program_of(const Game& game, Deviations deviations, const Monitor& monitor) {
  const auto convert = [](const mpq_class& number) -> Number {
    if constexpr (std::is_same_v<Number, double>)
      return number.get_d();
    else
      return number;
  };
  lp::Program<Number> program;
  program.rows.push_back({.bound = 1, .is_equation = true});
  std::vector<mpq_class> sums(game.outcomes());
  for (std::size_t player = 0; player < game.players(); ++player) {
    const std::span<const mpq_class> payoffs = game.payoffs(player);
    const auto [least, most] = std::ranges::minmax_element(payoffs);
    const mpq_class range = *most - *least;
    const std::size_t first = program.rows.size();
    program.rows.resize(first + rows_for(game, player, deviations));
    for (std::size_t outcome = 0; outcome < game.outcomes(); ++outcome) {
      monitor.check_in();
      sums[outcome] += payoffs[outcome] - *least;
      const std::size_t advice =
          deviations == Deviations::Informed ? game.action_in(outcome, player) : 0;
      for (std::size_t action = 0; action < game.actions(player); ++action) {
        const mpq_class gain =
            payoffs[game.with_action(outcome, player, action)] - payoffs[outcome];
        if (gain != 0)
          program.rows[first + advice * game.actions(player) + action].terms.emplace_back(
              outcome, convert(gain / range));
      }
    }
  }
  std::erase_if(program.rows,
                [](const auto& row) { return row.terms.empty() && !row.is_equation; });
  const mpq_class largest = std::ranges::max(sums);
  for (const mpq_class& sum : sums)
    program.rows.front().terms.emplace_back(
        program.add({.gain = convert(largest > 0 ? mpq_class(sum / largest) : sum)}), 1);
  return program;
}

CorrelatedEquilibrium judged(const Game& game, Deviations deviations, Strategy weights,
                             bool is_exact) {
  Distribution distribution;
  for (std::size_t outcome = 0;
       const mpq_class& chance : bimatrix::strategy_of(std::move(weights))) {
    if (chance > 0) distribution.emplace_back(outcome, chance);
    ++outcome;
  }
  Judgement judgement = judge(game, distribution, deviations);
  return {std::move(distribution), std::move(judgement), is_exact};
}

}  // namespace

CorrelatedEquilibrium best_correlated_equilibrium(const Game& game, Deviations deviations,
                                                  bool insists_on_exact, const Settings& settings) {
  constexpr std::size_t kMostTerms = 5'000'000;
  constexpr std::size_t kQuickRows = 120;
  constexpr std::size_t kQuickTerms = 100'000;
  constexpr double kNoise = 1e-13;
  std::size_t rows = 0;
  std::size_t terms = 0;
  for (std::size_t player = 0; player < game.players(); ++player) {
    rows += rows_for(game, player, deviations);
    terms += game.outcomes() * game.actions(player);
  }
  if (terms > kMostTerms)
    throw bimatrix::TooLarge("more than 5,000,000 pairs of an outcome and an action to switch to");

  if (!insists_on_exact && (rows > kQuickRows || terms > kQuickTerms)) {
    if (const auto found =
            lp::solve(program_of<double>(game, deviations, settings.monitor), settings.monitor)) {
      Strategy weights;
      for (const double weight : found->values) weights.emplace_back(weight > kNoise ? weight : 0);
      CorrelatedEquilibrium rounded = judged(game, deviations, std::move(weights), false);
      if (rounded.judgement.regret() <= settings.tolerance) return rounded;
    }
  }
  auto exact =
      lp::solve(program_of<mpq_class>(game, deviations, settings.monitor), settings.monitor);
  if (!exact) throw std::logic_error("every game has a correlated equilibrium");
  return judged(game, deviations, std::move(exact->values), true);
}

}  // namespace standoff::normal_form
