// Linear programmes in rational arithmetic.
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "solvers/lp/program.hpp"

namespace standoff::lp {
namespace {

using Vector = std::vector<mpq_class>;
using Sparse = std::map<std::size_t, mpq_class>;

/// Solves a square system by Gaussian elimination, always on the shortest equation, which keeps it
/// sparse. The result is empty if the system is singular.
std::optional<Vector> eliminate(std::vector<Sparse> equations, Vector sides,
                                const Monitor& monitor) {
  std::vector<std::set<std::size_t>> users(equations.size());
  std::set<std::pair<std::size_t, std::size_t>> by_length;
  for (std::size_t row = 0; row < equations.size(); ++row) {
    for (const auto& term : equations[row]) users[term.first].insert(row);
    by_length.emplace(equations[row].size(), row);
  }
  std::vector<std::pair<std::size_t, std::size_t>> pivots;
  while (!by_length.empty()) {
    monitor.check_in();
    const std::size_t row = by_length.extract(by_length.begin()).value().second;
    const Sparse& own = equations[row];
    if (own.empty()) return std::nullopt;
    for (const auto& term : own) users[term.first].erase(row);
    const auto& [unknown, pivot] = *std::ranges::min_element(
        own, {}, [&](const auto& term) { return users[term.first].size(); });
    pivots.emplace_back(row, unknown);
    for (const std::size_t other : std::exchange(users[unknown], {})) {
      Sparse& target = equations[other];
      by_length.erase({target.size(), other});
      const mpq_class factor = target[unknown] / pivot;
      for (const auto& [column, number] : own) {
        users[column].insert(other);
        target[column] -= factor * number;
        if (target[column] != 0) continue;
        target.erase(column);
        users[column].erase(other);
      }
      sides[other] -= factor * sides[row];
      by_length.emplace(target.size(), other);
    }
  }
  Vector solution(equations.size());
  for (const auto& [row, unknown] : std::views::reverse(pivots)) {
    for (const auto& [column, number] : equations[row]) sides[row] -= number * solution[column];
    solution[unknown] = sides[row] / equations[row][unknown];
  }
  return solution;
}

/// The criss-cross method (Terlaky, "A convergent criss-cross method", 1985) ends from any basis,
/// feasible or not. From GLPK's it seldom needs a pivot. The columns are the variables, and then a
/// slack for each row.
class CrissCross {
 public:
  CrissCross(const Program<mpq_class>& program, const Monitor& monitor)
      : program_(program),
        monitor_(monitor),
        count_(program.variables.size()),
        columns_(count_ + program.rows.size()) {
    for (std::size_t row = 0; row < program.rows.size(); ++row) {
      for (const auto& [variable, factor] : program.rows[row].terms) {
        if (factor != 0) columns_[variable][row] = factor;
      }
      columns_[count_ + row][row] = 1;
      bounds_.push_back(program.rows[row].bound);
    }
  }

  std::optional<Solution<mpq_class>> run(const std::vector<bool>& proposal) {
    for (std::size_t column = 0; column < proposal.size(); ++column) {
      if (proposal[column]) basis_.push_back(column);
    }
    if (basis_.size() != bounds_.size() || !solve_by_basis(bounds_)) {
      basis_.clear();
      while (basis_.size() < bounds_.size()) basis_.push_back(count_ + basis_.size());
    }
    for (;;) {
      std::ranges::sort(basis_);
      const Vector values = solve_by_basis(bounds_).value_or(Vector());
      Vector gains;
      for (const std::size_t column : basis_) gains.push_back(gain_of(column));
      const Vector duals = solve_by_transpose(gains);
      const Step step = improve(values, duals);
      if (step == Step::Stuck) return std::nullopt;
      if (step == Step::Pivoted) continue;
      Solution<mpq_class> solution{.values = Vector(count_), .duals = duals};
      for (std::size_t place = 0; place < basis_.size() && basis_[place] < count_; ++place)
        solution.values[basis_[place]] = values[place];
      return solution;
    }
  }

 private:
  enum class Step : std::uint8_t { Optimal, Pivoted, Stuck };

  [[nodiscard]] bool is_free(std::size_t column) const {
    return column < count_ && program_.variables[column].is_free;
  }
  [[nodiscard]] bool is_fixed(std::size_t column) const {
    return column >= count_ && program_.rows[column - count_].is_equation;
  }
  [[nodiscard]] mpq_class gain_of(std::size_t column) const {
    return column < count_ ? program_.variables[column].gain : 0;
  }

  [[nodiscard]] mpq_class times_column(const Vector& by_row, std::size_t column) const {
    mpq_class sum;
    for (const auto& [row, factor] : columns_[column]) sum += by_row[row] * factor;
    return sum;
  }

  [[nodiscard]] std::optional<Vector> solve_by_basis(Vector sides) const {
    std::vector<Sparse> equations(basis_.size());
    for (std::size_t place = 0; place < basis_.size(); ++place) {
      for (const auto& [row, factor] : columns_[basis_[place]]) equations[row][place] = factor;
    }
    return eliminate(std::move(equations), std::move(sides), monitor_);
  }

  [[nodiscard]] Vector solve_by_transpose(Vector sides) const {
    std::vector<Sparse> equations;
    for (const std::size_t column : basis_) equations.push_back(columns_[column]);
    return eliminate(std::move(equations), std::move(sides), monitor_).value_or(Vector());
  }

  /// Pivots on the first column that is out of its bounds, or that would gain by entering.
  Step improve(const Vector& values, const Vector& duals) {
    for (std::size_t column = 0, place = 0; column < columns_.size(); ++column) {
      if (place < basis_.size() && basis_[place] == column) {
        const int sign = sgn(values[place]);
        if (!is_free(column) && (sign < 0 || (sign > 0 && is_fixed(column))))
          return leave(place, sign);
        ++place;
      } else if (!is_fixed(column)) {
        const int sign = sgn(gain_of(column) - times_column(duals, column));
        if (sign > 0 || (sign < 0 && is_free(column))) return enter(column, sign);
      }
    }
    return Step::Optimal;
  }

  /// `sign` is that of the basic value, which must come back to 0.
  Step leave(std::size_t place, int sign) {
    Vector unit(basis_.size());
    unit[place] = 1;
    const Vector row = solve_by_transpose(std::move(unit));
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      if (is_fixed(column) || std::ranges::binary_search(basis_, column)) continue;
      const int effect = sgn(times_column(row, column));
      if (effect != sign && (effect == 0 || !is_free(column))) continue;
      basis_[place] = column;
      return Step::Pivoted;
    }
    return Step::Stuck;
  }

  /// `sign` is the direction in which the column gains.
  Step enter(std::size_t column, int sign) {
    Vector entries(basis_.size());
    for (const auto& [row, factor] : columns_[column]) entries[row] = factor;
    const Vector effects = solve_by_basis(std::move(entries)).value_or(Vector());
    for (std::size_t place = 0; place < basis_.size(); ++place) {
      const int effect = sign * sgn(effects[place]);
      if (is_free(basis_[place]) || effect == 0 || (effect < 0 && !is_fixed(basis_[place])))
        continue;
      basis_[place] = column;
      return Step::Pivoted;
    }
    return Step::Stuck;
  }

  const Program<mpq_class>& program_;
  const Monitor& monitor_;
  std::size_t count_;
  std::vector<Sparse> columns_;
  Vector bounds_;
  /// In rising order, between pivots. Its columns are always independent.
  std::vector<std::size_t> basis_;
};

}  // namespace

std::optional<Solution<mpq_class>> solve(const Program<mpq_class>& program,
                                         const Monitor& monitor) {
  Program<double> rounded;
  for (const auto& [gain, is_free] : program.variables)
    rounded.add({.gain = gain.get_d(), .is_free = is_free});
  for (const auto& row : program.rows) {
    rounded.rows.push_back({.bound = row.bound.get_d(), .is_equation = row.is_equation});
    for (const auto& [variable, factor] : row.terms)
      rounded.rows.back().terms.emplace_back(variable, factor.get_d());
  }
  return CrissCross(program, monitor).run(propose_basis(rounded, monitor));
}

}  // namespace standoff::lp
