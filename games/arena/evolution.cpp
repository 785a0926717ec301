#include <algorithm>
#include <cmath>
#include <numeric>

#include "games/arena/match.hpp"
#include "games/arena/tournament.hpp"
#include "solvers/matrix/matrix.hpp"

namespace standoff::arena {
namespace {

double mean_against_itself(const Game& game, const Entrant& entrant, const RunSettings& settings) {
  // No match of the tournament itself has this round.
  const statistics::StreamName stream{.seed = settings.context.seed, .round = 2};
  const Lineup lineup(std::array{&entrant, &entrant}, stream);
  PairMatch match(game, lineup.seats(), stream, 0);
  match.play(settings.games, settings.context.monitor.part(0, 0));
  return (match.tallies()[0].payoffs.mean() + match.tallies()[1].payoffs.mean()) / 2;
}

/// Returns the largest change of a share.
double breed(const matrix::Matrix& fitness, std::vector<double>& shares) {
  std::vector<double> offspring(shares.size());
  for (std::size_t own = 0; own < shares.size(); ++own)
    offspring[own] =
        shares[own] * std::inner_product(shares.begin(), shares.end(), &fitness(own, 0), 0.0);
  const double total = std::accumulate(offspring.begin(), offspring.end(), 0.0);
  double change = 0;
  for (std::size_t own = 0; total > 0 && own < shares.size(); ++own) {
    change = std::max(change, std::abs(offspring[own] / total - shares[own]));
    shares[own] = offspring[own] / total;
  }
  return change;
}

}  // namespace

Evolution evolve(const Game& game, std::span<const Entrant> entrants, const CrossTable& table,
                 const RunSettings& settings) {
  constexpr int kNoted = 50;
  constexpr int kLongestStride = 20;
  constexpr double kSettled = 1e-4;
  const std::size_t count = entrants.size();
  Evolution evolution;
  matrix::Matrix fitness(count, count);
  for (std::size_t own = 0; own < count; ++own) {
    for (std::size_t rival = own; rival < count; ++rival) {
      settings.context.monitor.check_in();
      const auto first = game.exact_means(entrants[own], entrants[rival]);
      const auto second = first ? game.exact_means(entrants[rival], entrants[own]) : std::nullopt;
      std::array means{table.scores[own][rival].mean.value, table.scores[rival][own].mean.value};
      if (first && second) {
        means = {((*first)[0] + (*second)[1]) / 2, ((*first)[1] + (*second)[0]) / 2};
      } else if (own == rival) {
        means.fill(mean_against_itself(game, entrants[own], settings));
      }
      evolution.is_exact &= second.has_value();
      fitness(own, rival) = std::max(0.0, means[0] - game.facts().payoff_range.lower);
      fitness(rival, own) = std::max(0.0, means[1] - game.facts().payoff_range.lower);
    }
  }

  std::vector<std::vector<double>> history(1, std::vector(count, 1 / static_cast<double>(count)));
  int last_change = 0;
  for (int generation = 1; generation <= kNoted * kLongestStride; ++generation) {
    history.push_back(history.back());
    if (breed(fitness, history.back()) > kSettled) last_change = generation;
  }
  const int stride = std::min(last_change / kNoted + 1, kLongestStride);
  evolution.shares.resize(count);
  for (int generation = 0; generation <= kNoted * stride; generation += stride) {
    evolution.generations.push_back(generation);
    for (std::size_t own = 0; own < count; ++own)
      evolution.shares[own].push_back(history[static_cast<std::size_t>(generation)][own]);
  }
  return evolution;
}

}  // namespace standoff::arena
