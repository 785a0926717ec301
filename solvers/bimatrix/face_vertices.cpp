#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

#include "solvers/bimatrix/face.hpp"

namespace standoff::bimatrix {
namespace {

/// `number` over two to the power of `unit`, kept far from overflow and from zero.
double roughly(const mpz_class& number, long unit) {
  constexpr long kWidest = 200;
  long exponent = 0;
  const double fraction = mpz_get_d_2exp(&exponent, number.get_mpz_t());
  return std::ldexp(fraction, static_cast<int>(std::clamp(exponent - unit, -kWidest, kWidest)));
}

}  // namespace

/// A depth-first walk over the bases of a perturbed face, whose vertices cover those of this one.
void Face::for_each_vertex(std::size_t most_bases, const Monitor& monitor,
                           const std::function<void(Strategy)>& visit) {
  const std::vector<Label> perturbed(tableau_.basic().begin(), tableau_.basic().end());
  std::unordered_set<std::vector<bool>> seen;
  const auto arrive = [&] {
    if (seen.size() > most_bases) throw TooLarge("too many ties to list every equilibrium");
    monitor.check_in();
    if (std::optional<Strategy> vertex = strategy()) visit(std::move(*vertex));
  };
  const auto basis = [&] {
    std::vector<bool> is_basic(is_confined_.size());
    for (const Label label : tableau_.basic()) is_basic[label] = true;
    return is_basic;
  };

  std::vector<std::pair<std::size_t, std::size_t>> path;
  seen.insert(basis());
  arrive();
  for (std::size_t column = 0; column < tableau_.columns() || !path.empty();) {
    if (column == tableau_.columns()) {
      tableau_.pivot(path.back().first, path.back().second);
      column = path.back().second + 1;
      path.pop_back();
      continue;
    }
    const std::size_t row = tableau_.leaving_row(column, perturbed);
    std::vector<bool> next = basis();
    next[tableau_.basic()[row]] = false;
    next[tableau_.nonbasic()[column]] = true;
    if (seen.insert(std::move(next)).second) {
      tableau_.pivot(row, column);
      path.emplace_back(row, std::exchange(column, 0));
      arrive();
    } else {
      ++column;
    }
  }
}

// A label is the easier to reach, the more of its variable the edges from this vertex take away.
// Doubles serve for that guess, but only exact signs decide that a label is out of reach.

void Face::survey(std::vector<double>& ease) {
  const std::size_t columns = tableau_.columns();
  ease.assign(is_confined_.size(), 0);
  const auto unit = static_cast<long>(mpz_sizeinbase(tableau_.determinant().get_mpz_t(), 2));
  // The share of each row's variable that one unit of each column's takes away.
  matrix::Matrix shares(tableau_.rows(), columns);
  std::vector<double> largest(columns);
  for (std::size_t row = 0; row < tableau_.rows();) {
    const Label label = tableau_.basic()[row];
    const double value = roughly(tableau_.value(row), unit);
    bool can_fall = false;

    for (std::size_t column = 0; column < columns; ++column) {
      const int sign = sgn(tableau_(row, column));
      can_fall = can_fall || sign > 0;

      shares(row, column) =
          sign > 0 && value > 0 ? roughly(tableau_(row, column), unit) / value : 0;
      largest[column] = std::max(largest[column], shares(row, column));
    }
    if (value == 0) ease[label] = kInfinity;

    if (!can_fall && value > 0 && !is_own(label)) {
      tableau_.drop_row(row);
    } else {
      ++row;
    }
  }
  for (std::size_t column = 0; column < columns; ++column) {
    ease[tableau_.nonbasic()[column]] = kInfinity;
    for (std::size_t row = 0; largest[column] > 0 && row < tableau_.rows(); ++row) {
      ease[tableau_.basic()[row]] += shares(row, column) / largest[column];
    }
  }
}

}  // namespace standoff::bimatrix
