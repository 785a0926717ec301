#include "games/custom/matrix/files/chart.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::matrix_game {

std::optional<mpq_class> even_payoff(const Matchups& matchups) {
  constexpr double kSamplingError = 0.06;
  std::vector<mpq_class> halves;
  double least = 0;
  double most = 0;
  for (std::size_t row = 0; row < matchups.size(); ++row) {
    for (std::size_t column = 0; column < matchups.size(); ++column) {
      const std::optional<mpq_class>& own = matchups[row][column];
      const std::optional<mpq_class>& opposite = matchups[column][row];
      if (!own) continue;
      least = std::min(least, own->get_d());
      most = std::max(most, own->get_d());
      if (opposite && column <= row) halves.emplace_back((*own + *opposite) / 2);
    }
  }
  if (halves.empty()) return std::nullopt;
  const bool agree = std::ranges::count(halves, halves.front()) == std::ssize(halves);
  if (agree && halves.size() > 1) return halves.front();
  for (const int whole : {0, 1, 10, 100}) {
    double error = 0;
    for (const mpq_class& half : halves) error += std::abs(half.get_d() - whole / 2.0);
    const double allowed =
        whole == 10 ? 0 : kSamplingError * whole * static_cast<double>(halves.size());
    if (error <= allowed && (whole == 0 || (least >= 0 && most <= whole)))
      return mpq_class(whole) / 2;
  }
  return std::nullopt;
}

std::vector<mpq_class> sums_of_opposites(const Matchups& matchups) {
  std::vector<mpq_class> sums;
  for (std::size_t row = 0; row < matchups.size(); ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      const std::optional<mpq_class>& own = matchups[row][column];
      const std::optional<mpq_class>& opposite = matchups[column][row];
      if (own && opposite) sums.emplace_back(*own + *opposite);
    }
  }
  return sums;
}

std::optional<mpq_class> clear_filled_diagonal(Matchups& matchups) {
  const std::optional<mpq_class> filler = matchups[0][0];
  for (std::size_t row = 0; row < matchups.size(); ++row) {
    if (matchups[row][row] != filler) return std::nullopt;
  }
  if (!filler || matchups.size() < 3) return std::nullopt;
  for (std::size_t row = 0; row < matchups.size(); ++row) matchups[row][row].reset();
  const std::optional<mpq_class> even = even_payoff(matchups);
  return even && (*filler == 0 || *filler == 2 * *even || *filler == 100 * *even) ? even
                                                                                  : std::nullopt;
}

}  // namespace standoff::matrix_game
