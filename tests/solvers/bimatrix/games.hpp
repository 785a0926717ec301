// Random games for the tests of solvers/bimatrix.
#pragma once

#include "solvers/bimatrix/game.hpp"
#include "solvers/statistics/random.hpp"
#include "tests/support/property.hpp"

namespace standoff::test {

inline bimatrix::ExactMatrix exact_matrix(std::size_t rows, std::size_t columns, auto entry) {
  bimatrix::ExactMatrix matrix(rows, columns);
  for (std::size_t i = 0; i < rows; ++i) {
    for (std::size_t j = 0; j < columns; ++j) matrix(i, j) = entry(i, j);
  }
  return matrix;
}

/// Whole payoffs from 0 to `most`.
inline bimatrix::ExactMatrix seeded_matrix(std::size_t rows, std::size_t columns, std::size_t most,
                                           std::uint64_t seed) {
  statistics::Random random({seed});
  return exact_matrix(rows, columns, [&](auto, auto) { return random.below(most + 1); });
}

/// Small, and with so few different payoffs that most are degenerate. One in four is zero-sum.
inline bimatrix::Game pick_tied_game(std::size_t most_actions) {
  const auto rows = pick<std::size_t>(1, most_actions);
  const auto columns = pick<std::size_t>(1, most_actions);
  const int most = pick(1, 4);
  const auto entry = [&](auto, auto) -> mpq_class { return mpq_class(pick(0, most)) / 3; };
  bimatrix::ExactMatrix first = exact_matrix(rows, columns, entry);
  if (pick(0, 3) == 0) return bimatrix::Game::zero_sum(std::move(first));
  return bimatrix::Game::general(std::move(first), exact_matrix(rows, columns, entry));
}

/// By the definition, sharing no code with the solvers.
inline mpq_class payoff_of_action(const bimatrix::Payoffs& payoffs, std::size_t action,
                                  const bimatrix::Strategy& opponents) {
  mpq_class sum;
  for (std::size_t j = 0; j < opponents.size(); ++j) sum += payoffs(action, j) * opponents[j];
  return sum;
}

inline bool nobody_gains(const bimatrix::Game& game, const bimatrix::Profile& profile) {
  return std::ranges::all_of(bimatrix::kPlayers, [&](Player player) {
    std::vector<mpq_class> earned;
    mpq_class total;
    mpq_class expected;
    for (const mpq_class& chance : profile[player]) {
      earned.push_back(
          payoff_of_action(game.payoffs[player], earned.size(), profile[other(player)]));
      total += chance;
      expected += chance * earned.back();
    }
    return total == 1 && std::ranges::min(profile[player]) >= 0 &&
           std::ranges::max(earned) == expected;
  });
}

}  // namespace standoff::test
